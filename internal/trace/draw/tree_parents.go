package draw

import (
	"slices"
	"strconv"

	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// This file reads a tree from a list or a map of parents.

// parentsReader reads as many slots in every frame, so that a 0 means the same at the end of a roomy list as before it.
func (t track) parentsReader() (read func(*sample) (*network, error), notes []string) {
	notes = []string{"화살표는 부모를 가리킴"}
	zeroIsNone := t[0].From == "1"
	if t[0].From == "" && t.isBesideAGraphFromOne() {
		for _, s := range t {
			s.From = "1"
		}
		zeroIsNone = true
		notes = append(notes, "그래프에 없는 0번은 뺌")
	}
	if t[0].From == "" && t.zeroMeansNotYet() {
		zeroIsNone = true
		notes = append(notes, "0은 부모가 없다는 뜻으로 읽음")
	}
	slots := 0
	for _, s := range t {
		slots = max(slots, len(entriesInUse(treeIn(s.value))))
	}
	return func(s *sample) (*network, error) { return readParents(s, slots, zeroIsNone) }, notes
}

// isBesideAGraphFromOne reports whether the frames have a graph with a vertex 1 and no 0, and the list's slot 0 is spare.
func (t track) isBesideAGraphFromOne() bool {
	isDrawnGraph := func(s *sample) bool { return s.As.IsGraph() && s.picture.Diagram != nil }
	hasVertex := map[string]bool{}
	for _, s := range t {
		if !s.hasSpareSlotZero() {
			return false
		}
		for _, graph := range where(s.frame, isDrawnGraph) {
			for _, v := range graph.picture.Diagram.Vertices {
				hasVertex[v.Text] = true
			}
		}
	}
	hasRoomForAll := !hasVertex[strconv.Itoa(treeIn(t[0].value).Len)]
	return hasVertex["1"] && !hasVertex["0"] && hasRoomForAll
}

func (s *sample) hasSpareSlotZero() bool {
	list := treeIn(s.value)
	isMarked := slices.ContainsFunc(s.marks, func(mark *sample) bool { return mark.value.Text == "0" })
	return list.Type.IsList() && list.At(0) != nil && list.At(0).IsBlank() && !isMarked
}

// zeroMeansNotYet reports whether 0 in a parent array means "not set yet": parent[0] stays 0, no
// mark is 0, and some entry changes from 0, which a union-find would not do.
func (t track) zeroMeansNotYet() bool {
	isZero := func(v *value.Value) bool { return v.Exists() && v.Text == "0" }
	changesFromZero := false
	for i, s := range t {
		now, before := treeIn(s.value), treeIn(t[max(0, i-1)].value)
		if !s.hasSpareSlotZero() || !isZero(now.At(0)) {
			return false
		}
		for vertex, parent := range now.First(wire.MaxItems) {
			changesFromZero = changesFromZero || isZero(before.At(vertex)) && !isZero(parent)
		}
	}
	return changesFromZero
}

// readParents takes a vertex for a root if its parent is itself, negative or "".
func readParents(s *sample, slots int, zeroIsNone bool) (*network, error) {
	v := treeIn(s.value)
	if !v.Type.IsCollection() || !canName(v.Type.Elem) {
		return nil, s.notATree()
	}
	n := networkOver(v)
	for _, e := range entriesOf(v, slots) {
		number, isNumber := e.item.Int()
		hasNone := isNumber && number < 0 || e.item.Text == "" || e.item.Text == "0" && zeroIsNone
		if hasNone || n.idOf(e.item) == n.idOf(e.key) {
			continue
		}
		parent, ok := n.reach(e.item)
		if !ok {
			return nil, s.misfit("the parent of %s would be %s, and there is no such vertex; "+
				"for the array of a heap or a segment tree, write `as heap`", e.key.Name(), e.item)
		}
		n.arcs = append(n.arcs, arc{from: parent, to: n.idOf(e.key)})
	}
	return n, nil
}
