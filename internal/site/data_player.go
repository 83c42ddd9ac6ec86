package site

// This file is what player.html and runner.html can see. The rules at the top of data.go hold for it.

// A Player is a recorded run. player.html gets it.
type Player struct {
	URL    string // of the trace
	First  string // the trace as JSON, with only its first frame
	Frames int
	Cut    bool
	Last   []Shown // the last frame
	Target
}

// Shown is one value of a frame, as a plain table or as text.
type Shown struct {
	Label string
	Rows  [][]string
	Text  string
	Cut   bool
}

// A Runner runs the solution in the reader's browser. runner.html gets it.
type Runner struct {
	ID    string
	URL   string // of the WebAssembly
	Input Text
}
