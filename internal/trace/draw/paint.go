package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
	"example.com/pulgo.git/internal/wording"
)

// maxVertices is how many a picture shows.
const maxVertices = 60

// A painting says how a series of networks is to look.
type painting struct {
	directed        bool
	isForest        bool
	pointsUp        bool // a forest's arrows lead to the parents
	moves           bool // each frame has a layout of its own, as its trees are what changes
	marksAreCounted bool // drawRow has already counted the marks that fall outside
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
	if slices.ContainsFunc(all.networks, (*network).showsBooleans) {
		all.notes = append(all.notes, "●는 true, ○는 false")
	}
	totals := all.showOnlyTheFirst(whole, how)
	whole = all.union(how)

	unions := make([]*union, len(all.track))
	for i, s := range all.track {
		before := all.networks[max(0, i-1)]
		unions[i] = whole
		if how.moves {
			// It comes first to set the order of vertices, and last so that its arcs replace the earlier frame's.
			unions[i] = unionOf(all.networks[i], before, all.networks[i])
		}
		s.picture.Kind = cmp.Or(s.picture.Kind, trace.Graph)
		s.picture.Cut = s.picture.Cut || all.networks[i].cut || totals[i] > 0
		s.picture.Diagram = unions[i].diagram(all.networks[i], before)
		unions[i].pin(s.picture.Diagram, all.networks[i], all.spots[i], how)
		if s.picture.Kind == trace.Graph { // a heap's row lists what has left it
			s.picture.Gone = unions[i].gone(s.picture.Diagram, how)
		}
		for _, note := range all.notes {
			s.note("%s", note)
		}
		switch {
		case totals[i] == 0:
		case all.networks[i].cut: // the recorder has left some out, so their number is not known
			s.note("정점이 많아 %d개만 그림", maxVertices)
		default:
			s.note("정점 %s개 중 %d개만 그림", wording.Grouped(totals[i]), maxVertices)
		}
	}
	all.arrange(unions, how)
	return nil
}

// union returns the vertices and edges of all frames. A forest's keeps the order in which it was read, from the roots down.
func (all *series) union(how painting) *union {
	u := unionOf(all.networks...)
	if !how.isForest {
		u.sortIfNumbered()
	}
	return u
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
		u := whole
		if how.moves {
			u = unionOf(n)
		}
		if len(u.ids) > maxVertices {
			totals[i] = len(u.ids)
		}
		n.keep(func(id string) bool {
			index, ok := u.indices[id]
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
			return overlay.misfit("`on` takes a list or a map with a value for each vertex, and this is %s; "+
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

func (n *network) showsBooleans() bool {
	return slices.ContainsFunc(n.vertices, func(v vertex) bool { return strings.ContainsAny(v.text+v.below, "●○") })
}

func (n *network) hasNumbers() bool {
	return !slices.ContainsFunc(n.vertices, func(v vertex) bool { return !isNumber(v.id) })
}

func isNumber(id string) bool {
	_, err := strconv.Atoi(id)
	return err == nil
}
