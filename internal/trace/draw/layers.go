package draw

import (
	"fmt"
	"slices"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
	"example.com/pulgo.git/internal/wording"
)

// maxLayers is how many a list of three dimensions shows.
const maxLayers = 16

// hasLayers reports whether a value is a grid for each of its items.
func (s *sample) hasLayers() bool {
	t := s.value.Type
	if dimensionsOf(t) == 2 && t.Elem.Elem.Is(wire.String) { // its strings may be rows, or else words
		return !hasOnlyLetters(s.value) && slices.ContainsFunc(s.frame, (*sample).isPointInSpace)
	}
	if dimensionsOf(t) < 3 {
		return false
	}
	// The last index of visited[r][c][2], or of adj[u][i][2], is no column.
	const few = 4
	hasFew := func(list *value.Type) bool { return list.Is(wire.Array) && list.Len <= few }
	endsInFew := hasFew(t.Elem.Elem) && !hasFew(t.Elem)
	return !endsInFew && !s.isMarkedAsGridOfPairs() && !slices.ContainsFunc(s.frame, (*sample).isCellWithAState)
}

// isCellWithAState reports whether the program indexes by a point's row and column, and then by something else.
func (s *sample) isCellWithAState() bool {
	cell, inSpace := coordinateFields(s.pointType()), s.indexedBy(3)
	return cell != nil && inSpace != nil && !slices.Contains(cell, inSpace[2])
}

// isMarkedAsGridOfPairs finds the same among slices, where it takes a mark of fewer than three indices to tell.
func (s *sample) isMarkedAsGridOfPairs() bool {
	middle, last := 0, 0
	for _, layer := range s.value.Items {
		middle = max(middle, layer.Len)
		for _, row := range layer.Items {
			last = max(last, row.Len)
		}
	}
	return last == 2 && middle > last && s.marks != nil && !slices.ContainsFunc(s.frame, (*sample).isPointInSpace)
}

// isPointInSpace reports whether a value is a point with three indices, or a list of such.
func (s *sample) isPointInSpace() bool {
	isTriple := s.IsTuple && s.Role == trace.In && s.value.Len == 3
	return isTriple || s.As == "" && s.indexedBy(3) != nil
}

// drawLayers draws a list of three dimensions. Its layers are parts, which are cropped and coloured alike.
func drawLayers(t track) error {
	var used reach
	cells := make([][]markedCell, len(t))
	for i, s := range t {
		var err error
		cells[i], err = s.markedCells()
		if err != nil {
			return err
		}
		used.addValues(s.value)
		for _, cell := range cells[i] {
			used.addMark(s.value, cell.layer, maxLayers)
		}
	}
	layers := make([]track, len(t))
	var marks [][]trace.Mark
	for i, s := range t {
		layers[i] = s.layers(used)
		marks = append(marks, s.marksByLayer(cells[i], len(layers[i]))...)
	}
	slices.Concat(layers...).fillGrids(marks)
	for i, s := range t {
		s.picture = trace.Picture{Kind: trace.Fields}
		for index, layer := range layers[i] {
			if i > 0 && index < len(layers[i-1]) {
				markChangedGrid(&layer.picture, layers[i-1][index].picture)
			}
			layer.picture.Label = layer.Label
			s.picture.Parts = append(s.picture.Parts, layer.picture)
		}
		s.noteCrop(used)
	}
	return nil
}

func (s *sample) layers(used reach) (layers track) {
	for i, grid := range s.value.First(min(used.within(s.value), maxLayers)) {
		item := trace.Item{Label: fmt.Sprintf("%s[%d]", s.Label, i)}
		layers = append(layers, &sample{Item: item, value: grid, marks: s.marks})
	}
	return layers
}

// marksByLayer counts a mark on a layer that is not shown as outside.
func (s *sample) marksByLayer(cells []markedCell, layers int) [][]trace.Mark {
	marks := make([][]trace.Mark, layers)
	for _, cell := range cells {
		if cell.layer < 0 || cell.layer >= layers {
			s.countOutside(cell.Mark)
			continue
		}
		marks[cell.layer] = append(marks[cell.layer], cell.Mark)
	}
	return marks
}

// noteCrop says once what all the layers leave out.
func (s *sample) noteCrop(used reach) {
	layers, wanted := s.picture.Parts, used.within(s.value)
	if len(layers) == 0 {
		s.picture.Text = nothing
		return
	}
	if wanted < s.value.Len {
		s.note("%s층 중 쓰인 층", wording.Grouped(s.value.Len))
	}
	if len(layers) < wanted {
		s.note("%s층이 더 있음", wording.Grouped(wanted-len(layers)))
	}
	if layers[0].Note != "" {
		s.note("%s", layers[0].Note)
	}
	for i := range layers {
		layers[i].Note = ""
	}
}
