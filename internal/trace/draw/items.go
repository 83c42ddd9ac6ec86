package draw

import (
	"slices"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// readItems finds the marks that mean items of a row or rows of a grid, as `word in words` does. A
// list of numbers might be a cell of that grid too, so it has to equal one of the rows all through the run.
func readItems(samples []*sample) {
	for _, t := range tracksBy(where(samples, (*sample).hasTypeOfItems), (*sample).typedItem) {
		areAllThere := !slices.ContainsFunc(t, (*sample).hasMissingItem)
		for _, s := range t {
			s.isReadAsItems = areAllThere || s.pointType().Is(wire.Struct, wire.String)
		}
	}
}

func (s *sample) hasMissingItem() bool {
	indices, _ := s.indicesOfItems()
	return slices.ContainsFunc(indices, func(index *value.Value) bool { return index.Text == "-1" })
}

func (s *sample) hasTypeOfItems() bool {
	if s.Role != trace.In || s.IsTuple || s.isStatedPoints() || s.value.Place != 0 {
		return false
	}
	target := s.frame[s.Target]
	hasItems := slices.Contains([]style{rowStyle, gridStyle, stringsStyle, heapStyle}, target.style)
	list := contentOf(target.value).Type
	if !hasItems || !list.IsList() {
		return false
	}
	mayBeIndex := !list.Elem.Is(wire.Struct, wire.String) && !list.Elem.IsList()
	return !mayBeIndex && (s.isOneItem() || list.Elem == s.pointType())
}

func (s *sample) isOneItem() bool {
	return s.value.Type == contentOf(s.frame[s.Target].value).Type.Elem
}

// indicesOfItems returns the index in its target of each item that a sample is or holds; -1 for one that is not there.
func (s *sample) indicesOfItems() (indices []*value.Value, single bool) {
	items, single := membersOf(s.value)
	if s.isOneItem() && s.value.Exists() {
		items, single = []*value.Value{s.value}, true
	}
	list := contentOf(s.frame[s.Target].value).First(wire.MaxItems)
	for _, item := range items {
		isIt := func(other *value.Value) bool { return other.Node == item.Node && other.String() == item.String() }
		first := slices.IndexFunc(list, isIt)
		indices = append(indices, integer(first))
		for i := first + 1; i < len(list); i++ { // equal ones can't be told apart
			if isIt(list[i]) {
				indices = append(indices, integer(i))
			}
		}
	}
	return indices, single
}
