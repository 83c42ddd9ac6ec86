// Package trace holds what the step player shows: the markers of a solution, and the pictures of each frame.
//
// A language reads its markers with [ReadMarker], and makes a copy of the solution that records. From there:
//
//	wire    is the format of what that copy writes
//	value   reads it back
//	draw    makes a Trace of it, with the help of layout
//	redraw  is value and draw as a program, for a run in the reader's browser
//
// The JSON of these types is what templates/builtin/js/frame.js draws, and the
// site's picture without scripts comes from them too.
package trace

import "example.com/pulgo.git/internal/trace/layout"

// A Trace is one run, ready to show.
type Trace struct {
	Markers []Marker
	Frames  []Frame
	Layouts []layout.Layout // in the order in which frames first use them
	Cut     bool            // the run had more frames than a trace may
}

// A Frame is what one marker recorded at one moment.
type Frame struct {
	Marker  int       `json:"marker"`
	Caption string    `json:"caption,omitempty"`
	Values  []Picture `json:"values"`           // one for each of the marker's items
	Output  string    `json:"output,omitempty"` // the end of what the program has printed so far
	Unsent  bool      `json:"unsent,omitempty"` // some of that is still in the program's buffer
	Calls   []Call    `json:"calls,omitempty"`  // the outermost first; only if the run recurses
	Hidden  int       `json:"hidden,omitempty"` // how many calls there are outside of those
	Outer   int       `json:"outer,omitempty"`  // the first frame after the loop or call that this one is in
}

// A Call is one call on the stack.
type Call struct {
	Name   string `json:"name"`             // "dfs(u=3, depth=1)"
	Values string `json:"values,omitempty"` // what it last recorded
}

// A Kind is a kind of picture.
type Kind string

// The kinds, and the fields of a [Picture] that each has of its own.
const (
	Text   Kind = "text"   // Text
	Point  Kind = "point"  // Text, and Points with one point
	Points Kind = "points" // Text and Points
	Fields Kind = "fields" // Cells, each row a name and a text; Parts
	Row    Kind = "row"    // Cells, with one row, or for structs one for each field; Window
	Grid   Kind = "grid"   // Cells
	Graph  Kind = "graph"  // Diagram
	Heap   Kind = "heap"   // those of a Row, and Diagram
)

// A CellType says how the cells of a row or a grid are coloured.
type CellType string

// The types of cell.
const (
	NumberCell CellType = "number"
	SymbolCell CellType = "symbol"
	BoolCell   CellType = "bool"
	TextCell   CellType = "text"
)

// A Picture is one item of a frame.
type Picture struct {
	Kind    Kind     `json:"kind"`
	Label   string   `json:"label,omitempty"` // only of a part; an item's is in its marker
	Note    string   `json:"note,omitempty"`  // what pulgo chose or left out, for the reader
	Cut     bool     `json:"cut,omitempty"`   // the value is larger than what is shown
	Pin     *Pin     `json:"pin,omitempty"`   // with which it marks another picture
	Text    string   `json:"text,omitempty"`
	Changed bool     `json:"changed,omitempty"` // the text, since it was last recorded
	Gone    []string `json:"gone,omitempty"`    // what it has lost since then

	Cell    CellType   `json:"cell,omitempty"`
	Cells   [][]string `json:"cells,omitempty"`
	Names   []string   `json:"names,omitempty"`   // of the rows, if they are fields
	Top     float64    `json:"top,omitempty"`     // of the colour scale: the largest number in the whole trace
	Changes [][2]int   `json:"changes,omitempty"` // cells, each a row and a column
	Marks   []Mark     `json:"marks,omitempty"`
	Window  *[2]int    `json:"window,omitempty"` // the first and the last column between two pointers

	Points  [][]int   `json:"points,omitempty"`
	Parts   []Picture `json:"parts,omitempty"` // a struct's lists, or the layers of a list of three dimensions
	Diagram *Diagram  `json:"diagram,omitempty"`
}

// A Pin is the sign by which one item is known on another.
type Pin struct {
	Shape  int  `json:"shape"`
	Single bool `json:"single,omitempty"` // the item is one place, not a list of them
}

// Whole stands for all rows, or all columns, in a [Mark].
const Whole = -1

// A Mark is a pin on a cell, a row or a column.
type Mark struct {
	Pin
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Name   string `json:"name"`           // the label of the item that marks
	Text   string `json:"text,omitempty"` // the value of a point that has one
}

// A Diagram is the state of a graph or a tree. Its vertices and edges are in the order of its layout's.
type Diagram struct {
	Layout   int      `json:"layout"`
	Vertices []Vertex `json:"vertices"`
	Edges    []Edge   `json:"edges"`
}

// A State says what has become of a vertex or an edge since it was last recorded. The empty one is "nothing".
type State string

// The states.
const (
	Changed State = "changed"
	Gone    State = "gone"   // it was there last time
	Absent  State = "absent" // it is there in other frames only
)

// IsThere reports whether the frame has the vertex or the edge.
func (s State) IsThere() bool { return s != Absent && s != Gone }

// A Vertex is one in a frame.
type Vertex struct {
	Text  string `json:"text,omitempty"`
	Value string `json:"value,omitempty"` // below the text
	Tag   string `json:"tag,omitempty"`   // beside the vertex: the items that point at it, or else its index
	State State  `json:"state,omitempty"`
	Pins  []Pin  `json:"pins,omitempty"`
}

// An Edge is one in a frame.
type Edge struct {
	Text  string `json:"text,omitempty"`
	State State  `json:"state,omitempty"`
	Pin   *Pin   `json:"pin,omitempty"`
}
