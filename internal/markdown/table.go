package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// A table's children are its rows, the header first, and theirs are cells.
type table struct {
	block
	alignments []string
}

type cell struct{ block }

// cutTable makes a table of a paragraph from the line above a rule such as "|:--|--:|".
func cutTable(p *post, n *ast.Paragraph) {
	lines := n.Lines()
	for i := 1; i < lines.Len(); i++ {
		alignments := p.readRule(lines.At(i))
		if alignments == nil || len(p.splitRow(lines.At(i-1), len(alignments))) != len(alignments) {
			continue
		}
		t := &table{alignments: alignments}
		t.SetPos(lines.At(i - 1).Start)
		t.SetBlankPreviousLines(i == 1 && n.HasBlankPreviousLines())
		for j := i - 1; j < lines.Len(); j++ {
			if j != i {
				p.addRow(t, lines.At(j))
			}
		}
		n.Parent().InsertAfter(n.Parent(), n, t)
		if lines.SetSliced(0, i-1); lines.Len() == 0 {
			n.Parent().RemoveChild(n.Parent(), n)
		}
		return
	}
}

// readRule returns the alignment of each column, or nil if the line is no rule.
func (p *post) readRule(line text.Segment) (alignments []string) {
	if s := p.slice(line); strings.Trim(s, "|:- \t\n") != "" || !strings.ContainsAny(s, "|:") {
		return nil
	}
	for _, column := range p.splitCells(line, "") {
		dashes, left := strings.CutPrefix(p.slice(column), ":")
		dashes, right := strings.CutSuffix(dashes, ":")
		alignment := ""
		switch {
		case dashes == "" || strings.Trim(dashes, "-") != "":
			return nil
		case left && right:
			alignment = "center"
		case left:
			alignment = "left"
		case right:
			alignment = "right"
		}
		alignments = append(alignments, alignment)
	}
	return alignments
}

func (p *post) addRow(t *table, line text.Segment) {
	const cellCost = len("<td></td>")
	width := len(t.alignments)
	cells := p.splitRow(line, width)
	if len(cells) > width {
		p.warn(line.Start, "this row has %d cells and its table %d, so the rest is left out; write `\\|` for a `|` inside a cell", len(cells), width)
	}
	if !p.spend(line.Start, cellCost*max(0, width-len(cells))) {
		return
	}
	row := &block{}
	for i := range width {
		c := &cell{}
		if c.SetPos(line.Start); i < len(cells) && !cells[i].IsEmpty() {
			c.Lines().Append(cells[i])
		}
		row.AppendChild(row, c)
	}
	t.AppendChild(t, row)
}

// splitRow splits at every "|", as GitHub does, unless that gives too many
// cells: then the ones in `a|b` and $|x|$ are taken to be meant as text.
func (p *post) splitRow(line text.Segment, width int) []text.Segment {
	cells := p.splitCells(line, "")
	if len(cells) > width {
		return p.splitCells(line, "`$")
	}
	return cells
}

// splitCells splits a line at each "|" that is not escaped or between two of the same quote.
func (p *post) splitCells(line text.Segment, quotes string) (cells []text.Segment) {
	s := strings.TrimRight(p.slice(line), " \t\n")
	start := skip(s, 0, isSpace)
	if strings.HasPrefix(s[start:], "|") {
		start++
	}
	for i := start; start < len(s); i++ {
		switch {
		case i == len(s) || s[i] == '|':
			trimmed := strings.TrimRight(s[start:i], " \t")
			cells = append(cells, text.NewSegment(line.Start+start+skip(trimmed, 0, isSpace), line.Start+start+len(trimmed)))
			start = i + 1
		case isEscape(s, i):
			i++
		case strings.IndexByte(quotes, s[i]) >= 0:
			i += 1 + strings.IndexByte(s[i+1:], s[i])
		}
	}
	return cells
}

func (r *renderer) table(n *table) {
	// The frame scrolls on a narrow screen, so the keyboard must be able to reach it.
	frame := r.open("div", attributes{{"class", "table"}, {"tabindex", "0"}}, n.Pos())
	r.open("table", attributesOf(n), n.Pos())
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		header := row == n.FirstChild()
		var head element
		if header {
			head = r.open("thead", nil, n.Pos())
		}
		tr := r.open("tr", nil, n.Pos())
		c := row.FirstChild()
		for _, alignment := range n.alignments {
			tag, attrs := "td", attributes(nil)
			if header && c.HasChildren() {
				tag = "th"
			}
			if alignment != "" {
				attrs = attrs.with("style", "text-align:"+alignment)
			}
			r.element(tag, attrs, c)
			c = c.NextSibling()
		}
		r.close(tr)
		r.close(head)
	}
	r.close(frame)
}
