package draw

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// A point is a cell of a grid.
type point struct {
	row, column int
	more        string // its other fields, such as "cost:3"
}

// coordinateNames has the names of a row and a column that make a struct a point.
var coordinateNames = [][2]string{{"r", "c"}, {"row", "col"}, {"row", "column"}, {"i", "j"}, {"y", "x"}}

// coordinateFields returns the fields of a struct that are named like a row and a column. Of x and y, which people
// use both ways, the row is the one that the program indexes with first, or else the one that the struct has first.
func coordinateFields(t *value.Type, rowName string) (row, column int, ok bool) {
	isIntField := func(field int) bool { return field >= 0 && t.Fields[field].Type.Is(wire.Int) }
	for _, names := range coordinateNames {
		isInSpace := names[0] == "y" && t.FieldNamed("z") >= 0
		row, column = t.FieldNamed(names[0]), t.FieldNamed(names[1])
		if isInSpace || !isIntField(row) || !isIntField(column) {
			continue
		}
		xIsRow := rowName == "x" || rowName == "" && column < row
		if names[0] == "y" && xIsRow {
			return column, row, true
		}
		return row, column, true
	}
	return 0, 0, false
}

// isPoint reports whether a type is a point without a hint.
func isPoint(t *value.Type) bool {
	_, _, hasCoordinates := coordinateFields(t, "")
	return hasCoordinates || isPair(t)
}

func isPair(t *value.Type) bool { return t.Is(wire.Array) && t.Len == 2 && t.Elem.Is(wire.Int) }

// pointOf reads a struct by its names, and else any struct or list by its first two integers.
func pointOf(v *value.Value, rowName string) (p point, ok bool) {
	rowAt, columnAt, isNamed := coordinateFields(v.Type, rowName)
	if !isNamed {
		rowAt, columnAt = 0, 1
	}
	row, hasRow := v.At(rowAt).Int()
	column, hasColumn := v.At(columnAt).Int()
	if !hasRow || !hasColumn || v.Type.Is(wire.Map) {
		return p, false
	}
	var more []string
	for i, item := range v.Items {
		switch {
		case i == rowAt || i == columnAt:
		case v.Type.Is(wire.Struct):
			more = append(more, v.Type.Fields[i].Name+":"+item.String())
		default:
			more = append(more, item.String())
		}
	}
	return point{row, column, strings.Join(more, " ")}, true
}

// points returns the one point that a sample is, or those in its list or among its keys. It leaves out nil pointers.
func (s *sample) points() (points []point, single bool, err error) {
	t := s.value.Type
	members, single := membersOf(s.value)
	if t.IsList() && t.Elem.Is(wire.Int) {
		members, single = []*value.Value{s.value}, true
	}
	for _, member := range members {
		p, ok := pointOf(member, s.marker.RowName)
		if !ok {
			return nil, false, s.misfit("a point is two integers, a row and a column, and %s of type %s is none; "+
				"give it `(r, c)`, a struct or an array that starts with them, or a list of such", member, member.Type)
		}
		points = append(points, p)
	}
	return points, single, nil
}

func drawPoints(t track) error {
	for _, s := range t {
		if len(s.marks) > 0 {
			return s.marks[0].misfit("`%s` is drawn as points, which have no places; draw it `as table`", s.Label)
		}
		points, single, err := s.points()
		if err != nil {
			return err
		}
		s.picture = trace.Picture{Kind: trace.Points, Text: spellPoints(points), Cut: s.value.IsCut()}
		if single && len(points) == 1 {
			s.picture.Kind = trace.Point
		}
		for _, p := range points {
			s.picture.Points = append(s.picture.Points, [2]int{p.row, p.column})
		}
		s.noteWhichIsTheRow()
	}
	t.markChangedTexts()
	return nil
}

func (s *sample) noteWhichIsTheRow() {
	t := s.value.Type
	if t.IsList() {
		t = t.Elem
	}
	row, column, ok := coordinateFields(t, s.marker.RowName)
	if ok && slices.Contains([]int{row, column}, t.FieldNamed("x")) {
		s.note("(%s, %s) = (행, 열)", t.Fields[row].Name, t.Fields[column].Name)
	}
}

func spellPoints(points []point) string {
	const many, firstFew = 12, 8
	var texts []string
	for _, p := range points {
		texts = append(texts, strings.TrimSpace(fmt.Sprintf("(%d, %d) %s", p.row, p.column, p.more)))
	}
	switch {
	case len(texts) == 0:
		return nothing
	case len(texts) > many:
		return fmt.Sprintf("%d개: %s …", len(texts), strings.Join(texts[:firstFew], " "))
	}
	return strings.Join(texts, " ")
}
