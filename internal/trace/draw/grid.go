package draw

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
	"example.com/pulgo.git/internal/wording"
)

// drawGrid draws a list of lists, or of strings.
func drawGrid(t track) error {
	marks := make([][]trace.Mark, len(t))
	for i, s := range t {
		places, err := s.markedCells()
		if err != nil {
			return err
		}
		for _, place := range places {
			marks[i] = append(marks[i], place.Mark)
		}
	}
	t.fillGrids(marks)
	markChanges := markChangedGrid
	if t.isQueueOfRows() {
		markChanges = markChangedQueue
	}
	for i := 1; i < len(t); i++ {
		markChanges(&t[i].picture, t[i-1].picture)
	}
	return nil
}

// isQueueOfRows reports whether rows that are all as long come and go, as a queue's [r, c, dist] do.
func (t track) isQueueOfRows() bool {
	widths := map[int]bool{}
	for _, s := range t {
		for _, row := range s.picture.Cells {
			widths[len(row)] = true
		}
	}
	return len(widths) == 1 && !t.keepsLength() && !slices.ContainsFunc(t, func(s *sample) bool { return s.picture.Cut })
}

func markChangedQueue(now *trace.Picture, before trace.Picture) {
	spellRows := func(cells [][]string) (rows []string) {
		for _, row := range cells {
			rows = append(rows, "["+strings.Join(row, " ")+"]")
		}
		return rows
	}
	was, is := spellRows(before.Cells), spellRows(now.Cells)
	now.Gone = without(was, is)
	markChangedCells(now, before.Cells[takenFromFront(was, is):])
}

// fillGrids crops all the grids alike, and gives them one scale. marks has those of each.
func (t track) fillGrids(marks [][]trace.Mark) {
	var rows, columns reach
	for i, s := range t {
		rows.addValues(s.value)
		for _, row := range s.value.Items {
			columns.addValues(row)
		}
		for _, mark := range marks[i] {
			if row := s.value.At(mark.Row); row != nil {
				rows.addMark(s.value, mark.Row, maxSide)
				columns.addMark(row, mark.Column, maxSide)
			}
		}
	}
	for i, s := range t {
		s.fillGrid(rows, columns)
		s.addMarks(marks[i])
	}
	t.setScale()
	t.findSymbols()
}

func markChangedGrid(now *trace.Picture, before trace.Picture) {
	markChangedCells(now, before.Cells)
	now.Gone = lostCells(before.Cells, now.Cells)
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
		s.note("%s×%s칸 중 쓰인 부분", wording.Grouped(s.value.Len), wording.Grouped(widest))
	default:
		s.note("%s행 중 쓰인 부분", wording.Grouped(s.value.Len))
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
