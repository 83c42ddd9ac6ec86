package site

import (
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/layout"
)

// This file is what player.html and runner.html can see. The rules at the top of data.go hold for it.

// A Player is a recorded run. player.html gets it.
type Player struct {
	URL     string // of the trace
	First   string // the trace as JSON, with only its first frame
	Frames  int
	Cut     bool
	Last    []Shown      // the last frame
	Caption string       // of that frame
	Calls   []trace.Call // its stack, the outermost first, if the run recurses
	Output  string       // the end of what the program had printed by then
	Unsent  bool         // some of that was still in its buffer
	Target
}

// Shown is one value of a frame, as a plain table or as text.
type Shown struct {
	Label string
	Text  string // of a graph or a tree, all its vertices and edges in words
	Cut   bool
	Note  string // what pulgo chose or left out

	Table  []ShownRow // nil for a value that is only text
	Header []string   // above a grid's columns: their indices
	Footer []string   // below a row's: their indices, and the items that point at them
	Graph  *ShownGraph
}

// A ShownRow is one row of a table.
type ShownRow struct {
	Name  string // its index or its field; "" in a table whose rows have none
	Cells []ShownCell
}

// A ShownCell is one cell of a table.
type ShownCell struct {
	Text   string
	Marked bool
}

// A ShownGraph is a graph or a tree. player-graph.html gets it. Its lengths are pixels.
type ShownGraph struct {
	layout.Size
	Description string
	Vertices    []ShownVertex
	Edges       []ShownEdge
}

// A ShownVertex is one of a graph's.
type ShownVertex struct {
	X, Y int // of its top left corner
	layout.Size
	Text, Value, Tag     string
	Centre, TagAt        layout.Point
	TextY, ValueY, Round int
	Marked               bool
}

// A ShownEdge is one of a graph's.
type ShownEdge struct {
	Path, Head string // as SVG has them
	Text       string
	TextAt     layout.Point
	Marked     bool
}

// A Runner runs the solution in the reader's browser. runner.html gets it.
type Runner struct {
	ID    string
	URL   string // of the program
	Input Text

	NeedsPyodide bool
	Pyodide      string // the address of the blog's own copy, with a last slash, or ""

	// These three are addresses too, and "" unless a run redraws the case's player.
	Traced  string // the solution that records
	Markers string
	Redraw  string // the program that draws; it is the same for the whole site
}
