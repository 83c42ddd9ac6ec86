//go:build go1.21

// Package record is compiled into the traced copy of a solution, where it
// writes down each frame.
//
// Only this file and describe.go are copied there. Their build lines make them
// Go 1.21, whatever the author's go.mod says.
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
	maxDepth  = 3         // levels of lists, maps and structs in such a text
)

// File is where frames go, a line of JSON each, in the folder that the program starts in.
// If the trace reached a limit, the last line is null.
const File = "pulgo-trace"

// A Frame is the values of one marker at one moment.
type Frame struct {
	Marker int     `json:"marker"`
	Values []Value `json:"values"`
}

// A Value is a Go value, ready to draw.
type Value struct {
	Kind   string     `json:"kind"`           // one of the kinds below
	Cell   string     `json:"cell,omitempty"` // one of the types of cell below
	Cells  [][]string `json:"cells,omitempty"`
	Points [][2]int64 `json:"points,omitempty"` // each a row and a column
	Text   string     `json:"text,omitempty"`
	Cut    bool       `json:"cut,omitempty"` // it is larger than what is shown
}

// The kinds of a [Value], and the fields that each uses.
const (
	kindGrid   = "grid"   // Cell and Cells
	kindRow    = "row"    // Cell, and Cells with one row
	kindPoint  = "point"  // Points, with one point
	kindPoints = "points" // Points
	kindFields = "fields" // Cells, each row a name and a text
	kindText   = "text"   // Text
)

// The types of cell in a grid or a row.
const (
	cellNumber = "number"
	cellSymbol = "symbol"
	cellBool   = "bool"
	cellText   = "text"
)

// A Recorder writes frames until a limit is reached.
type Recorder struct {
	runes bool // int32 means rune in this program, which reflection can't tell

	mu     sync.Mutex // guards the fields below
	file   *os.File
	frames int
	bytes  int
	full   bool // a limit was reached
}

// New starts the trace. With runes, an int32 is shown as a character.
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
	line = append(line, '\n')
	r.frames++
	r.bytes += len(line)
	if r.frames > MaxFrames || r.bytes > MaxBytes {
		r.full = true
		line = []byte("null\n")
	}
	if _, err := r.file.Write(line); err != nil {
		panic(err)
	}
}
