package draw

import (
	"slices"

	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// drawTree draws a forest from a parent array, child lists, or nodes with pointers.
func drawTree(t track) error {
	held := treeIn(t[0].value).Type
	how := painting{isForest: true}
	var read func(*sample) (*network, error)
	var notes []string
	isPool := false
	switch {
	case isNode(held):
		read, notes = readLinkedTree, fieldNotes(held)
	case !held.IsCollection():
		return t[0].notATree()
	case holdsMapsInMaps(held):
		read = readNestedMaps
	case canName(held.Elem):
		read, notes = t.parentsReader()
		how.directed, how.pointsUp, how.moves = true, true, true
	case held.Elem.Is(wire.Array, wire.Struct), t.hasEmptySlots("-1", "."), t[0].FirstLetter != 0:
		read, isPool = t.slotsReader(), true
	default:
		read = readLists
	}
	all, err := readSeries(t, read)
	if err != nil {
		return err
	}
	all.notes = notes
	if err := all.nameSlots(); err != nil {
		return err
	}
	guessesFirstVertex := how.pointsUp && t[0].From == ""
	leavesZero := func(a arc) bool { return a.from == "0" }
	if guessesFirstVertex && slices.ContainsFunc(all.networks[0].arcs, leavesZero) {
		all.notes = append(all.notes, "0도 정점으로 읽음") // and not as "no parent yet"
	}
	all.dropSpareSlots()
	if isPool {
		all.dropNodesToCome()
	}
	if err := all.dropVertexZero(!how.pointsUp || t.zeroMeansNotYet()); err != nil {
		return err
	}
	if !isNode(held) && !how.pointsUp && !holdsMapsInMaps(held) {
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
