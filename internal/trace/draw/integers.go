package draw

import (
	"slices"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// readListsOfIntegers decides what each list of integers that is `in` another item means: indices (a
// queue), one point ([]int{r, c}), or a 0 or 1 for each index. That takes the whole run.
func readListsOfIntegers(samples []*sample) {
	byLabel := map[string]track{}
	for _, s := range samples {
		isIntegers := s.value.Type.IsList() && s.value.Type.Elem.Is(wire.Int)
		if s.Role == trace.In && isIntegers && !s.IsTuple {
			byLabel[s.Label] = append(byLabel[s.Label], s)
		}
	}
	for _, t := range byLabel {
		length := t[0].value.Len
		keepsLength := t.always(func(list *value.Value) bool { return list.Len == length })
		isPoint := keepsLength && (length == 2 || length == 3)
		isFlags := keepsLength && length >= 3 && t.always(isBinary)
		for _, s := range t {
			s.isReadAsPoint, s.isReadAsFlags = isPoint, isFlags
		}
	}
}

func isBinary(list *value.Value) bool {
	return !slices.ContainsFunc(list.Items, func(item *value.Value) bool { return item.Text != "0" && item.Text != "1" })
}

// places returns what a sample marks, as [membersOf] does; of flags, the indices that are set.
func (s *sample) places() (members []*value.Value, single bool) {
	if !s.isReadAsFlags {
		return membersOf(s.value)
	}
	for i, flag := range s.value.First(wire.MaxItems) {
		if flag.Text == "1" {
			members = append(members, integer(i))
		}
	}
	return members, false
}
