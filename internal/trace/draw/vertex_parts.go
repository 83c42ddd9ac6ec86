package draw

import (
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// readVertexParts finds the marks on a graph that are a tuple such as (distance, vertex), or a queue of those.
// Two numbers might be an edge too, so it takes a program that indexes the graph by one of them and not by the other.
func readVertexParts(samples []*sample) {
	mayHaveOne := func(s *sample) bool {
		isOnVertices := s.Role == trace.In && s.frame[s.Target].As.HasVertices()
		return isOnVertices && !s.IsTuple && s.vertexPart() >= 0
	}
	for _, t := range tracksBy(where(samples, mayHaveOne), (*sample).typedItem) {
		first := t[0]
		isQueue := first.As == trace.AsHeap || first.isLibraryHeap() || !t.keepsLength()
		isOneTuple := first.isReadAsPoint || first.value.Type.IsTuple
		for _, s := range t {
			s.isReadByPart = isOneTuple || isQueue && first.holdsPoints()
		}
	}
}

// vertexPart returns the place in a sample's tuples by which the program indexes its target, or -1.
func (s *sample) vertexPart() int {
	t := s.pointType()
	place, _, _ := strings.Cut(s.TargetIndex, "/")
	switch field := t.FieldNamed(place); {
	case t.IsTuple && field >= 0 && t.Fields[field].Type.Is(wire.String):
		return field
	case t.HasNamedFields(): // it goes by its fields' names
		return -1
	}
	return integerPart(t, s.TargetIndex)
}

// verticesInTuples returns that part of each.
func (s *sample) verticesInTuples() (vertices []*value.Value, single bool) {
	tuples, single := membersOf(s.value)
	if !s.holdsPoints() {
		tuples, single = []*value.Value{s.value}, true
	}
	for _, tuple := range tuples {
		if vertex := tuple.At(s.vertexPart()); vertex.Exists() {
			vertices = append(vertices, vertex)
		}
	}
	return vertices, single
}
