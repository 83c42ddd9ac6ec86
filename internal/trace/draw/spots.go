package draw

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// A spot is a vertex or an edge that a mark names. The network need not have it.
type spot struct {
	mark     *sample
	pin      trace.Pin
	isEdge   bool
	from, to string // for a vertex, both are its id
	weight   string // tells parallel edges apart; "" is any
	slot     string // tells them apart for sure: the index in a list of edges, if the mark has that
}

func (s *sample) spotsIn(n *network) (spots []spot, err error) {
	for _, mark := range s.marks {
		members, single := mark.places()
		_, isItem := n.arcReadFrom(mark.value)
		isVertexName := mark.value.Type == n.key
		isTuple := mark.IsTuple || isPair(mark.value.Type) || mark.value.Type.IsTuple
		isVertexMap := n.isOfMaps && mark.value.Node != 0
		isOnePlace := isTuple || isVertexName || isItem || isVertexMap
		if isOnePlace && !mark.isReadAsItems && mark.value.Exists() {
			members, single = []*value.Value{mark.value}, true
		}
		mark.isReadByPart = mark.isReadByPart && !isItem && !isVertexName && !n.isListOfEdges
		if mark.isReadByPart {
			members, single = mark.verticesInTuples()
		}
		pin := mark.pinOn(s, single)
		spotOf := mark.spotOf
		if n.isListOfEdges && mark.hasUnknownFlags(s, n) {
			return nil, mark.misfit("it has as many flags as there are edges, but the program does not index the two alike; "+
				"for the flags of vertices write `%s on %s`, and else remove `in`", mark.Label, s.Label)
		}
		if n.isListOfEdges && !isOnePlace && mark.holdsEdgeIndices(s) {
			mark.isReadAsEdges, spotOf = true, spotOfEdgeAt
		}
		for _, member := range members {
			found, err := spotOf(member, n)
			if err != nil {
				return nil, err
			}
			found.mark, found.pin = mark, pin
			spots = append(spots, found)
		}
	}
	for i := range spots {
		spots[i] = asEdgeIfSourceMarked(spots[i], spots, n)
	}
	return spots, nil
}

// indexNames are those by which a number is an index, where the program does not show what it is.
var indexNames = strings.Fields("i j k idx index")

// holdsEdgeIndices reports whether a mark on a list of edges is an index of that
// list, or holds such, or has a flag for each edge. Else its numbers are vertices.
func (s *sample) holdsEdgeIndices(edges *sample) bool {
	isNumbers := s.value.Type.Is(wire.Int) || isIntegers(s.value.Type)
	switch {
	case !s.isFlags() && !isNumbers:
		return false
	case s.Indexed != "":
		return s.Indexed == trace.LikeTarget
	case s.isFlags():
		return s.value.Len == contentOf(edges.value).Len
	}
	return slices.Contains(indexNames, s.Label)
}

func (s *sample) isFlags() bool {
	return s.isReadAsFlags || s.value.Type.IsList() && s.value.Type.Elem.Is(wire.Bool)
}

// hasUnknownFlags reports whether a mark has a flag for each edge, in some other order than the list's.
func (s *sample) hasUnknownFlags(edges *sample, n *network) bool {
	fitsVertices := s.value.Len == len(n.vertices) || s.value.Len == len(n.vertices)+1
	return s.isFlags() && s.Indexed == trace.Otherwise && s.value.Len == contentOf(edges.value).Len && !fitsVertices
}

func spotOfEdgeAt(index *value.Value, _ *network) (spot, error) {
	return spot{isEdge: true, slot: index.Text}, nil
}

