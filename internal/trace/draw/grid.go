package draw

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// drawGrid draws a list of lists, or of strings.
func drawGrid(t track) error {
	var rows, columns reach
	places := make([][]trace.Mark, len(t))
	for i, s := range t {
		var err error
		places[i], err = s.cellMarks()
		if err != nil {
			return err
		}
		rows.addValues(s.value)
		for _, row := range s.value.Items {
			columns.addValues(row)
		}
		for _, mark := range places[i] {
			if row := s.value.At(mark.Row); row != nil {
				rows.addMark(s.value, mark.Row, maxSide)
				columns.addMark(row, mark.Column, maxSide)
			}
		}
	}
	for i, s := range t {
		s.fillGrid(rows, columns)
		s.addMarks(places[i])
		if i > 0 {
			markChangedCells(&s.picture, t[i-1].picture.Cells)
			s.picture.Gone = lostCells(t[i-1].picture.Cells, s.picture.Cells)
		}
	}
	t.setScale()
	return nil
}

func (s *sample) fillGrid(rows, columns reach) {
	p := &s.picture
	*p = trace.Picture{Kind: trace.Grid, Cell: trace.SymbolCell}
	if rowType := s.value.Type.Elem; rowType.IsList() {
		p.Cell = cellTypeOf(rowType.Elem)
	}
	wantedRows := rows.within(s.value)
	isCropped := wantedRows < s.value.Len
	widest := 0
	for _, row := range s.value.First(min(wantedRows, maxSide)) {
		cells, wanted := cellsOf(row, columns)
		p.Cells = append(p.Cells, cells)
		p.Cut = p.Cut || len(cells) < wanted
		isCropped = isCropped || row.Type.IsList() && wanted < row.Len
		widest = max(widest, row.Len)
	}
	p.Cut = p.Cut || len(p.Cells) < wantedRows
	switch {
	case !isCropped:
	case isOversized(s.value.At(0)):
		s.note("%s×%s칸 중 쓰인 부분", thousands(s.value.Len), thousands(widest))
	default:
		s.note("%s행 중 쓰인 부분", thousands(s.value.Len))
	}
}

// cellsOf returns a row's cells, and how many it would have without any limit.
func cellsOf(row *value.Value, columns reach) (cells []string, wanted int) {
	if row.Type.Is(wire.String) {
		letters := lettersOf(row.Text)
		return letters[:min(len(letters), maxSide)], len(letters)
	}
	wanted = columns.within(row)
	return append([]string{}, spellAll(row.First(min(wanted, maxSide)))...), wanted
}

// lostCells returns what the rows that are shorter than before, or gone, have lost.
func lostCells(before, now [][]string) (lost []string) {
	for r, was := range before {
		var is []string
		if r < len(now) {
			is = now[r]
		}
		if len(is) < len(was) {
			lost = append(lost, fmt.Sprintf("%d행의 %s", r, strings.Join(without(was, is), " ")))
		}
	}
	return lost
}

// cellMarks returns the cells and rows that a grid's marks name, whether it has them or not.
func (s *sample) cellMarks() (marks []trace.Mark, err error) {
	for _, mark := range s.marks {
		points, single, err := mark.cellsMarked()
		if err != nil {
			return nil, err
		}
		pin := mark.pinOn(s, single)
		for _, p := range points {
			marks = append(marks, trace.Mark{Pin: pin, Row: p.row, Column: p.column, Name: mark.Label, Text: valuesIn(p.more)})
		}
	}
	return marks, nil
}

// valuesIn gives "3" for "cost:3".
func valuesIn(fields string) string {
	var values []string
	for field := range strings.FieldsSeq(fields) {
		values = append(values, field[strings.Index(field, ":")+1:])
	}
	return strings.Join(values, " ")
}

// cellsMarked reads a mark on a grid: points, a grid of booleans, or the index of a row, or a list of those.
func (s *sample) cellsMarked() (points []point, single bool, err error) {
	t := s.value.Type
	inRange := func(index int) int {
		if index < 0 {
			return beforeStart
		}
		return index
	}
	isPointInSlice := s.As == trace.AsPoints || s.isReadAsPoint
	namesRows := t.Is(wire.Int) || t.Is(wire.Vector) && t.Elem.Is(wire.Int) && !s.IsTuple && !isPointInSlice
	switch {
	case namesRows:
		rows, single := s.places()
		for _, row := range rows {
			index, _ := row.Int()
			points = append(points, point{row: inRange(index), column: trace.Whole})
		}
		return points, single, nil
	case t.IsList() && t.Elem.IsList() && t.Elem.Elem.Is(wire.Bool):
		return trueCells(s.value), false, nil
	case s.As != trace.AsPoints && hasOtherFields(t):
		return nil, false, s.misfit("the fields of %s are not named like a row and a column; "+
			"name them r and c, or write `%s as points in %s` if its first two are", t, s.Label, s.marker.Items[s.Target].Label)
	}
	points, single, err = s.points()
	for i, p := range points {
		points[i].row, points[i].column = inRange(p.row), inRange(p.column)
	}
	return points, single, err
}

// hasOtherFields reports whether a type is a struct that is no point, or a list of such.
func hasOtherFields(t *value.Type) bool {
	if t.IsList() {
		t = t.Elem
	}
	return t.Is(wire.Struct) && !isPoint(t) && !t.IsHeap
}

func trueCells(grid *value.Value) (points []point) {
	for r, row := range grid.First(maxSide) {
		for c, flag := range row.First(maxSide) {
			if !isFalse(flag) {
				points = append(points, point{row: r, column: c})
			}
		}
	}
	return points
}

// drawStrings draws a list of strings as a board if it looks like one, and else as words.
func drawStrings(t track) error {
	hasLoosePoints := func(s *sample) bool { return len(s.marks) > 0 && s.marks[0].Role == "" }
	isBoard := t.always(isRectangle) && (slices.ContainsFunc(t, hasLoosePoints) || slices.ContainsFunc(t, hasSymbols))
	if isBoard || slices.ContainsFunc(t, hasMarkedCell) {
		return drawGrid(t)
	}
	return drawRow(t)
}

func hasMarkedCell(s *sample) bool {
	return slices.ContainsFunc(s.marks, func(mark *sample) bool {
		return mark.Role == trace.In && (mark.IsTuple || mark.style == pointsStyle)
	})
}

// filledStrings leaves out the empty strings, as a board that counts from 1 or is still being read has some.
func filledStrings(list *value.Value) (texts []string) {
	for _, item := range list.Items {
		if item.Text != "" {
			texts = append(texts, item.Text)
		}
	}
	return texts
}

func isRectangle(list *value.Value) bool {
	texts := filledStrings(list)
	return !slices.ContainsFunc(texts, func(text string) bool {
		return utf8.RuneCountInString(text) != utf8.RuneCountInString(texts[0])
	})
}

// hasSymbols reports whether strings have signs such as # and ., or else a few capitals or digits over and over.
func hasSymbols(s *sample) bool {
	texts := filledStrings(s.value)
	if len(texts) == 0 || utf8.RuneCountInString(texts[0]) < 2 {
		return false
	}
	all := []rune(strings.Join(texts, ""))
	isSign := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune(" -_'", c)
	}
	isOfAWord := func(c rune) bool { return unicode.IsLetter(c) && !unicode.IsUpper(c) }
	distinct := len(slices.Compact(slices.Sorted(slices.Values(all))))
	isRepetitive := 2*distinct <= len(all)
	return slices.ContainsFunc(all, isSign) || isRepetitive && !slices.ContainsFunc(all, isOfAWord)
}
