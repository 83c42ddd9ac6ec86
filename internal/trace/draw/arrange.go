package draw

import (
	"fmt"
	"slices"
	"unicode"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/layout"
)

// The sizes of a diagram's texts, which templates/builtin/css/player.css and templates/builtin/player-graph.html must keep to.
const (
	letterWidth    = 8  // of a 13 px monospace font
	wideLetter     = 14 // Hangul and the like
	labelHeight    = 16
	oneLineVertex  = 34
	twoLinesVertex = 44
)

func textWidth(text string) (width int) {
	for _, r := range text {
		if r > unicode.MaxLatin1 {
			width += wideLetter
		} else {
			width += letterWidth
		}
	}
	return width
}

// roomFor returns the size of a label that holds a text too.
func roomFor(label layout.Size, text string) layout.Size {
	const padding = 6
	if text == "" {
		return label
	}
	return layout.Size{Width: max(label.Width, textWidth(text)+padding), Height: labelHeight}
}

// measures has the room that each vertex and edge needs in any frame, so that a longer text moves nothing.
type measures struct {
	vertex layout.Size
	tags   map[string]layout.Size
	labels map[edgeKey]layout.Size
}

func (all *series) measure(unions []*union) measures {
	m := measures{tags: map[string]layout.Size{}, labels: map[edgeKey]layout.Size{}}
	widest, height := 0, oneLineVertex
	for i, s := range all.track {
		for index, v := range s.picture.Diagram.Vertices {
			id := unions[i].ids[index]
			m.tags[id] = roomFor(m.tags[id], v.Tag)
			widest = max(widest, textWidth(v.Text), textWidth(v.Value))
			if v.Value != "" {
				height = twoLinesVertex
			}
		}
		for key, index := range unions[i].edges {
			m.labels[key] = roomFor(m.labels[key], s.picture.Diagram.Edges[index].Text)
		}
	}
	m.vertex = layout.Size{Width: max(height, widest+height/2-4), Height: height}
	return m
}

// arrange gives each sample its layout. Those with the same union and the same trees share one.
func (all *series) arrange(unions []*union, how painting) {
	m := all.measure(unions)
	made := map[string]*layout.Layout{}
	for i, s := range all.track {
		u := unions[i]
		key, branches := "", u.arcs
		if how.moves {
			branches = u.branchesIn(s.picture.Diagram)
			key = fmt.Sprint(u, keysOf(branches))
		}
		if made[key] == nil && how.isForest {
			made[key] = new(layout.Forest(u.plan(m, how), u.trees(branches)))
		}
		if made[key] == nil {
			made[key] = new(layout.Graph(u.plan(m, how)))
		}
		s.layout = made[key]
	}
}

// branchesIn returns the arcs from parent to child by which a frame is laid out:
// those that it has, and removed ones whose child was removed too.
func (u *union) branchesIn(d *trace.Diagram) (branches []arc) {
	for i, a := range u.arcs {
		if d.Edges[i].State.IsThere() || !d.Vertices[u.indices[a.to]].State.IsThere() {
			branches = append(branches, a)
		}
	}
	return branches
}

func (u *union) plan(m measures, how painting) layout.Plan {
	plan := layout.Plan{Vertex: m.vertex, Directed: how.directed, Edges: make([]layout.Edge, len(u.arcs))}
	for _, id := range u.ids {
		plan.Tags = append(plan.Tags, m.tags[id])
	}
	for key, index := range u.edges {
		from, to := u.indices[key.from], u.indices[key.to]
		if how.pointsUp {
			from, to = to, from
		}
		plan.Edges[index] = layout.Edge{From: from, To: to, Label: m.labels[key]}
	}
	return plan
}

// trees returns the forest that some of a union's arcs make of it.
func (u *union) trees(branches []arc) (trees []layout.Tree) {
	below := map[string][]arc{}
	hasParent := map[string]bool{}
	for _, a := range slices.SortedStableFunc(slices.Values(branches), func(a, b arc) int { return a.rank - b.rank }) {
		below[a.from] = append(below[a.from], a)
		hasParent[a.to] = true
	}
	var grow func(id string, side int) layout.Tree
	grow = func(id string, side int) layout.Tree {
		tree := layout.Tree{Vertex: u.indices[id], Side: side}
		for _, a := range below[id] {
			tree.Children = append(tree.Children, grow(a.to, a.side))
		}
		return tree
	}
	for _, id := range u.ids {
		if !hasParent[id] {
			trees = append(trees, grow(id, 0))
		}
	}
	return trees
}
