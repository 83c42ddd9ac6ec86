package draw

import (
	"fmt"
	"slices"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/layout"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
	"example.com/pulgo.git/internal/wording"
)

// A sample is the value of one item in one frame, and what is drawn of it.
type sample struct {
	trace.Item
	marker   *trace.Marker
	value    *value.Value
	frame    []*sample // all of its frame's, and so itself too
	style    style
	shape    int       // of its pin
	marks    []*sample // the frame's items that are `in` it; on a grid, its points too
	overlays []*sample // those that are `on` it

	// What its own drawer finds.
	picture trace.Picture
	layout  *layout.Layout

	// What the drawer of the item that it marks finds.
	pin           *trace.Pin
	grid          *sample // on which it marks cells, if any; the last of several
	isReadAsEdges bool    // it might have been something else
	isReadAsPoint bool    // it is a list that has two or three numbers all through the run
	isReadAsFlags bool    // it is a list, or a grid like its target, that has only 0s and 1s all through the run
	isReadAsItems bool    // it is an item of its target, or a list of such, and no index
	isReadByPart  bool    // it is a tuple, or a queue of such, in which the part [trace.Usage.TargetIndex] is a vertex
	isLikeItsGrid bool    // it is a grid of integers with the sides of its target, all through the run
	outside       int     // how many of its places are not in that picture
}

// A track is the samples of one variable, in order: those with one label, hint and style, from any marker.
type track []*sample

func samplesOf(m *trace.Marker, values []*value.Value, shapes map[string]int) (frame []*sample) {
	for i, item := range m.Items {
		frame = append(frame, &sample{Item: item, marker: m, value: values[m.Gaps()+i], shape: shapes[item.Label]})
	}
	for _, s := range frame {
		s.frame = frame
		switch s.Role {
		case trace.In:
			frame[s.Target].marks = append(frame[s.Target].marks, s)
		case trace.On:
			frame[s.Target].overlays = append(frame[s.Target].overlays, s)
		}
	}
	for _, s := range frame {
		s.style = styleOf(s)
	}
	return frame
}

var stylesByLook = map[trace.Look]style{
	trace.AsGraph: graphStyle, trace.AsUndirected: graphStyle, trace.AsTree: treeStyle, trace.AsHeap: heapStyle,
	trace.AsPoints: pointsStyle, trace.AsText: textStyle, trace.AsRow: rowStyle,
}

// styleOf goes by the hint, and else by the type.
func styleOf(s *sample) style {
	t := s.value.Type
	if hinted, ok := stylesByLook[s.As]; ok {
		return hinted
	}
	isMarked := len(s.marks) > 0
	marksAVertex := s.Role == trace.In && s.frame[s.Target].As.HasVertices()
	hasPlaces := t.IsCollection() && isMarked
	mayBePoints := isPoint(t) || t.IsList() && isPoint(t.Elem) || t.IsSet && isPoint(t.Key)
	switch {
	case s.As == trace.AsTable:
		return tableStyleOf(t)
	case t.IsHeap && marksAVertex && contentOf(s.value).Type.IsList():
		return rowStyle
	case s.IsTuple, s.Role == trace.On && !isMarked, marksAVertex && !t.IsCollection():
		return textStyle
	case t.Is(wire.String) && isMarked:
		return rowStyle
	case !s.value.Exists() && !hasPlaces:
		return textStyle
	case mayBePoints && !isMarked && !marksAVertex:
		return pointsStyle
	case (t.IsSet || t.IsTuple) && !isMarked:
		return textStyle
	case t.IsList() && t.Elem.Is(wire.String):
		return stringsStyle
	case t.IsList() && marksAVertex:
		return rowStyle
	case s.hasLayers():
		return layersStyle
	case t.IsCollection(), t.Is(wire.Struct):
		return tableStyleOf(t)
	}
	return textStyle
}

