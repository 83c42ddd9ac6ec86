package draw

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// This file reads the marks on a grid.

// A markedCell is a mark, and its layer if the grid has such.
type markedCell struct {
	trace.Mark
	layer int
}

// markedCells returns the cells and rows that a grid's marks name, whether it has them or not.
func (s *sample) markedCells() (cells []markedCell, err error) {
	for _, mark := range s.marks {
		points, single, err := mark.cellsOn(s)
		if err != nil {
			return nil, err
		}
		pin := mark.pinOn(s, single)
		for _, p := range points {
			cell := markedCell{Mark: trace.Mark{Pin: pin, Name: mark.Label, Text: valuesIn(p.more)}}
			if s.style == layersStyle {
				cell.layer, p.at = p.at[0], p.at[1:]
			}
			cell.Row, cell.Column = p.at[0], p.at[1]
			cells = append(cells, cell)
		}
	}
	return cells, nil
}

// valuesIn gives "3" for "cost:3".
func valuesIn(fields string) string {
	var values []string
	for field := range strings.FieldsSeq(fields) {
		values = append(values, field[strings.Index(field, ":")+1:])
	}
	return strings.Join(values, " ")
}

// cellsOn reads a mark on a grid: points, a grid of flags, or a first index, or a list of those.
func (s *sample) cellsOn(grid *sample) (points []point, single bool, err error) {
	t := s.value.Type
	dimensions := 2
	if grid.style == layersStyle {
		dimensions = 3
	}
	isPointInSlice := s.IsTuple || s.isStatedPoints() || s.isReadAsPoint
	isListOfIndices := t.Is(wire.Vector) && isIntegers(t) && !isPointInSlice
	isGridOfFlags := dimensionsOf(t) == dimensions && (s.isReadAsFlags || innermost(t, dimensions).Is(wire.Bool))
	switch {
	case s.isReadAsItems, t.Is(wire.Int), isListOfIndices:
		indices, single := s.places()
		for _, each := range indices {
			index, _ := each.Int()
			points = append(points, point{at: []int{asMarked(index), trace.Whole, trace.Whole}})
		}
		return points, single, nil
	case isGridOfFlags:
		return setCells(s.value, dimensions, nil), false, nil
	case s.isLikeItsGrid && !s.isStatedPoints():
		return nil, false, s.misfit("it has a number for each cell, and only a grid of flags marks cells; "+
			"remove `in %s` to draw it beside that", grid.Label)
	}
	axes := s.axesOn(grid)
	if axes == nil {
		return nil, false, s.unknownAxes(grid)
	}
	points, single, err = s.points(axes)
	for _, p := range points {
		for i, index := range p.at {
			p.at[i] = asMarked(index)
		}
	}
	return points, single, err
}

func (s *sample) unknownAxes(grid *sample) error {
	if grid.style == layersStyle {
		return s.misfit("nothing tells which fields of %s are the layer, the row and the column; "+
			"mark with `(h, r, c)`, or write `%s as points in %s` if its first three are", s.pointType(), s.Label, grid.Label)
	}
	return s.misfit("the fields of %s are not named like a row and a column; "+
		"name them r and c, or write `%s as points in %s` if its first two are", s.pointType(), s.Label, grid.Label)
}

func innermost(t *value.Type, dimensions int) *value.Type {
	for range dimensions {
		t = t.Elem
	}
	return t
}

// setCells returns the cells of a grid of flags that are set, each after some outer indices.
func setCells(flags *value.Value, dimensions int, outer []int) (points []point) {
	if dimensions == 0 && flags.Text != "false" && flags.Text != "0" {
		return []point{{at: outer}}
	}
	for i, part := range flags.First(maxSide) {
		points = append(points, setCells(part, dimensions-1, append(slices.Clone(outer), i))...)
	}
	return points
}
