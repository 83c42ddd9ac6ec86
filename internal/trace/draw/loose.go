package draw

import (
	"slices"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/wire"
)

// A loose point is one that is `in` nothing. Its type only says that it may be a
// cell: [2]int is a weight and a value too. This file looks for what else speaks for that.

// layLoosePoints gives each point its grids, and draws what has none as a plain table.
func layLoosePoints(samples []*sample) {
	for _, s := range samples {
		if s.Role == trace.In && s.frame[s.Target].takesPoints() && !s.isReadAsItems {
			s.grid = s.frame[s.Target]
		}
	}
	styleAsPoints(where(samples, (*sample).provesToBePoints)) // first, or a queue of slices would take loose points as a grid
	for _, t := range tracksByLabel(where(samples, (*sample).isLoosePoint)) {
		if slices.ContainsFunc(t, (*sample).lacksACoordinate) {
			styleAsTables(t)
		} else {
			t.layOnGrids()
		}
	}
	styleAsPoints(where(samples, (*sample).provesToBePoints)) // the loose ones that have found a grid
	styleAsTables(where(samples, (*sample).isPlainTable))
}

func styleAsPoints(samples []*sample) {
	for _, s := range samples {
		s.style = pointsStyle
	}
}

func styleAsTables(samples []*sample) {
	for _, s := range samples {
		s.style = tableStyleOf(s.value.Type)
	}
}

func (t track) layOnGrids() {
	isData := t[0].holdsPoints()
	if t.changes() {
		isData = t[0].isNeverAnIndex()
	}
	lacking := t.gridsThatLackIt()
	for _, s := range t {
		for _, grid := range where(s.frame, (*sample).takesPoints) {
			isLikely := !isData && !lacking[grid.Label] && s.mayLieOn(grid)
			if s.isStatedPoints() || isLikely {
				grid.marks = append(grid.marks, s)
				s.grid = grid
			}
		}
	}
}

// lacksACoordinate reports whether what only looks like a point has nil or an infinity for one, as Python's (inf, -1) does.
func (s *sample) lacksACoordinate() bool {
	_, _, err := s.points(s.ownAxes())
	return err != nil && s.style == pointsStyle && !s.isStatedPoints()
}

func (s *sample) isLoosePoint() bool {
	isStructInSpace := s.pointType().Is(wire.Struct) && s.isPointInSpace()
	return s.Role == "" && (s.style == pointsStyle || isStructInSpace)
}

func (s *sample) takesPoints() bool {
	return s.style == gridStyle || s.style == layersStyle || s.style == stringsStyle
}

func (s *sample) holdsPoints() bool { return s.pointType() != s.value.Type }

func (t track) changes() bool {
	partsOf := func(s *sample) []string { return spellAll(slices.Concat(s.value.Keys, s.value.Items)) }
	first := partsOf(t[0])
	return slices.ContainsFunc(t, func(s *sample) bool { return !slices.Equal(partsOf(s), first) })
}

// isNeverAnIndex reports whether the program indexes grids, but not by a pair's or an {x, y}'s parts.
func (s *sample) isNeverAnIndex() bool {
	t := s.pointType()
	usesTwoParts := func(parts []int) bool {
		return len(slices.DeleteFunc(parts, func(part int) bool { return part < 0 })) > 1
	}
	return (t.IsList() || hasXAndY(t)) && len(s.Indexings) > 0 && !slices.ContainsFunc(s.indexings(), usesTwoParts)
}

func (s *sample) mayLieOn(grid *sample) bool {
	isMarked := slices.ContainsFunc(grid.marks, func(mark *sample) bool { return mark.Role == trace.In })
	inSpace := s.indexedBy(3)
	switch {
	case isMarked || grid == s:
		return false
	case dimensionsOf(grid.value.Type) > 2 && inSpace != nil:
		return true
	case grid.style == layersStyle:
		return inSpace != nil
	}
	hasALayer := inSpace != nil && !slices.Contains(coordinateFields(s.pointType()), inSpace[0])
	return s.style == pointsStyle && (!hasALayer || s.indexedBy(2) != nil)
}

// gridsThatLackIt returns the labels of the grids that one of the points lies outside of.
// What is surely a point may leave the board, so for that it counts only if another grid has it.
func (t track) gridsThatLackIt() map[string]bool {
	lacking := map[string]bool{}
	for _, s := range t {
		grids := where(s.frame, func(grid *sample) bool { return grid.takesPoints() && s.mayLieOn(grid) })
		holding := where(grids, s.liesWithin)
		isSurelyAPoint := s.pointType().Is(wire.Struct) || s.indexedBy(2) != nil
		if isSurelyAPoint && len(holding) == 0 {
			continue
		}
		for _, grid := range grids {
			if !slices.Contains(holding, grid) {
				lacking[grid.Label] = true
			}
		}
	}
	return lacking
}

// liesWithin allows a step over the edge, which a search takes before it looks.
func (s *sample) liesWithin(grid *sample) bool {
	points, _, _ := s.points(s.axesOn(grid)) // the grid's drawer reports what is no point
	widest := 0
	for _, row := range grid.value.Items {
		widest = max(widest, row.Len)
	}
	return !slices.ContainsFunc(points, func(p point) bool {
		return min(p.at[0], p.at[1]) < -1 || p.at[0] > grid.value.Len || p.at[1] > widest
	})
}

// provesToBePoints reports whether what its type left open, as Java's int[] or a struct {x, y, z}, marks cells of a grid.
func (s *sample) provesToBePoints() bool {
	switch {
	case s.grid == nil || s.As != "" || s.marks != nil || s.style == textStyle:
		return false
	case s.isReadAsFlags || s.isLikeItsGrid:
		return false
	case s.pointType().Is(wire.Struct):
		return s.grid.style == layersStyle && s.axesOn(s.grid) != nil
	case s.holdsPoints():
		return isIntegers(s.pointType())
	}
	return s.isReadAsPoint && s.grid.style != stringsStyle // on words, it may be two indices
}

// isPlainTable reports whether what may have been points lies on no grid, and would mislead as "(1, 2)".
func (s *sample) isPlainTable() bool {
	if s.style != pointsStyle || s.grid != nil || s.isStatedPoints() {
		return false
	}
	t := s.pointType()
	isBesideAGrid := slices.ContainsFunc(s.frame, func(other *sample) bool { return other != s && other.takesPoints() })
	isListOfPairs := !t.Is(wire.Struct) && s.holdsPoints()
	return hasXAndY(t) || isListOfPairs && isBesideAGrid
}