func tableStyleOf(t *value.Type) style {
	switch {
	case t.Is(wire.Map, wire.Struct):
		return fieldsStyle
	case t.IsList() && (t.Elem.IsList() || t.Elem.Is(wire.String)):
		return gridStyle
	}
	return rowStyle
}

func tracksOf(samples []*sample) []track {
	type variable struct {
		label string
		hint  trace.Hint
		style style
		twin  int
	}
	return tracksBy(samples, func(s *sample) variable { return variable{s.Label, s.Hint, s.style, s.twin()} })
}

// twin returns how many items before it in its frame have its label and style, as in `u in adj, u in dist`.
func (s *sample) twin() (count int) {
	for _, earlier := range s.frame[:max(0, slices.Index(s.frame, s))] {
		if earlier.Label == s.Label && earlier.style == s.style {
			count++
		}
	}
	return count
}

func tracksByLabel(samples []*sample) []track {
	return tracksBy(samples, func(s *sample) string { return s.Label })
}

// where returns the samples of which something holds. It and [tracksBy] stand in for package lo, which the browser lacks.
func where(samples []*sample, holds func(*sample) bool) []*sample {
	return slices.DeleteFunc(slices.Clone(samples), func(s *sample) bool { return !holds(s) })
}

func tracksBy[Key comparable](samples track, keyOf func(*sample) Key) []track {
	return value.GroupBy(samples, keyOf)
}

// pinShapeCount is how many shapes templates/builtin/css/player.css has.
const pinShapeCount = 4

// pinShapes gives each item that is `in` another one shape for all markers: the first that its marker has free.
func pinShapes(markers []trace.Marker) map[string]int {
	shapes := map[string]int{}
	for _, m := range markers {
		var taken []int
		var unshaped []string
		for _, item := range m.Items {
			shape, ok := shapes[item.Label]
			if ok {
				taken = append(taken, shape)
			} else if item.Role == trace.In && !slices.Contains(unshaped, item.Label) {
				unshaped = append(unshaped, item.Label)
			}
		}
		for _, label := range unshaped {
			shapes[label] = firstFree(taken)
			taken = append(taken, shapes[label])
		}
	}
	return shapes
}

func firstFree(taken []int) int {
	for shape := range pinShapeCount {
		if !slices.Contains(taken, shape) {
			return shape
		}
	}
	return len(taken) % pinShapeCount
}

// pinOn gives a sample its pin, as one of the marks of another. A loose point takes a shape that is free there.
func (s *sample) pinOn(target *sample, single bool) trace.Pin {
	if s.pin == nil && s.Role == "" {
		var taken []int
		for _, other := range target.marks {
			if other.pin != nil {
				taken = append(taken, other.pin.Shape)
			}
		}
		s.shape = firstFree(taken)
	}
	s.pin = &trace.Pin{Shape: s.shape, Single: single}
	return *s.pin
}

// finished returns the picture, with what other drawers have found out about it.
func (s *sample) finished(layoutNumber int) trace.Picture {
	s.picture.Pin = s.pin
	if s.picture.Diagram != nil {
		s.picture.Diagram.Layout = layoutNumber
	}
	nilWouldLookEmpty := s.style != textStyle && !isNode(s.value.Type)
	if s.value.Nil && nilWouldLookEmpty {
		s.note("%s", s.value)
	}
	if s.isReadAsEdges {
		s.note("간선으로 읽음")
	}
	if s.isReadByPart {
		s.note("[%d] 자리를 정점으로 읽음", s.vertexPart())
	}
	switch {
	case s.outside == 0 || s.Role != trace.In:
	case s.pin.Single:
		s.note("그린 범위 밖")
	default:
		s.note("%s개는 그린 범위 밖", wording.Grouped(s.outside))
	}
	return s.picture
}

// note adds to what the picture tells the reader.
func (s *sample) note(format string, args ...any) {
	if s.picture.Note != "" {
		s.picture.Note += " · "
	}
	s.picture.Note += fmt.Sprintf(format, args...)
}
