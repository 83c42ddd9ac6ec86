package draw

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// drawTree draws a forest from a parent array, child lists, or nodes with pointers.
func drawTree(t track) error {
	held := treeIn(t[0].value).Type
	how := painting{isForest: true}
	var read func(*sample) (*network, error)
	var notes []string
	switch {
	case isNode(held):
		read, notes = readLinkedTree, fieldNotes(held)
	case !held.IsCollection():
		return t[0].notATree()
	case canName(held.Elem):
		read, notes = t.parentsReader()
		how.directed, how.pointsUp, how.moves = true, true, true
	case held.Elem.Is(wire.Array, wire.Struct), t.hasEmptySlots("-1", "."):
		read = t.slotsReader()
	default:
		read = readLists
	}
	all, err := readSeries(t, read)
	if err != nil {
		return err
	}
	all.notes = notes
	guessesFirstVertex := how.pointsUp && t[0].From == ""
	leavesZero := func(a arc) bool { return a.from == "0" }
	if guessesFirstVertex && slices.ContainsFunc(all.networks[0].arcs, leavesZero) {
		all.notes = append(all.notes, "0도 정점으로 읽음") // and not as "no parent yet"
	}
	all.dropSpareSlots()
	if err := all.dropVertexZero(!how.pointsUp || t.zeroMeansNotYet()); err != nil {
		return err
	}
	if !isNode(held) && !how.pointsUp {
		all.rootIfUndirected()
	}
	for i, n := range all.networks {
		if err := t[i].checkForest(n); err != nil {
			return err
		}
	}
	return all.paint(how)
}

// treeIn also looks into a union-find's struct, which has sizes or ranks beside its parents.
func treeIn(v *value.Value) *value.Value {
	field := v.Type.FieldNamed("parent", "parents", "par", "p")
	if field >= 0 && v.Exists() && v.Type.Fields[field].Type.IsCollection() && !isNode(v.Type) {
		return v.Items[field]
	}
	return contentOf(v)
}

func (s *sample) notATree() error {
	return s.misfit("a tree is a list or a map of parents or of children, or a node with pointers, and this is %s; "+
		"give it one of those, or remove the hint", s.value.Type)
}

func readLinkedTree(s *sample) (*network, error) {
	root := treeIn(s.value)
	if !isNode(root.Type) {
		return nil, s.notATree()
	}
	return readNodes(root), nil
}

