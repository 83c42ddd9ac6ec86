// Package trace holds what a traced run recorded, for the step player. A
// language's [lang.Tracer] makes the copy of a solution that records it.
package trace

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/trace/record"
)

var (
	//go:embed record/record.go
	recordSource string
	//go:embed record/describe.go
	describeSource string
)

// RecorderSources returns the files of package record, by name, to be compiled into a solution.
func RecorderSources() map[string]string {
	return map[string]string{"record.go": recordSource, "describe.go": describeSource}
}

// File is the name under which a traced run writes its frames, in the folder that it starts in.
const File = record.File

// A Marker is a place in the solution that records frames.
type Marker struct {
	diag.Pos
	Labels []string `json:"labels"` // its expressions, as typed
}

// A Frame is the values of one marker at one moment.
type Frame = record.Frame

// A Trace is what one run recorded.
type Trace struct {
	Markers []Marker `json:"markers"`
	Frames  []Frame  `json:"frames"`
	Cut     bool     `json:"cut"` // the run had more frames than a trace may
}

// Read returns the trace in the contents of [File], which a copy with these markers wrote.
func Read(markers []Marker, contents string) (*Trace, error) {
	t := &Trace{Markers: markers}
	for line := range strings.Lines(contents) {
		var frame *Frame
		if err := json.Unmarshal([]byte(line), &frame); err != nil {
			return nil, err
		}
		if frame == nil {
			t.Cut = true
			break
		}
		isKnown := 0 <= frame.Marker && frame.Marker < len(markers)
		if !isKnown || len(frame.Values) != len(markers[frame.Marker].Labels) {
			return nil, fmt.Errorf("frame %d does not have one value for each expression", len(t.Frames)+1)
		}
		t.Frames = append(t.Frames, *frame)
	}
	return t, nil
}
