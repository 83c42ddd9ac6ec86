package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// maxVertices is how many a picture shows.
const maxVertices = 60

// A painting says how a series of networks is to look.
type painting struct {
	directed        bool
	isForest        bool
	pointsUp        bool // a forest's arrows lead to the parents
	moves           bool // each frame has a layout of its own, as its trees are what changes
	marksAreCounted bool // a row has told the marks that are outside already
}

// paint gives each sample its diagram and its layout.
func (all *series) paint(how painting) error {
	for i, n := range all.networks {
		if err := all.track[i].writeOverlays(n); err != nil {
			return err
		}
	}
	whole := all.union(how)
	how.moves = how.moves || how.isForest && !all.growsInto(whole)
	totals := all.showOnlyTheFirst(whole, how)
	whole = all.union(how)

	casts := make([]*union, len(all.track))
	for i, s := range all.track {
		before := all.networks[max(0, i-1)]
		casts[i] = whole
		if how.moves {
			casts[i] = unionOf(all.networks[i], before, all.networks[i]) // its own order first, and its own ranks last
		}
		s.picture.Kind = cmp.Or(s.picture.Kind, trace.Graph)
		s.picture.Cut = s.picture.Cut || all.networks[i].cut || totals[i] > 0
		s.picture.Diagram = casts[i].diagram(all.networks[i], before)
		casts[i].pin(s.picture.Diagram, all.spots[i], how)
		if s.picture.Kind == trace.Graph { // a heap's row lists what has left it
			s.picture.Gone = casts[i].gone(s.picture.Diagram, how)
		}
		for _, note := range all.notes {
			s.note("%s", note)
		}
		switch {
		case totals[i] == 0:
		case all.networks[i].cut: // the recorder has left some out, so their number is not known
			s.note("정점이 많아 %d개만 그림", maxVertices)
		default:
			s.note("정점 %s개 중 %d개만 그림", thousands(totals[i]), maxVertices)
		}
	}
	all.arrange(casts, how)
	return nil
}

// union returns that of all frames. A forest's keeps the order in which it was read, from the roots down.
func (all *series) union(how painting) *union {
	c := unionOf(all.networks...)
	if !how.isForest {
		c.sortIfNumbered()
	}
	return c
}

// growsInto reports whether all frames are parts of one forest, which some frame has whole.
func (all *series) growsInto(whole *union) bool {
	_, isNoForest := notInForest(whole.arcs)
	return !isNoForest && slices.ContainsFunc(all.networks, func(n *network) bool { return len(n.vertices) == len(whole.ids) })
}

// showOnlyTheFirst cuts the networks to [maxVertices], and returns how many each had; 0 for one that is not cut.
func (all *series) showOnlyTheFirst(whole *union, how painting) []int {
	totals := make([]int, len(all.networks))
	for i, n := range all.networks {
		c := whole
		if how.moves {
			c = unionOf(n)
		}
		if len(c.ids) > maxVertices {
			totals[i] = len(c.ids)
		}
		n.keep(func(id string) bool {
			index, ok := c.indices[id]
			return ok && index < maxVertices
		})
	}
	return totals
}

// writeOverlays puts the values that are `on` a sample below the texts of its vertices.
func (s *sample) writeOverlays(n *network) error {
	for _, overlay := range s.overlays {
		values := contentOf(overlay.value)
		if !values.Type.IsCollection() {
			return overlay.misfit("that takes a list or a map with a value for each vertex, and this is %s; "+
				"to mark a vertex, write `in`", values.Type)
		}
		if values.Type.IsList() && !n.hasNumbers() {
			return overlay.misfit("these vertices are not numbers, so a list has no value for them; give it a map")
		}
		byID := map[string]*value.Value{}
		for _, e := range entriesOf(values, wire.MaxItems) {
			byID[n.idOf(e.key)] = e.item
		}
		for i, v := range n.vertices {
			text := "–"
			if item := byID[v.id]; item != nil {
				text = inVertex(item)
			}
			n.vertices[i].below = strings.TrimPrefix(v.below+", "+text, ", ")
		}
	}
	return nil
}

func (n *network) hasNumbers() bool {
	return !slices.ContainsFunc(n.vertices, func(v vertex) bool { return !isNumber(v.id) })
}

func isNumber(id string) bool {
	_, err := strconv.Atoi(id)
	return err == nil
}
