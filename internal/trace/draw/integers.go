package draw

import (
	"slices"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// readListsOfIntegers tells, for each that is `in` another item, whether it is a list of places, such as
// a queue; or one point, as []int{r, c} is; or a flag for each place. One frame can't tell, but the whole run can.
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
