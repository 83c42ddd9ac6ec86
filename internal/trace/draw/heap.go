package draw

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
)

// drawHeap draws the array of a heap or a segment tree, and its binary tree.
func drawHeap(t track) error {
	for _, s := range t {
		if !contentOf(s.value).Type.IsList() {
			return s.misfit("a heap is a list, or a struct with just one, and this is %s; "+
				"give it the list, or remove the hint", s.value.Type)
		}
	}
	if t[0].HasSize && t.keepsLength() {
		return t[0].misfit("this list keeps its length while the program counts its entries, so only its front is the heap; "+
			"give it that part, as in `%s as heap`, with `size+1` if the root is at 1", t[0].Front)
	}
	if err := drawRow(t); err != nil {
		return err
	}
	root, isGuessed := t.rootIndex()
	all, err := readSeries(t, func(s *sample) (*network, error) { return readHeap(s, root), nil })
	if err != nil {
		return err
	}
	all.notes = fieldNotes(contentOf(t[0].value).Type.Elem)
	if isGuessed {
		all.notes = append(all.notes, "루트는 "+strconv.Itoa(root)+"번 칸")
	}
	all.dropUnusedLeaves(root)
	for _, s := range t {
		s.picture.Kind, s.picture.Window = trace.Heap, nil
	}
	if err := all.paint(painting{isForest: true, marksAreCounted: true}); err != nil {
		return err
	}
	for _, s := range t {
		hideEmptiedSlots(s.picture.Diagram)
	}
	return nil
}

// hideEmptiedSlots keeps a heap's last slot from being struck out: its entry has only moved. The row lists what has left.
func hideEmptiedSlots(d *trace.Diagram) {
	for i, v := range d.Vertices {
		if v.State == trace.Gone {
			d.Vertices[i] = trace.Vertex{State: trace.Absent}
		}
	}
	for i, e := range d.Edges {
		if e.State == trace.Gone {
			d.Edges[i] = trace.Edge{State: trace.Absent}
		}
	}
}

// readHeap takes as many slots as the row shows.
func readHeap(s *sample, root int) *network {
	list := contentOf(s.value)
	n := &network{has: map[string]bool{}, slots: list}
	for i := root; i < len(s.picture.Cells[0]); i++ {
		v := vertexFor(strconv.Itoa(i), list.At(i))
		v.tag = v.id
		n.addVertex(v)
		if i > root {
			isRight := (i - root + 1) % 2
			n.arcs = append(n.arcs, arc{from: strconv.Itoa(parentIndex(i, root)), to: v.id, rank: isRight, side: 2*isRight - 1})
		}
	}
	return n
}

func parentIndex(i, root int) int { return (i-root-1)/2 + root }

// isLibraryHeap reports whether a library keeps the list as a heap, by its type or by the calls that it is handed to.
func (s *sample) isLibraryHeap() bool { return s.value.Type.IsHeap || s.IsHeap }

// rootIndex is 1 if slot 0 is blank all through the run, unless the numbers are in heap order only from 0.
func (t track) rootIndex() (root int, isGuessed bool) {
	if t[0].From != "" {
		root, _ = strconv.Atoi(t[0].From) // it is 0 or 1
		return root, false
	}
	slotZeroIsSpare := t.always(func(list *value.Value) bool { return list.At(0) != nil && list.At(0).IsBlank() })
	if t[0].isLibraryHeap() || !slotZeroIsSpare {
		return 0, false
	}
	if t.isInHeapOrder(0) && !t.isInHeapOrder(1) {
		return 0, true
	}
	return 1, true
}

func (t track) isInHeapOrder(root int) bool {
	neverHasParent := func(order int) bool {
		return t.always(func(list *value.Value) bool {
			for i := root + 1; i < len(list.Items); i++ {
				parent, _ := list.Items[parentIndex(i, root)].Int()
				child, _ := list.Items[i].Int()
				if cmp.Compare(parent, child) == order {
					return false
				}
			}
			return true
		})
	}
	return neverHasParent(1) || neverHasParent(-1)
}

// dropUnusedLeaves takes out what a segment tree's array has to spare: two siblings that, with all below them,
// are blank and unmarked in every frame. A list whose length varies has nothing to spare.
func (all *series) dropUnusedLeaves(root int) {
	if !all.keepsLength() {
		return
	}
	isUsed := map[int]bool{root: true}
	use := func(i int) {
		for ; i > root; i = parentIndex(i, root) {
			left := 2*(parentIndex(i, root)-root) + root + 1
			isUsed[left], isUsed[left+1] = true, true
		}
	}
	for i, n := range all.networks {
		for index := root; index < root+len(n.vertices); index++ {
			isMarked := slices.ContainsFunc(all.spots[i], func(s spot) bool { return s.to == strconv.Itoa(index) })
			if isMarked || !n.slots.At(index).IsBlank() {
				use(index)
			}
		}
	}
	count := len(all.networks[0].vertices)
	for _, n := range all.networks {
		n.keep(func(id string) bool { return isUsed[slotOf(id)] })
	}
	if len(all.networks[0].vertices) < count {
		all.notes = append(all.notes, "끝까지 비어 있는 잎은 트리에서 뺌")
	}
}
