package draw

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// This file holds the order of an edge's numbers against the run, as a weight that is read as an end invents a vertex.

// A listedEdge is an item of a list of edges, or of the list of a vertex's neighbours.
type listedEdge struct {
	*value.Value
	owner int // that vertex
	limit int // all vertices lie below it
}

// checkOrder refuses an order, stated or not, that the run contradicts; and one that is not stated, if another is likelier.
func (t track) checkOrder(form trace.Form) error {
	edges := t.listedEdges(form)
	if len(edges) == 0 {
		return nil
	}
	s, order := t[len(t)-1], t[0].Order
	if i := slices.IndexFunc(edges, func(e listedEdge) bool { return order != "" && e.Known() != len(order) }); i >= 0 {
		return s.misfit("the order %s has %d parts, and %s has not; give it a letter for each", order, len(order), edges[i].Value)
	}
	if order == "" {
		order = assumedOrder(edges[0].Value, form)
	}
	if order == "" {
		return nil
	}
	other := withWeightAtOtherEnd(order)
	stray, hasStray := strayVertex(edges, order)
	_, otherHasStray := strayVertex(edges, other)
	comparison := numberingOf(edges, other).compare(numberingOf(edges, order))
	isNamedOtherwise := s.namesWeightAsIn(other) && !s.namesWeightAsIn(order)
	otherIsLikelier := comparison < 0 || comparison == 0 && isNamedOtherwise
	switch {
	case hasStray && !otherHasStray:
		return s.misfit("in the order %s, %s would be a vertex, and there is no such; write `as %s %s`",
			order, stray, s.As, other)
	case hasStray && s.Order != "":
		return s.misfit("in the order %s, %s would be a vertex, and there is no such; mend the order", order, stray)
	case s.Order == "" && otherIsLikelier && !otherHasStray:
		return s.misfit("the numbers of %s seem not to be in the order %s; write `as %s %s`, or `as %[3]s %[2]s` if they are",
			edges[0].Value, order, s.As, other)
	}
	return nil
}

func (t track) listedEdges(form trace.Form) (edges []listedEdge) {
	for _, s := range t {
		v := contentOf(s.value)
		if !v.Type.IsCollection() {
			continue
		}
		limit := s.vertexLimit(form)
		for _, e := range entriesInUse(v) {
			owner, _ := e.key.Int()
			items := e.item.First(maxNeighbours)
			if form == trace.Edges {
				items = []*value.Value{e.item}
			}
			for _, item := range items {
				edges = append(edges, listedEdge{item, owner, limit})
			}
		}
	}
	return slices.DeleteFunc(edges, func(e listedEdge) bool { return !e.Exists() })
}

// vertexLimit is the length of the lists of neighbours, or of a list that is `on` the edges.
func (s *sample) vertexLimit(form trace.Form) int {
	if v := contentOf(s.value); form == trace.Lists && v.Type.IsList() {
		return v.Len
	}
	limit := math.MaxInt
	for _, overlay := range s.overlays {
		if values := contentOf(overlay.value); values.Type.IsList() && values.Len > 0 {
			limit = min(limit, values.Len)
		}
	}
	return limit
}

// assumedOrder returns the order in which an edge is read without a hint;
// or "" unless it has just a weight beside its ends, and no name tells which that is.
func assumedOrder(edge *value.Value, form trace.Form) trace.Order {
	isNoInteger := func(part *value.Value) bool { return !part.Type.Is(wire.Int) }
	isWeight := func(f value.Field) bool { return isWeightName(f.Name) }
	if slices.ContainsFunc(edge.Items, isNoInteger) || slices.ContainsFunc(edge.Type.Fields, isWeight) {
		return ""
	}
	letters := slices.Repeat([]rune{'w'}, len(edge.Items))
	from, to, hasEnds := endsOf(edge.Type, "")
	neighbour, hasNeighbour := targetField(edge.Type, "")
	switch {
	case form == trace.Edges && hasEnds && len(letters) == 3:
		letters[from], letters[to] = 'u', 'v'
	case form == trace.Lists && hasNeighbour && len(letters) == 2:
		letters[neighbour] = 'v'
	default:
		return ""
	}
	return trace.Order(letters)
}

func withWeightAtOtherEnd(order trace.Order) trace.Order {
	others := strings.Replace(string(order), "w", "", 1)
	switch order.Index('w') {
	case -1:
		return order
	case 0:
		return trace.Order(others + "w")
	}
	return trace.Order("w" + others)
}

func (e listedEdge) ends(order trace.Order) []*value.Value {
	from := integer(e.owner)
	if order.Index('u') >= 0 {
		from = e.At(order.Index('u'))
	}
	return []*value.Value{from, e.At(order.Index('v'))}
}

// strayVertex returns an end that can't be a vertex.
func strayVertex(edges []listedEdge, order trace.Order) (end *value.Value, found bool) {
	for _, e := range edges {
		for _, end := range e.ends(order) {
			number, isNumber := end.Int()
			isNoName := end != nil && !canName(end.Type)
			isOutOfRange := isNumber && (number < 0 || number >= e.limit)
			if isNoName || isOutOfRange {
				return end, true
			}
		}
	}
	return nil, false
}

// A numbering is what the vertices look like, when the edges are read in some order.
type numbering struct {
	loops int
	gaps  int // vertices from 1 to the last that no edge touches
	last  int
}

// compare puts the likelier first: the one with fewer loops and gaps, or else with fewer vertices.
func (n numbering) compare(other numbering) int {
	return cmp.Or(cmp.Compare(n.loops+n.gaps, other.loops+other.gaps), cmp.Compare(n.last, other.last))
}

func numberingOf(edges []listedEdge, order trace.Order) numbering {
	isTouched := map[int]bool{0: true}
	hasLoop := map[int]bool{}
	last := 0
	for _, e := range edges {
		ends := e.ends(order)
		from, _ := ends[0].Int()
		to, _ := ends[1].Int()
		if from == to {
			hasLoop[from] = true
		}
		isTouched[from], isTouched[to] = true, true
		last = max(last, from, to)
	}
	return numbering{loops: len(hasLoop), gaps: last + 1 - len(isTouched), last: last}
}

// namesWeightAsIn reports whether the program makes its edges with a variable named like a weight where an order has one.
func (s *sample) namesWeightAsIn(order trace.Order) bool {
	at := order.Index('w')
	return len(s.Parts) == len(order) && at >= 0 && isWeightName(s.Parts[at])
}
