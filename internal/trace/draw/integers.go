package draw

import (
	"slices"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// readListsOfIntegers decides what each list of integers that is `in` another item means: indices (a
// queue), one point ([]int{r, c}), or a 0 or 1 for each index or cell. That takes the whole run.
func readListsOfIntegers(samples []*sample) {
	marks := where(samples, func(s *sample) bool { return s.Role == trace.In && !s.IsTuple && s.value.Exists() })
	for _, t := range tracksByLabel(where(marks, func(s *sample) bool { return isIntegers(s.value.Type) })) {
		length := t[0].value.Len
		keepsLength := t.keepsLength()
		isPoint := keepsLength && (length == 2 || length == 3)
		isFlags := keepsLength && length >= 3 && t.always(isBinary)
		for _, s := range t {
			s.isReadAsPoint, s.isReadAsFlags = isPoint, isFlags
		}
	}
	isGridOfIntegers := func(s *sample) bool { return s.value.Type.IsList() && isIntegers(s.value.Type.Elem) }
	for _, t := range tracksByLabel(where(marks, isGridOfIntegers)) {
		isLikeItsGrid := len(where(t, (*sample).hasSidesOfTarget)) == len(t)
		isFlags := isLikeItsGrid && t.always(isBinary)
		for _, s := range t {
			s.isLikeItsGrid, s.isReadAsFlags = isLikeItsGrid, isFlags
		}
	}
}

func (s *sample) hasSidesOfTarget() bool {
	own, target := s.value, s.frame[s.Target].value
	ownRow, targetRow := own.At(own.Known()-1), target.At(own.Known()-1)
	hasRows := s.frame[s.Target].takesPoints() && ownRow != nil && targetRow != nil
	return hasRows && own.Len == target.Len && ownRow.Len == targetRow.Len
}

func isBinary(v *value.Value) bool {
	if v.Type.IsList() {
		return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !isBinary(item) })
	}
	return v.Text == "0" || v.Text == "1" || v.Type.Is(wire.Bool)
}

// places returns what a sample marks, as [membersOf] does; of flags, the indices that are set; of items, theirs.
func (s *sample) places() (members []*value.Value, single bool) {
	if s.isReadAsItems {
		return s.indicesOfItems()
	}
	if !s.isReadAsFlags {
		return membersOf(s.value)
	}
	for i, flag := range s.value.First(wire.MaxItems) {
		if flag.Text == "1" || flag.Text == "true" {
			members = append(members, integer(i))
		}
	}
	return members, false
}
