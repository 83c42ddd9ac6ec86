package site

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/layout"
)

// This file makes a frame's pictures for where no script runs: on paper, in the feed, or by the reader's choice.

// still returns a picture, and then its parts.
func still(t *trace.Trace, label string, p trace.Picture) []Shown {
	shown := Shown{Label: label, Text: p.Text, Cut: p.Cut, Note: p.Note}
	if p.Diagram != nil {
		shown.Graph = stillGraph(p.Diagram, t.Layouts[p.Diagram.Layout])
		shown.Text = shown.Graph.Description
	}
	if slices.ContainsFunc(p.Cells, func(row []string) bool { return len(row) > 0 }) {
		shown.Table = stillRows(p)
		shown.Header, shown.Footer = columnNames(p)
	}
	var all []Shown
	hasOnlyParts := shown.Table == nil && p.Parts != nil
	if !hasOnlyParts {
		all = append(all, shown)
	}
	for _, part := range p.Parts {
		all = append(all, still(t, part.Label, part)...)
	}
	if hasOnlyParts {
		all[0].Note = cmp.Or(all[0].Note, p.Note)
	}
	return all
}

func stillRows(p trace.Picture) (rows []ShownRow) {
	for r, texts := range p.Cells {
		var row ShownRow
		switch {
		case p.Kind == trace.Grid:
			row.Name = strconv.Itoa(r)
		case p.Names != nil:
			row.Name = p.Names[r]
		}
		for c, text := range texts {
			isHere := func(m trace.Mark) bool {
				return (m.Row == r || m.Row == trace.Whole) && (m.Column == c || m.Column == trace.Whole)
			}
			row.Cells = append(row.Cells, ShownCell{text, slices.ContainsFunc(p.Marks, isHere)})
		}
		rows = append(rows, row)
	}
	return rows
}

// columnNames returns what stands above a grid's columns, or below a row's.
func columnNames(p trace.Picture) (header, footer []string) {
	var names []string
	for _, row := range p.Cells {
		for c := len(names); c < len(row); c++ {
			names = append(names, strconv.Itoa(c))
		}
	}
	switch p.Kind {
	case trace.Grid:
		return names, nil
	case trace.Fields:
		return nil, nil
	}
	for _, mark := range p.Marks {
		if mark.Single {
			names[mark.Column] += " ↑" + mark.Name
		}
	}
	return nil, names
}

// stillGraph leaves out what is gone, as there is no frame before to compare with.
func stillGraph(d *trace.Diagram, l layout.Layout) *ShownGraph {
	shown := &ShownGraph{Size: l.Size}
	var vertices, edges []string
	for i, v := range d.Vertices {
		if v.State.IsThere() {
			shown.Vertices = append(shown.Vertices, stillVertex(v, l.Vertices[i], l.Vertex))
			vertices = append(vertices, withRemark(v.Text, v.Value))
		}
	}
	for i, e := range d.Edges {
		if !e.State.IsThere() {
			continue
		}
		route := l.Edges[i]
		shown.Edges = append(shown.Edges, ShownEdge{route.Path, route.Head, e.Text, route.Label, e.Pin != nil})
		joint := " — "
		if route.Head != "" {
			joint = " → "
		}
		edges = append(edges, withRemark(d.Vertices[route.From].Text+joint+d.Vertices[route.To].Text, e.Text))
	}
	if vertices == nil {
		return shown
	}
	shown.Description = "정점 " + strings.Join(vertices, ", ")
	if edges != nil {
		shown.Description += "; 간선 " + strings.Join(edges, ", ")
	}
	return shown
}

func withRemark(text, remark string) string {
	if remark == "" {
		return text
	}
	return text + " (" + remark + ")"
}

func stillVertex(v trace.Vertex, at layout.Place, size layout.Size) ShownVertex {
	const halfLine = 8
	shown := ShownVertex{
		X: at.X - size.Width/2, Y: at.Y - size.Height/2, Size: size,
		Text: v.Text, Value: v.Value, Tag: v.Tag,
		Centre: at.Point, TagAt: at.Tag,
		TextY: at.Y, ValueY: at.Y + halfLine, Round: size.Height / 2,
		Marked: v.Pins != nil,
	}
	if v.Value != "" {
		shown.TextY -= halfLine
	}
	return shown
}