// spotOf reads one member of a mark.
func (s *sample) spotOf(member *value.Value, n *network) (spot, error) {
	at := func(name *value.Value) (spot, error) {
		if n.slots != nil && !name.Type.Is(wire.Int, wire.Char) {
			return spot{}, s.misfit("these vertices are numbers, and this has %s; "+
				"mark them with a number, or a list of them", name.Type)
		}
		return spot{from: n.idOf(name), to: n.idOf(name)}, nil
	}
	if n.isOfMaps && member.Node == 0 {
		return spot{}, s.misfit("these vertices are maps, and this has %s; mark with one of those maps", member.Type)
	}
	isNumberedNode := n.slots != nil && isNode(member.Type)
	isName := canName(member.Type) || member.Type == n.key
	isLinkedNode := isNode(member.Type) && !isNumberedNode
	if isName || isLinkedNode || n.isOfMaps {
		return at(member)
	}
	if a, isItem := n.arcReadFrom(member); isItem && (member == s.value || n.isListOfEdges) {
		return n.spotOfItem(a), nil
	}
	if member.Type.IsListOrTuple() {
		s.isReadAsEdges = !s.IsTuple
		return s.edgeOfList(member, n)
	}
	if from, to, ok := endFields(member.Type); ok {
		return edgeSpot(n, member.Items[from], member.Items[to], weightOf(member, from, to)), nil
	}
	if field, ok := vertexField(member.Type); ok {
		return at(member.Items[field])
	}
	return spot{}, s.misfit("nothing tells which part of %s is a vertex; name that field `to` or `node`, "+
		"or mark with a vertex, a list of vertices, or an edge such as `(u, v)`", member.Type)
}

// arcReadFrom returns an arc whose item in the graph's own value is like this one, as in `for _, e := range adj[u]`.
// A struct goes by its names instead, unless the marker states an order.
func (n *network) arcReadFrom(item *value.Value) (found arc, ok bool) {
	goesByPlaces := item.Type.IsListOrTuple() || n.order != "" && item.Type.Is(wire.Struct)
	i := slices.IndexFunc(n.arcs, func(a arc) bool { return goesByPlaces && a.isReadFrom(item) })
	if i < 0 {
		return arc{}, false
	}
	return n.arcs[i], true
}

func (a arc) isReadFrom(v *value.Value) bool {
	return a.item != nil && a.item.Type == v.Type && a.item.String() == v.String()
}

// spotOfItem returns what an arc's item names by itself: in a list of edges that edge, and else the neighbour.
func (n *network) spotOfItem(a arc) spot {
	if n.isListOfEdges {
		return spot{isEdge: true, from: a.from, to: a.to, weight: a.text}
	}
	return spot{from: a.to, to: a.to}
}

func edgeSpot(n *network, from, to *value.Value, weight string) spot {
	return spot{isEdge: true, from: n.idOf(from), to: n.idOf(to), weight: weight}
}

// edgeOfList reads (u, v), (u, v, weight), or (u, e) with an e of u's adjacency list.
func (s *sample) edgeOfList(list *value.Value, n *network) (spot, error) {
	if list.Len < 2 || list.Len > 3 || len(list.Items) < list.Len {
		return spot{}, s.misfit("an edge is two vertices and maybe a weight, and %s is not; write `(u, v)`", list)
	}
	from, to, weight := list.Items[0], list.Items[1], weightOf(list, 0, 1)
	if target, ok := targetField(to.Type, n.order); ok && to.At(target).Exists() && to.Type != n.key && !isNode(to.Type) {
		to, weight = to.At(target), n.weightOfItem(to, target)
	}
	found := edgeSpot(n, from, to, weight)
	// The numbers in a queue's items may be anything, such as a distance and a vertex.
	isNoEdge := !slices.ContainsFunc(n.arcs, func(a arc) bool { return found.names(a) || found.reversed().names(a) })
	if !s.IsTuple && isNoEdge && !n.cut {
		return spot{}, s.misfit("%s is no edge, and nothing tells which of its numbers is a vertex; "+
			"make it a struct with a field `to` or `node`, or mark with a list of vertices, or with `(u, v)`", list)
	}
	return found, nil
}

func (s spot) names(a arc) bool {
	return s.from == a.from && s.to == a.to && (s.weight == "" || a.text == "" || s.weight == a.text)
}

func (s spot) reversed() spot {
	s.from, s.to = s.to, s.from
	return s
}

// asEdgeIfSourceMarked turns the mark `e in adj` into the edge from u, if e is an item of adj[u] and u is marked too.
func asEdgeIfSourceMarked(s spot, spots []spot, n *network) spot {
	e := s.mark.value
	if s.isEdge || !s.pin.Single || e.Type.IsPlain() {
		return s
	}
	for _, a := range n.arcs {
		startsThere := func(other spot) bool {
			return other.mark != s.mark && other.pin.Single && !other.isEdge && other.from == a.from
		}
		if a.isReadFrom(e) && slices.ContainsFunc(spots, startsThere) {
			return spot{mark: s.mark, pin: s.pin, isEdge: true, from: a.from, to: a.to, weight: a.text}
		}
	}
	return s
}
