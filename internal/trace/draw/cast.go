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

// A cast is all the vertices and edges that some networks have, each with its index in a layout.
type cast struct {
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

func castOf(networks ...*network) *cast {
	c := &cast{indices: map[string]int{}, edges: map[edgeKey]int{}}
	for _, n := range networks {
		for _, v := range n.vertices {
			if _, ok := c.indices[v.id]; !ok {
				c.indices[v.id] = len(c.ids)
				c.ids = append(c.ids, v.id)
			}
		}
		for i, key := range keysOf(n.arcs) {
			if _, ok := c.edges[key]; !ok {
				c.edges[key] = len(c.arcs)
				c.arcs = append(c.arcs, arc{})
			}
			c.arcs[c.edges[key]] = n.arcs[i] // a tree that grows has its children's final order last
		}
	}
	return c
}

func (c *cast) sortIfNumbered() {
	if slices.ContainsFunc(c.ids, func(id string) bool { return !isNumber(id) }) {
		return
	}
	slices.SortFunc(c.ids, func(a, b string) int {
		x, _ := strconv.Atoi(a)
		y, _ := strconv.Atoi(b)
		return cmp.Compare(x, y)
	})
	for i, id := range c.ids {
		c.indices[id] = i
	}
}

// longestInVertex is the number of characters that a text in a diagram may have.
const longestInVertex = 14

// diagram returns the state of each member of the cast: as it is now, against what it was before.
func (c *cast) diagram(now, before *network) *trace.Diagram {
	short := func(text string) string { return value.Shorten(text, longestInVertex) }
	d := &trace.Diagram{
		Vertices: slices.Repeat([]trace.Vertex{{State: trace.Absent}}, len(c.ids)),
		Edges:    slices.Repeat([]trace.Edge{{State: trace.Absent}}, len(c.arcs)),
	}
	for _, v := range before.vertices {
		d.Vertices[c.indices[v.id]] = trace.Vertex{Text: short(v.text), Value: short(v.below), State: trace.Gone}
	}
	for _, v := range now.vertices {
		was := d.Vertices[c.indices[v.id]]
		is := trace.Vertex{Text: short(v.text), Value: short(v.below), Tag: v.tag}
		// A marker without `on` has no values, and that is no change.
		hasOtherValue := was.Value != is.Value && was.Value != "" && is.Value != ""
		if was.State == trace.Absent || was.Text != is.Text || hasOtherValue {
			is.State = trace.Changed
		}
		d.Vertices[c.indices[v.id]] = is
	}
	for i, key := range keysOf(before.arcs) {
		d.Edges[c.edges[key]] = trace.Edge{Text: short(before.arcs[i].text), State: trace.Gone}
	}
	for i, key := range keysOf(now.arcs) {
		was := d.Edges[c.edges[key]]
		is := trace.Edge{Text: short(now.arcs[i].text)}
		if was.State == trace.Absent || was.Text != is.Text {
			is.State = trace.Changed
		}
		d.Edges[c.edges[key]] = is
	}
	return d
}

// gone spells the vertices and edges that a diagram has lost.
func (c *cast) gone(d *trace.Diagram, how painting) (texts []string) {
	for _, v := range d.Vertices {
		if v.State == trace.Gone {
			texts = append(texts, v.Text)
		}
	}
	for i, a := range c.arcs {
		from, to := d.Vertices[c.indices[a.from]].Text, d.Vertices[c.indices[a.to]].Text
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

// pin puts the marks on a diagram, and tells the items of those that it does not have.
func (c *cast) pin(d *trace.Diagram, spots []spot, how painting) {
	names := map[int][]string{}
	for _, s := range spots {
		vertex, isInCast := c.indices[s.to]
		isShown := false
		switch {
		case s.isEdge:
			isShown = c.pinEdge(d, s) || (how.isForest || !how.directed) && c.pinEdge(d, s.reversed())
		case isInCast && d.Vertices[vertex].State.IsThere():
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
func (c *cast) pinEdge(d *trace.Diagram, s spot) (found bool) {
	for i, a := range c.arcs {
		a.text = d.Edges[i].Text
		if !s.names(a) || !d.Edges[i].State.IsThere() {
			continue
		}
		found = true
		if d.Edges[i].Pin == nil || s.pin.Single {
			d.Edges[i].Pin = &s.pin
		}
	}
	return found
}

func (c *cast) String() string { return fmt.Sprint(c.ids, keysOf(c.arcs)) }