// parentsReader reads as many slots in every frame, so that a 0 means the same at the end of a roomy list as before it.
func (t track) parentsReader() (read func(*sample) (*network, error), notes []string) {
	notes = []string{"화살표는 부모를 가리킴"}
	zeroIsNone := t[0].From == "1"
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

// zeroMeansNotYet reports whether 0 in a parent array means "not set yet": parent[0] stays 0, no
// mark is 0, and some entry changes from 0, which a union-find would not do.
func (t track) zeroMeansNotYet() bool {
	isZero := func(v *value.Value) bool { return v.Exists() && v.Text == "0" }
	changesFromZero := false
	for i, s := range t {
		now, before := treeIn(s.value), treeIn(t[max(0, i-1)].value)
		isMarked := slices.ContainsFunc(s.marks, func(mark *sample) bool { return isZero(mark.value) })
		if !now.Type.IsList() || !isZero(now.At(0)) || isMarked {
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

// slotsReader reads a fixed number of children for each vertex: [2]int, or a struct with a left and a right.
func (t track) slotsReader() func(*sample) (*network, error) {
	// A child 0 means "none", unless the program has -1 for that.
	zeroIsNone := !t.hasEmptySlots("-1")
	return func(s *sample) (*network, error) { return readSlots(s, zeroIsNone) }
}

// hasEmptySlots reports whether one of some signs for "none" ever stands in place of a child.
func (t track) hasEmptySlots(signs ...string) bool {
	isEmpty := func(l link) bool { return slices.Contains(signs, l.to.Name()) }
	for _, s := range t {
		for _, slots := range treeIn(s.value).Items {
			if slices.ContainsFunc(childSlots(slots), isEmpty) {
				return true
			}
		}
	}
	return false
}

func readSlots(s *sample, zeroIsNone bool) (*network, error) {
	v := treeIn(s.value)
	if !v.Type.IsCollection() || !hasChildSlots(v.Type.Elem) {
		return nil, s.notATree()
	}
	n := networkOver(v)
	for i, e := range entriesInUse(v) {
		n.vertices[i].below = besideChildren(e.item)
		for rank, l := range childSlots(e.item) {
			isNone := slices.Contains([]string{"", ".", "-1"}, l.to.Name()) || zeroIsNone && l.to.Text == "0"
			if isNone {
				continue
			}
			child, ok := n.reach(l.to)
			if !ok {
				return nil, s.misfit("%s has the child %s, and there is no such vertex; write -1 for none", e.key.Name(), l.to)
			}
			n.arcs = append(n.arcs, arc{from: n.idOf(e.key), to: child, text: l.text, rank: rank, side: l.side})
		}
	}
	return n, nil
}

// besideChildren spells what else a struct with a left and a right holds, such as a key.
func besideChildren(slots *value.Value) string {
	var texts []string
	for i, field := range slots.Type.Fields {
		if field.Type.IsPlain() && sideOf(field.Name) == 0 && slots.Exists() {
			texts = append(texts, inVertex(slots.Items[i]))
		}
	}
	return strings.Join(texts, ", ")
}

func hasChildSlots(t *value.Type) bool {
	isSlot := func(f value.Field) bool { return sideOf(f.Name) != 0 && canName(f.Type) }
	return t.IsList() && canName(t.Elem) || slices.ContainsFunc(t.Fields, isSlot)
}

func childSlots(slots *value.Value) (links []link) {
	if slots.Type.IsList() && len(slots.Items) == 2 && slots.Len == 2 {
		return []link{{to: slots.Items[0], side: -1}, {to: slots.Items[1], side: 1}}
	}
	if slots.Type.IsList() {
		return linksIn(slots)
	}
	for i, child := range slots.Items {
		if slots.Type.Is(wire.Struct) && sideOf(slots.Type.Fields[i].Name) != 0 {
			links = append(links, link{to: child, side: sideOf(slots.Type.Fields[i].Name)})
		}
	}
	return links
}

// rootIfUndirected keeps only the arcs from parent to child, if the lists have each edge
// in both directions. The root is the first vertex that has an edge.
func (all *series) rootIfUndirected() {
	isOneWay := func(n *network) bool { return 2*len(undirected(n.arcs, true)) != len(n.arcs) && !n.cut }
	hasArcs := func(n *network) bool { return len(n.arcs) > 0 }
	hasBothWays := func(n *network) bool { return len(undirected(n.arcs, true)) < len(n.arcs) }
	if slices.ContainsFunc(all.networks, isOneWay) || !slices.ContainsFunc(all.networks, hasBothWays) {
		return
	}
	root := all.networks[slices.IndexFunc(all.networks, hasArcs)].arcs[0].from
	all.notes = append(all.notes, "방향 없는 간선을 "+root+"에서부터 늘어뜨림")
	for _, n := range all.networks {
		n.rootAt(root)
	}
}

// rootAt drops each arc that leads back to a parent. One that closes a cycle stays, to be reported.
func (n *network) rootAt(root string) {
	parents := map[string]string{}
	reached := map[string]bool{}
	leaving := map[string][]arc{}
	for _, a := range n.arcs {
		leaving[a.from] = append(leaving[a.from], a)
	}
	for _, start := range slices.Concat([]vertex{{id: root}}, n.vertices) {
		if reached[start.id] {
			continue
		}
		reached[start.id] = true
		for queue := []string{start.id}; len(queue) > 0; queue = queue[1:] {
			for _, a := range leaving[queue[0]] {
				if !reached[a.to] {
					reached[a.to], parents[a.to] = true, a.from
					queue = append(queue, a.to)
				}
			}
		}
	}
	n.arcs = slices.DeleteFunc(n.arcs, func(a arc) bool { return parents[a.from] == a.to })
}

func (s *sample) checkForest(n *network) error {
	id, ok := notInForest(n.arcs)
	if !ok {
		return nil
	}
	name := id
	if i := slices.IndexFunc(n.vertices, func(v vertex) bool { return v.id == id }); i >= 0 {
		name = n.vertices[i].text
	}
	return s.misfit("`%s` has two parents or lies on a cycle, so this is no tree; "+
		"draw it `as graph`, or `as heap` if it is the array of a heap or a segment tree", name)
}

// notInForest returns a vertex that has two parents, or is its own ancestor.
func notInForest(arcs []arc) (id string, found bool) {
	parents := map[string]string{}
	for _, a := range arcs {
		if _, ok := parents[a.to]; ok {
			return a.to, true
		}
		parents[a.to] = a.from
	}
	walkOf := map[string]int{} // the walk towards the root that first came by, counted from 1
	for i, a := range arcs {
		id, hasParent := a.to, true
		for hasParent && walkOf[id] == 0 {
			walkOf[id] = i + 1
			id, hasParent = parents[id]
		}
		if hasParent && walkOf[id] == i+1 {
			return id, true
		}
	}
	return "", false
}
