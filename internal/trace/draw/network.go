package draw

import (
	"slices"
	"strconv"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
	"example.com/pulgo.git/internal/wording"
)

// A network is the vertices and arcs that one sample holds, in whichever form.
type network struct {
	vertices []vertex
	arcs     []arc
	has      map[string]bool // by id

	slots         *value.Value // the list whose indices the vertices are, if they are
	key           *value.Type  // of the map whose keys they are, if they are
	order         trace.Order  // of an edge's numbers, if the marker states one
	isListOfEdges bool         // and no list of neighbours
	isOfMaps      bool         // each vertex is a map, as in a trie of Python's dicts
	cut           bool         // the value has more
}

// A vertex has an id by which arcs and marks name it, and by which it is known from frame to frame.
type vertex struct {
	id          string
	text, below string
	tag         string
}

// An arc is an edge, as the value has it. In a tree it leads from the parent.
type arc struct {
	from, to string
	text     string
	item     *value.Value // that it was read from, if it is one item of the value
	slot     *value.Value // the index or key under which the value holds it, if it is an edge or a child
	rank     int          // in a tree, its place among its parent's
	side     int          // likewise: left is -1, right is 1, and neither is 0
}

// networkOver returns a network with a vertex for each index of a list, or each key of a map.
func networkOver(v *value.Value) *network {
	n := &network{has: map[string]bool{}, key: v.Type.Key, cut: v.IsCut()}
	if v.Type.IsList() {
		n.slots = v
	}
	for _, e := range entriesOf(v, wire.MaxItems) {
		n.add(e.key)
	}
	return n
}

// idOf returns the id of the vertex that a value names.
func (n *network) idOf(v *value.Value) string {
	if index, ok := v.Int(); ok && n.slots != nil {
		return strconv.Itoa(index)
	}
	if v.Node != 0 {
		return "#" + strconv.Itoa(v.Node)
	}
	return v.Name()
}

// slotOf undoes [network.idOf], for a network over a list.
func slotOf(id string) int {
	index, _ := strconv.Atoi(id)
	return index
}

// add adds the vertex that a value names, unless that is there, and returns its id.
func (n *network) add(name *value.Value) string {
	id := n.idOf(name)
	n.addVertex(vertex{id: id, text: briefly(name)})
	return id
}

func (n *network) addVertex(v vertex) {
	if !n.has[v.id] {
		n.has[v.id] = true
		n.vertices = append(n.vertices, v)
	}
}

// reach returns the id of a vertex that an arc leads to. It fails for an index that the list does not have.
func (n *network) reach(name *value.Value) (id string, ok bool) {
	if n.slots == nil {
		return n.add(name), true
	}
	index, isInteger := name.Int()
	return n.idOf(name), isInteger && 0 <= index && index < n.slots.Len
}

// keep takes out the other vertices, with their arcs.
func (n *network) keep(isKept func(id string) bool) {
	n.vertices = slices.DeleteFunc(n.vertices, func(v vertex) bool { return !isKept(v.id) })
	n.has = map[string]bool{}
	for _, v := range n.vertices {
		n.has[v.id] = true
	}
	n.arcs = slices.DeleteFunc(n.arcs, func(a arc) bool { return !n.has[a.from] || !n.has[a.to] })
}

// A series is a track with the network of each sample.
type series struct {
	track
	networks []*network
	spots    [][]spot // that each sample's marks name
	notes    []string
}

// readSeries reads each sample's network and marks.
func readSeries(t track, read func(*sample) (*network, error)) (*series, error) {
	all := &series{track: t}
	for _, s := range t {
		n, err := read(s)
		if err != nil {
			return nil, err
		}
		spots, err := s.spotsIn(n)
		if err != nil {
			return nil, err
		}
		all.networks = append(all.networks, n)
		all.spots = append(all.spots, spots)
	}
	return all, nil
}

// usedVertices returns those that have an arc or a mark in some frame.
func (all *series) usedVertices() map[string]bool {
	used := map[string]bool{}
	for i, n := range all.networks {
		for _, a := range n.arcs {
			used[a.from], used[a.to] = true, true
		}
		for _, spot := range all.spots[i] {
			used[spot.to] = used[spot.to] || !spot.isEdge // an edge that is there has its arc
		}
	}
	return used
}

// dropSpareSlots takes out the end of a roomy list, if the run never gets there.
func (all *series) dropSpareSlots() {
	var used reach
	isUsed := all.usedVertices()
	for i, n := range all.networks {
		if n.slots == nil {
			return
		}
		if n.slots.Repeats || !isOversized(n.slots) {
			used.addMark(n.slots, len(entriesInUse(n.slots))-1, wire.MaxItems)
		}
		for index, v := range n.vertices {
			if isUsed[v.id] {
				used.addMark(n.slots, index, wire.MaxItems)
			}
		}
		// An `on` list that is shorter than the array gives the real number of vertices.
		for _, overlay := range all.track[i].overlays {
			if overlay.value.Type.IsList() && overlay.value.Used() < n.slots.Len {
				used.addMark(n.slots, overlay.value.Used()-1, wire.MaxItems)
			}
		}
	}
	if !hasRoomToSpare(all.networks[0].slots, int(used)) {
		return
	}
	if room := all.networks[0].slots.Len; int(used) < room && used <= maxVertices {
		all.notes = append(all.notes, wording.Grouped(room)+"칸 중 쓰인 부분")
	}
	for _, n := range all.networks {
		n.keep(func(id string) bool { return slotOf(id) < int(used) })
	}
}

// dropVertexZero takes it out if the author counts from 1, or, if mayGuess, seems to.
func (all *series) dropVertexZero(mayGuess bool) error {
	first := all.track[0]
	touchesZero := func(a arc) bool { return a.from == "0" || a.to == "0" }
	for i, n := range all.networks {
		if first.From == "1" && slices.ContainsFunc(n.arcs, touchesZero) {
			return all.track[i].misfit("the hint says `from 1`, but vertex 0 has an edge; remove `from 1`")
		}
	}
	hasZero := slices.ContainsFunc(all.networks, func(n *network) bool { return n.slots != nil && n.has["0"] })
	seemsSpare := mayGuess && first.From == "" && hasZero && !all.usedVertices()["0"]
	if seemsSpare {
		all.notes = append(all.notes, "쓰이지 않는 0번은 뺌")
	}
	if seemsSpare || first.From == "1" {
		for _, n := range all.networks {
			n.keep(func(id string) bool { return id != "0" })
		}
	}
	return nil
}
