//go:build go1.21

// Package record is compiled into the traced copy of a solution, where it
// writes down each frame. Its build line sets its language version whatever the
// author's go.mod says.
package record

import (
	"encoding/json"
	"os"
	"sync"
)

// The limits of a trace.
const (
	MaxFrames = 1000
	MaxBytes  = 1_900_000 // of frames; what pulgo adds keeps a trace under 2 MB
	MaxSide   = 50        // rows and columns of a grid
	MaxItems  = 500       // of a row, a list of points or a map
	maxText   = 200       // characters of a value that is shown as text
)

// File is where frames go, a line of JSON each, in the folder that the program starts in.
// A last line of null says that there were more.
const File = "pulgo-trace"

// A Frame is the values of one marker at one moment.
type Frame struct {
	Marker int     `json:"marker"`
	Values []Value `json:"values"`
}

// A Value is a Go value, ready to draw.
type Value struct {
	// Kind is "grid" or "row" (Cells, of one Cell type), "point" or "points"
	// (Points), "fields" (Cells, as pairs of name and text) or "text".
	Kind   string     `json:"kind"`
	Cell   string     `json:"cell,omitempty"` // "number", "symbol", "bool" or "text"
	Cells  [][]string `json:"cells,omitempty"`
	Points [][2]int64 `json:"points,omitempty"`
	Text   string     `json:"text,omitempty"`
	Cut    bool       `json:"cut,omitempty"` // it is larger than what is shown
}

// A Recorder writes frames until a limit is reached.
type Recorder struct {
	// Runes says that int32 means rune in this program, which reflection can't tell.
	runes bool

	mu            sync.Mutex
	file          *os.File
	frames, bytes int
	full          bool
}

// New starts the trace.
func New(runes bool) *Recorder {
	file, err := os.Create(File)
	if err != nil {
		panic(err)
	}
	return &Recorder{runes: runes, file: file}
}

// On reports whether frames are still wanted. Once they are not, a marker costs next to nothing.
func (r *Recorder) On() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return !r.full
}

// Frame records a marker's values. It writes at once, so os.Exit loses nothing.
func (r *Recorder) Frame(marker int, values ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.full {
		return
	}
	frame := Frame{Marker: marker, Values: []Value{}}
	for _, v := range values {
		frame.Values = append(frame.Values, r.Describe(v))
	}
	line, _ := json.Marshal(frame) // it holds only strings and integers
	r.frames, r.bytes = r.frames+1, r.bytes+len(line)+1
	if r.frames > MaxFrames || r.bytes > MaxBytes {
		line, r.full = []byte("null"), true
	}
	if _, err := r.file.Write(append(line, '\n')); err != nil {
		panic(err)
	}
}
