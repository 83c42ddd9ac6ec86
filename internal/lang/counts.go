package lang

import "example.com/pulgo.git/internal/files"

// A Counter is a language whose programs can count their steps: the statements that they execute, in the
// author's files and in the library's algorithms, and the elements that built-in operations touch.
type Counter interface {
	// CompileCounting makes for each build a binary that does what the program does, and leaves its [Counts]
	// as JSON in [CountsFile]. Every line stays where it was, so a crash speaks of the author's own lines.
	CompileCounting(w Workspace, tools *Toolchain, builds []*Build) ([]Binary, error)
}

// What a counting binary has to do with the outside.
const (
	CountsFile        = "pulgo-counts"     // in the folder in which it starts
	MostStepsVariable = "PULGO_MOST_STEPS" // if this is in its environment, it ends after so many steps
)

// Counts are what one run counted.
type Counts struct {
	Steps      int64
	Stopped    bool                       // at the most steps that it was allowed
	Statements map[files.Path][]Statement // of the author's files
}

// A Statement is one of the author's, and what it cost.
type Statement struct {
	Line    int
	Runs    int64
	Library int64 // the steps of the library and the built-in operations that it called
	IsLoop  bool
	Turns   int64 // of a loop: how often it went into its body
}

// A LineCount is what the statements that start on one line cost.
type LineCount struct {
	Runs    int64 // of the one that ran most often
	Library int64 // as in [Statement]
	IsLoop  bool  // one of them is
	Turns   int64 // of the loop that took the most
}

// Steps returns the line's cost as one number.
func (c LineCount) Steps() int64 { return c.Runs + c.Library }

// Lines returns the count of each line of a file on which a statement starts.
func (c *Counts) Lines(file files.Path) map[int]LineCount {
	lines := map[int]LineCount{}
	for _, s := range c.Statements[file] {
		line := lines[s.Line]
		line.Runs = max(line.Runs, s.Runs)
		line.Library += s.Library
		line.IsLoop = line.IsLoop || s.IsLoop
		line.Turns = max(line.Turns, s.Turns)
		lines[s.Line] = line
	}
	return lines
}

// Hottest returns the most steps that any line of the program has.
func (c *Counts) Hottest() (steps int64) {
	for file := range c.Statements {
		for _, line := range c.Lines(file) {
			steps = max(steps, line.Steps())
		}
	}
	return steps
}
