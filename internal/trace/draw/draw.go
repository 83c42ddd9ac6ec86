// Package draw turns the values that a run recorded into pictures.
//
// It looks at a variable through the whole run before it draws any frame of it, so what it guesses, the
// part that it shows, its colour scale and its layout hold for all frames. Where it chooses between
// readings, the picture's note says which; where a hint does not fit, it draws nothing and reports that.
package draw

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/layout"
	"example.com/pulgo.git/internal/trace/value"
)

// maxBytes limits the frames and layouts of a trace; what the site adds keeps it under 2 MB.
const maxBytes = 1_900_000

// A style is a way to draw a value.
type style int

const (
	textStyle style = iota
	fieldsStyle
	pointsStyle
	rowStyle
	gridStyle
	stringsStyle // words or a board, which only the whole run can tell
	graphStyle
	treeStyle
	heapStyle
)

// drawerOf is the table of drawers. Each fills in the pictures of a track, or returns a [sample.misfit].
func drawerOf(s style) func(track) error {
	return map[style]func(track) error{
		textStyle:    drawText,
		fieldsStyle:  drawFields,
		pointsStyle:  drawPoints,
		rowStyle:     drawRow,
		gridStyle:    drawGrid,
		stringsStyle: drawStrings,
		graphStyle:   drawGraph,
		treeStyle:    drawTree,
		heapStyle:    drawHeap,
	}[s]
}

// ErrDamaged says that a recording was not made by a copy with the given markers.
var ErrDamaged = diag.Msgf("a frame does not have one value for each expression")

// Trace draws a recording. If there are faults, there is no trace.
func Trace(markers []trace.Marker, recording *value.Recording) (*trace.Trace, diag.List, error) {
	shapes := pinShapes(markers)
	var frames [][]*sample
	for _, f := range recording.Snapshots {
		isKnown := 0 <= f.Marker && f.Marker < len(markers)
		if !isKnown || len(f.Values) != markers[f.Marker].Gaps()+len(markers[f.Marker].Items) {
			return nil, nil, ErrDamaged
		}
		frames = append(frames, samplesOf(&markers[f.Marker], f.Values, shapes))
	}
	readListsOfIntegers(slices.Concat(frames...))
	var faults diag.List
	for _, t := range tracksOf(slices.Concat(frames...)) {
		var fault diag.Diagnostic
		if errors.As(drawerOf(t[0].style)(t), &fault) {
			faults.Add(fault)
		}
	}
	if faults != nil {
		return nil, faults, nil
	}
	return assemble(markers, recording, frames), nil, nil
}

// assemble puts the pictures into frames, as many as fit.
func assemble(markers []trace.Marker, recording *value.Recording, frames [][]*sample) *trace.Trace {
	t := &trace.Trace{Markers: markers, Cut: recording.Cut}
	stack := newStack(recording.Snapshots)
	numbers := map[*layout.Layout]int{}
	size := 0
	for i, f := range recording.Snapshots {
		frame := trace.Frame{Marker: f.Marker, Caption: captionOf(markers[f.Marker], f.Values), Values: []trace.Picture{}}
		frame.Calls, frame.Hidden = stack.at(f, frames[i])
		var newLayouts []layout.Layout
		for _, s := range frames[i] {
			if _, isNumbered := numbers[s.layout]; s.layout != nil && !isNumbered {
				numbers[s.layout] = len(numbers)
				newLayouts = append(newLayouts, *s.layout)
			}
			frame.Values = append(frame.Values, s.finished(numbers[s.layout]))
		}
		data, _ := json.Marshal([]any{frame, newLayouts}) // its numbers are all finite
		size += len(data)
		if size > maxBytes {
			t.Cut = true
			break
		}
		t.Frames = append(t.Frames, frame)
		t.Layouts = append(t.Layouts, newLayouts...)
	}
	for i := range t.Frames {
		t.Frames[i].Outer = outerStep(recording.Snapshots[:len(t.Frames)], i)
	}
	return t
}

func captionOf(m trace.Marker, values []*value.Value) string {
	var caption strings.Builder
	for i, text := range m.Caption {
		caption.WriteString(text)
		if i < m.Gaps() {
			caption.WriteString(values[i].String())
		}
	}
	return caption.String()
}
