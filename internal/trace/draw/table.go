package draw

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// This file has what rows and grids share.

// maxSide is the number of rows, and of columns, that a grid shows.
const maxSide = 50

func cellTypeOf(t *value.Type) trace.CellType {
	switch {
	case t.Is(wire.Char):
		return trace.SymbolCell
	case t.Is(wire.Bool):
		return trace.BoolCell
	case t.IsNumber():
		return trace.NumberCell
	}
	return trace.TextCell
}

// isOversized reports whether a list may have been made as large as the problem allows, whatever the case needs.
func isOversized(list *value.Value) bool {
	const smallArray = 16
	isLargeArray := list.Type.Is(wire.Array) && list.Len > smallArray
	isLongList := list.Type.IsList() && list.Len > maxSide
	return isLargeArray || isLongList
}

// A reach is how far into a roomy list a run gets, in any frame, with a value or with a mark.
type reach int

func (r *reach) addValues(list *value.Value) {
	if isOversized(list) {
		*r = max(*r, reach(list.Used()))
	}
}

// addMark ignores a mark that is out of range, or that no picture could reach.
func (r *reach) addMark(list *value.Value, index, most int) {
	if index < min(list.Len, most) {
		*r = max(*r, reach(index+1))
	}
}

// within returns how much of a list is worth showing.
func (r reach) within(list *value.Value) int {
	if isOversized(list) {
		return min(list.Len, max(1, int(r)))
	}
	return list.Len
}

// setScale gives each picture the largest number of all, so that a colour means the same in every frame.
func (t track) setScale() {
	const huge = 9e8 // an infinity with something added would flatten the scale
	top := 1.0
	for _, s := range t {
		for _, text := range slices.Concat(s.picture.Cells...) {
			number, err := strconv.ParseFloat(text, 64)
			if s.picture.Cell == trace.NumberCell && err == nil && number < huge {
				top = max(top, number)
			}
		}
	}
	for _, s := range t {
		if s.picture.Cell == trace.NumberCell {
			s.picture.Top = top
		}
	}
}

// findSymbols takes strings for characters if each is one all through the run, as in Python's list("#.#").
func (t track) findSymbols() {
	holdsOther := func(s *sample) bool { return s.picture.Cell != trace.TextCell || !hasOnlyLetters(s.value) }
	if slices.ContainsFunc(t, holdsOther) || t.always(isEmpty) {
		return
	}
	for _, s := range t {
		s.picture.Cell = trace.SymbolCell
	}
}

func isEmpty(v *value.Value) bool { return v.Len == 0 }

func hasOnlyLetters(v *value.Value) bool {
	if v.Type.IsList() {
		return !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !hasOnlyLetters(item) })
	}
	return v.Type.IsPlain() && utf8.RuneCountInString(v.String()) <= 1
}

// without returns the texts that are left when each of some others has been taken out once.
func without(texts, others []string) (left []string) {
	counts := map[string]int{}
	for _, text := range others {
		counts[text]++
	}
	for _, text := range texts {
		counts[text]--
		if counts[text] < 0 {
			left = append(left, text)
		}
	}
	return left
}

// markChangedCells marks the cells that differ from those above the same indices before.
func markChangedCells(now *trace.Picture, before [][]string) {
	for r, row := range now.Cells {
		for c, text := range row {
			isAsBefore := r < len(before) && c < len(before[r]) && before[r][c] == text
			if !isAsBefore {
				now.Changes = append(now.Changes, [2]int{r, c})
			}
		}
	}
}

// columnsOf spells each column of a row's picture, which is one item.
func columnsOf(p trace.Picture) []string {
	columns := make([]string, len(p.Cells[0]))
	for c := range columns {
		var texts []string
		for _, row := range p.Cells {
			texts = append(texts, row[c])
		}
		columns[c] = strings.Join(texts, ", ")
	}
	return columns
}
