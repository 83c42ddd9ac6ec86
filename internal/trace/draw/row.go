package draw

import (
	"slices"
	"unicode/utf8"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
	"example.com/pulgo.git/internal/wording"
)

// drawRow draws a list, or a string, with one column for each item.
func drawRow(t track) error {
	var used reach
	places := make([][]trace.Mark, len(t))
	for i, s := range t {
		list := contentOf(s.value)
		if !list.Type.IsList() && !list.Type.Is(wire.String) {
			return s.misfit("a row takes a list or a string, and this is %s; remove the hint", s.value.Type)
		}
		var err error
		places[i], err = s.columnMarks()
		if err != nil {
			return err
		}
		used.addValues(list)
		for _, mark := range places[i] {
			used.addMark(list, mark.Column, wire.MaxItems)
		}
	}
	for i, s := range t {
		s.fillRow(used)
		s.addWindow(places[i])
		s.addMarks(places[i])
	}
	t.setScale()
	t.findSymbols()
	t.markChangedRows()
	return nil
}

func (s *sample) fillRow(used reach) {
	list := contentOf(s.value)
	p := &s.picture
	*p = trace.Picture{Kind: trace.Row, Cells: [][]string{{}}}
	if list.Type.Is(wire.String) {
		p.Cell, p.Cells[0], p.Cut = trace.SymbolCell, indexedLetters(list), list.IsCut()
		return
	}
	wanted := used.within(list)
	items := list.First(min(wanted, wire.MaxItems))
	p.Cell, p.Cut = cellTypeOf(list.Type.Elem), len(items) < wanted
	if wanted < list.Len && !p.Cut {
		s.note("%s칸 중 앞 %d칸, 나머지는 모두 %s", wording.Grouped(list.Len), wanted, list.At(list.Len-1))
	}
	if fields := list.Type.Elem.Fields; len(fields) > 0 && !isNode(list.Type.Elem) {
		p.Names, p.Cells = fieldRows(fields, items)
		return
	}
	for _, item := range items {
		if isNode(item.Type) {
			p.Cells[0] = append(p.Cells[0], briefly(item))
		} else {
			p.Cells[0] = append(p.Cells[0], item.String())
		}
	}
}

// indexedLetters gives a cell for each of a string's indices, which may count bytes. A character stands at its first.
func indexedLetters(text *value.Value) []string {
	cells := []string{}
	for _, c := range text.Text {
		cells = append(cells, value.Character(c))
		cells = append(cells, make([]string, text.Type.Width(c)-1)...)
	}
	return cells
}

// lettersOf gives a cell for each character.
func lettersOf(text string) []string {
	cells := make([]string, 0, utf8.RuneCountInString(text))
	for _, c := range text {
		cells = append(cells, value.Character(c))
	}
	return cells
}

// fieldRows gives a list of structs a row for each field.
func fieldRows(fields []value.Field, items []*value.Value) (names []string, rows [][]string) {
	for f, field := range fields {
		row := []string{}
		for _, item := range items {
			if item.Exists() {
				item = item.Items[f]
			}
			row = append(row, item.String())
		}
		names = append(names, field.Name)
		rows = append(rows, row)
	}
	return names, rows
}

// columnMarks returns the columns that a row's marks name, whether it has them or not.
func (s *sample) columnMarks() (marks []trace.Mark, err error) {
	for _, mark := range s.marks {
		if mark.Role != trace.In {
			continue // a loose point, which a list of strings gets in case it is a board
		}
		members, single := mark.places()
		if mark.value.Place != 0 && contentOf(s.value).Type.IsLinked { // an element of a linked list marks itself
			members, single = []*value.Value{integer(mark.value.Place - 1)}, true
		}
		pin := mark.pinOn(s, single)
		for _, member := range members {
			if field, ok := vertexField(member.Type); ok && !isPoint(member.Type) {
				member = member.Items[field]
			}
			index, ok := member.Int()
			if !ok {
				return nil, mark.misfit("an index of `%s` is an integer, and this has %s; mark it with one, or a list of them",
					s.Label, member.Type)
			}
			marks = append(marks, trace.Mark{Pin: pin, Row: trace.Whole, Column: asMarked(index), Name: mark.Label})
		}
	}
	return marks, nil
}

// asMarked keeps the index -1 from being taken for [trace.Whole].
func asMarked(index int) int {
	if index < 0 {
		return trace.Whole - 1
	}
	return index
}

// addMarks adds the marks that lie in the picture, and counts each other one as outside.
func (s *sample) addMarks(marks []trace.Mark) {
	cells := s.picture.Cells
	has := func(index, count int) bool { return index == trace.Whole || 0 <= index && index < count }
	for _, mark := range marks {
		if has(mark.Row, len(cells)) && len(cells) > 0 && has(mark.Column, len(cells[max(0, mark.Row)])) {
			s.picture.Marks = append(s.picture.Marks, mark)
			continue
		}
		s.countOutside(mark)
	}
}

func (s *sample) countOutside(mark trace.Mark) {
	s.marks[slices.IndexFunc(s.marks, func(m *sample) bool { return m.Label == mark.Name })].outside++
}

// addWindow spans the cells from the first pointer to the furthest, unless the first has passed another.
func (s *sample) addWindow(marks []trace.Mark) {
	var pointers []int
	for _, mark := range marks {
		isOfATuple := slices.ContainsFunc(s.marks, func(m *sample) bool { return m.IsTuple && m.Label == mark.Name })
		if mark.Single || isOfATuple {
			pointers = append(pointers, mark.Column)
		}
	}
	if len(pointers) < 2 || pointers[0] != slices.Min(pointers) {
		return
	}
	first, last := max(0, pointers[0]), min(slices.Max(pointers), len(s.picture.Cells[0])-1)
	if first <= last {
		s.picture.Window = &[2]int{first, last}
	}
}

// markChangedRows takes a list whose length varies for a queue, a stack or a heap: it lists what has left.
func (t track) markChangedRows() {
	varies := !t.keepsLength()
	for i := 1; i < len(t); i++ {
		now, before := &t[i].picture, t[i-1].picture
		if !varies || now.Cut {
			markChangedCells(now, before.Cells)
			continue
		}
		was, is := columnsOf(before), columnsOf(*now)
		now.Gone = without(was, is)
		taken := takenFromFront(was, is)
		var moved [][]string
		for _, row := range before.Cells {
			moved = append(moved, row[taken:])
		}
		markChangedCells(now, moved)
	}
}

// takenFromFront returns how many items a queue has lost if all the others have only moved up, and else 0.
func takenFromFront(was, is []string) int {
	for taken := range was {
		kept := was[taken:]
		if len(kept) <= len(is) && slices.Equal(kept, is[:len(kept)]) {
			return taken
		}
	}
	return 0
}
