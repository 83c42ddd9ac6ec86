package draw

import (
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// This file finds which parts of a point are its layer, its row and its column.

// coordinateNames has the names of a row and a column that make a struct a point.
var coordinateNames = [][2]string{{"r", "c"}, {"row", "col"}, {"row", "column"}, {"i", "j"}, {"y", "x"}}

// coordinateFields returns the fields of a struct that are named like a row and a column, or nil.
func coordinateFields(t *value.Type) []int {
	for _, names := range coordinateNames {
		isInSpace := names[0] == "y" && t.FieldNamed("z") >= 0
		row, column := integerPart(t, names[0]), integerPart(t, names[1])
		if !isInSpace && row >= 0 && column >= 0 {
			return []int{row, column}
		}
	}
	return nil
}

// integerPart returns the field of a struct that has a name, or the place in a list that has a number; or -1.
func integerPart(t *value.Type, name string) int {
	name, count, isCounted := strings.Cut(name, "/")
	ownCount := max(t.Len, len(t.Fields)) // 0 if its type does not say
	if isCounted && ownCount > 0 && count != strconv.Itoa(ownCount) {
		return -1
	}
	if field := t.FieldNamed(name); field >= 0 && t.Fields[field].Type.Is(wire.Int) {
		return field
	}
	place, err := strconv.Atoi(name)
	isTooFar := t.Is(wire.Array) && place >= t.Len
	if err != nil || !isIntegers(t) || isTooFar {
		return -1
	}
	return place
}

func isIntegers(t *value.Type) bool { return t.IsList() && t.Elem.Is(wire.Int) }

// isPoint reports whether a type may be a point without a hint.
func isPoint(t *value.Type) bool { return coordinateFields(t) != nil || isPair(t) }

func isPair(t *value.Type) bool { return t.Is(wire.Array) && t.Len == 2 && t.Elem.Is(wire.Int) }

// hasXAndY reports whether a type's coordinates are x and y, which people use both ways, and for much else.
func hasXAndY(t *value.Type) bool { return slices.Contains(coordinateFields(t), t.FieldNamed("x")) }

// pointType returns the type of the one point that a sample would be, or of those that it would hold.
func (s *sample) pointType() *value.Type {
	t := s.value.Type
	if t.IsHeap {
		t = contentOf(s.value).Type
	}
	switch {
	case t.Is(wire.Map):
		return t.Key
	case t.IsList() && !isIntegers(t):
		return t.Elem
	}
	return t
}

// indexings returns each way in which the program indexes by the parts of a sample's points. -1 is some other index.
func (s *sample) indexings() (found [][]int) {
	t := s.pointType()
	for _, indexing := range s.Indexings {
		var parts []int
		for name := range strings.FieldsSeq(indexing) {
			parts = append(parts, integerPart(t, name))
		}
		found = append(found, parts)
	}
	return found
}

// indexedBy returns the parts by which the program indexes grids of so many dimensions; or nil, unless there is just one way.
func (s *sample) indexedBy(dimensions int) (only []int) {
	for _, parts := range s.indexings() {
		distinct := slices.Compact(slices.Sorted(slices.Values(parts)))
		if len(parts) != dimensions || len(distinct) != dimensions || distinct[0] < 0 {
			continue
		}
		if only != nil && !slices.Equal(only, parts) {
			return nil
		}
		only = parts
	}
	return only
}

// putsFirst reports whether the program indexes by one part before another anywhere.
func (s *sample) putsFirst(first, second int) bool {
	return slices.ContainsFunc(s.indexings(), func(parts []int) bool {
		at := slices.Index(parts, first)
		return at >= 0 && slices.Contains(parts[at:], second)
	})
}

// axesOn returns the parts of a sample's points that are the indices of a grid, or nil if nothing tells.
func (s *sample) axesOn(grid *sample) []int {
	inSpace := s.indexedBy(3)
	switch {
	case grid.style == layersStyle && inSpace != nil:
		return inSpace
	case grid.style == layersStyle:
		return s.axesInOrder()
	case dimensionsOf(grid.value.Type) > 2 && inSpace != nil: // each of its cells is a list
		return inSpace[:2]
	}
	t := s.pointType()
	named, indexed := coordinateFields(t), s.indexedBy(2)
	switch {
	case hasXAndY(t):
		return s.axesOfXAndY(named[1], named[0])
	case named != nil:
		return named
	case indexed != nil:
		return indexed
	case t.HasNamedFields() && !s.isStatedPoints():
		return nil
	}
	return []int{0, 1}
}

// axesOfXAndY takes for the row the one that the program indexes with first, or else the one that the struct has first.
func (s *sample) axesOfXAndY(x, y int) []int {
	xIsRow := s.putsFirst(x, y)
	if xIsRow == s.putsFirst(y, x) {
		xIsRow = x < y
	}
	if xIsRow {
		return []int{x, y}
	}
	return []int{y, x}
}

// axesInOrder returns the first three parts: of a list, or of a struct such as {h, r, c}.
func (s *sample) axesInOrder() []int {
	t := s.pointType()
	startsWithALayer := slices.Equal(coordinateFields(t), []int{1, 2}) && t.FieldNamed("h", "layer", "floor") == 0
	goesByPlaces := t.IsTuple || startsWithALayer || s.isStatedPoints()
	if t.Is(wire.Struct) && !goesByPlaces {
		return nil
	}
	return []int{0, 1, 2}
}

func dimensionsOf(t *value.Type) (count int) {
	const enough = 4 // which also ends a type that holds itself
	for ; t.IsList() && count < enough; t = t.Elem {
		count++
	}
	return count
}
