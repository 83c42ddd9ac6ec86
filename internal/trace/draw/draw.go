// Package draw turns the values that a run recorded into pictures.
//
// It looks at a variable through the whole run before it draws any frame of it, so what it guesses, the
// part that it shows, its colour scale and its layout hold for all frames. Where it chooses between
// readings, the picture's note says which; where a hint does not fit, it draws nothing and reports that.
//
// It is compiled for the browser too, so it imports only what [trace.RedrawSources] has, and the standard library.
package draw

import (
	"encoding/json"
	"errors"
	"slices"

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
	layersStyle
	stringsStyle // words or a board, which only the whole run can tell
	graphStyle
	treeStyle
	heapStyle
)

// drawerOf is the table of drawers. Each fills in the pictures of a track, or returns a [Misfit].
func drawerOf(s style) func(track) error {
	return map[style]func(track) error{
		textStyle:    drawText,
		fieldsStyle:  drawFields,
		pointsStyle:  drawPoints,
		rowStyle:     drawRow,
		gridStyle:    drawGrid,
		layersStyle:  drawLayers,
		stringsStyle: drawStrings,
		graphStyle:   drawGraph,
		treeStyle:    drawTree,
		heapStyle:    drawHeap,
	}[s]
}

// Trace draws the recording of a run on an input. There is no trace if
// there are misfits, or if the recording was not made with these markers.
func Trace(markers []trace.Marker, input string, recording *value.Recording) (*trace.Trace, []*Misfit) {
	if misfit, ok := errors.AsType[*Misfit](unrecorded(markers, recording)); ok {
		return nil, []*Misfit{misfit}
	}
	return drawAll(markers, recording, func(samples []*sample) {
		markFillers(samples, input)
		readListsOfIntegers(samples)
		readItems(samples)
		readVertexParts(samples)
		layLoosePoints(samples)
	})
}

// Plain draws each value by its type alone, for a run whose misfits nobody can mend.
func Plain(markers []trace.Marker, recording *value.Recording) *trace.Trace {
	markers = slices.Clone(markers)
	for i, m := range markers {
		markers[i].Items = nil
		for _, item := range m.Items {
			markers[i].Items = append(markers[i].Items, trace.Item{Label: item.Label, IsTuple: item.IsTuple})
		}
	}
	plain, _ := drawAll(markers, recording, func([]*sample) {})
	return plain
}

// drawAll lets interpret look at the samples of the whole run, before any is drawn.
func drawAll(markers []trace.Marker, recording *value.Recording, interpret func([]*sample)) (*trace.Trace, []*Misfit) {
	shapes := pinShapes(markers)
	var frames [][]*sample
	for _, f := range recording.Snapshots {
		if !fits(f, markers) {
			return nil, nil
		}
		frames = append(frames, samplesOf(&markers[f.Marker], f.Values, shapes))
	}
	samples := slices.Concat(frames...)
	interpret(samples)
	var misfits []*Misfit
	for _, t := range graphsFirst(tracksOf(samples)) {
		if misfit, ok := errors.AsType[*Misfit](drawerOf(t[0].style)(t)); ok {
			misfits = append(misfits, misfit)
		}
	}
	if misfits != nil {
		return nil, misfits
	}
	return assemble(markers, recording, frames), nil
}

// fits reports whether one of the markers could have made a snapshot.
func fits(f value.Snapshot, markers []trace.Marker) bool {
	isKnown := 0 <= f.Marker && f.Marker < len(markers)
	return isKnown && len(f.Values) == markers[f.Marker].Gaps()+len(markers[f.Marker].Items)
}

// graphsFirst lets the drawer of a tree see which vertices a graph beside it has.
func graphsFirst(tracks []track) []track {
	var graphs, others []track
	for _, t := range tracks {
		if t[0].style == graphStyle {
			graphs = append(graphs, t)
		} else {
			others = append(others, t)
		}
	}
	return append(graphs, others...)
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
		frame.Output, frame.Unsent = outputSoFar(recording.Output[:f.Printed], f.Unsent), f.Unsent != ""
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
