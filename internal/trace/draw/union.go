package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
)

// A union is all the vertices and edges that some networks have, each with its index in a layout.
type union struct {
	ids     []string
	indices map[string]int
	arcs    []arc
	edges   map[edgeKey]int
}

// An edgeKey tells an edge from frame to frame.
type edgeKey struct {
	from, to string
	side     int
	parallel int // how many like it come before it
}

func keysOf(arcs []arc) (keys []edgeKey) {
	counts := map[edgeKey]int{}
	for _, a := range arcs {
		first := edgeKey{from: a.from, to: a.to, side: a.side}
		keys = append(keys, edgeKey{a.from, a.to, a.side, counts[first]})
		counts[first]++
	}
	return keys
}

func unionOf(networks ...*network) *union {
	u := &union{indices: map[string]int{}, edges: map[edgeKey]int{}}
	for _, n := range networks {
		for _, v := range n.vertices {
			if _, ok := u.indices[v.id]; !ok {
				u.indices[v.id] = len(u.ids)
				u.ids = append(u.ids, v.id)
			}
		}
		for i, key := range keysOf(n.arcs) {
			if _, ok := u.edges[key]; !ok {
				u.edges[key] = len(u.arcs)
				u.arcs = append(u.arcs, arc{})
			}
			u.arcs[u.edges[key]] = n.arcs[i] // a tree that grows has its children's final order last
		}
	}
	return u
}

func (u *union) sortIfNumbered() {
	if slices.ContainsFunc(u.ids, func(id string) bool { return !isNumber(id) }) {
		return
	}
	slices.SortFunc(u.ids, func(a, b string) int {
		x, _ := strconv.Atoi(a)
		y, _ := strconv.Atoi(b)
		return cmp.Compare(x, y)
	})
	for i, id := range u.ids {
		u.indices[id] = i
	}
}

// longestInVertex is the number of characters that a text in a diagram may have.
const longestInVertex = 14

// diagram returns the state of each vertex and edge: as it is now, against what it was before.
func (u *union) diagram(now, before *network) *trace.Diagram {
	short := func(text string) string { return value.Shorten(text, longestInVertex) }
	d := &trace.Diagram{
		Vertices: slices.Repeat([]trace.Vertex{{State: trace.Absent}}, len(u.ids)),
		Edges:    slices.Repeat([]trace.Edge{{State: trace.Absent}}, len(u.arcs)),
	}
	for _, v := range before.vertices {
		d.Vertices[u.indices[v.id]] = trace.Vertex{Text: short(v.text), Value: short(v.below), State: trace.Gone}
	}
	for _, v := range now.vertices {
		was := d.Vertices[u.indices[v.id]]
		is := trace.Vertex{Text: short(v.text), Value: short(v.below), Tag: v.tag}
		// A marker without `on` has no values, and that is no change.
		hasOtherValue := was.Value != is.Value && was.Value != "" && is.Value != ""
		if was.State == trace.Absent || was.Text != is.Text || hasOtherValue {
			is.State = trace.Changed
		}
		d.Vertices[u.indices[v.id]] = is
	}
	for i, key := range keysOf(before.arcs) {
		d.Edges[u.edges[key]] = trace.Edge{Text: short(before.arcs[i].text), State: trace.Gone}
	}
	for i, key := range keysOf(now.arcs) {
		was := d.Edges[u.edges[key]]
		is := trace.Edge{Text: short(now.arcs[i].text)}
		if was.State == trace.Absent || was.Text != is.Text {
			is.State = trace.Changed
		}
		d.Edges[u.edges[key]] = is
	}
	return d
}

// gone spells the vertices and edges that a diagram has lost.
func (u *union) gone(d *trace.Diagram, how painting) (texts []string) {
	for _, v := range d.Vertices {
		if v.State == trace.Gone {
			texts = append(texts, v.Text)
		}
	}
	for i, a := range u.arcs {
		from, to := d.Vertices[u.indices[a.from]].Text, d.Vertices[u.indices[a.to]].Text
		switch {
		case d.Edges[i].State != trace.Gone:
		case how.pointsUp:
			texts = append(texts, to+" → "+from)
		case how.directed:
			texts = append(texts, from+" → "+to)
		default:
			texts = append(texts, from+" — "+to)
		}
	}
	return texts
}

// pin puts the marks on a diagram, and counts those that it has no place for as outside.
func (u *union) pin(d *trace.Diagram, n *network, spots []spot, how painting) {
	names := map[int][]string{}
	for _, s := range spots {
		vertex, isKnown := u.indices[s.to]
		isShown := false
		switch {
		case s.slot != "":
			at := slices.IndexFunc(n.arcs, func(a arc) bool { return a.slot.Text == s.slot })
			isShown = at >= 0
			if isShown {
				s.pinOn(&d.Edges[u.edges[keysOf(n.arcs)[at]]])
			}
		case s.isEdge:
			isShown = u.pinEdge(d, s) || (how.isForest || !how.directed) && u.pinEdge(d, s.reversed())
		case isKnown && d.Vertices[vertex].State.IsThere():
			isShown = true
			if !slices.Contains(d.Vertices[vertex].Pins, s.pin) {
				d.Vertices[vertex].Pins = append(d.Vertices[vertex].Pins, s.pin)
			}
			if s.pin.Single {
				names[vertex] = append(names[vertex], s.mark.Label)
			}
		}
		if !isShown && !how.marksAreCounted {
			s.mark.outside++
		}
	}
	for vertex, labels := range names {
		d.Vertices[vertex].Tag = value.Shorten(strings.Join(labels, ", "), longestInVertex)
	}
}

// pinEdge marks each edge that a spot may mean: without a weight, it can't tell parallel ones apart.
func (u *union) pinEdge(d *trace.Diagram, s spot) (found bool) {
	for i, a := range u.arcs {
		a.text = d.Edges[i].Text
		if !s.names(a) || !d.Edges[i].State.IsThere() {
			continue
		}
		found = true
		s.pinOn(&d.Edges[i])
	}
	return found
}

// pinOn leaves an edge the pin that it has, unless this one is a single place.
func (s spot) pinOn(e *trace.Edge) {
	if e.Pin == nil || s.pin.Single {
		e.Pin = &s.pin
	}
}

func (u *union) String() string { return fmt.Sprint(u.ids, keysOf(u.arcs)) }
