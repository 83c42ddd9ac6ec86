//go:build go1.21

// Package count is compiled into the counting copy of a solution, never into pulgo.
// Its build line sets its language version whatever the author's go.mod says.
//
// The copy runs on one core, where a goroutine is interrupted only at a call that
// is not inlined. So the counters need no locks, which would cost ten times the counting.
package count

import (
	"encoding/json"
	"math"
	"os"
	"strconv"
)

// These two are named in package lang too, which describes them.
const (
	countsFile        = "pulgo-counts"
	mostStepsVariable = "PULGO_MOST_STEPS"
)

// A Statement is one of the author's.
type Statement struct {
	Line    int
	Runs    int64
	Library int64 // steps of the library and the built-in operations that it called
	IsLoop  bool
	Turns   int64 // of a loop; they are no steps

	lastCopied any // the first element of the full slice that it last appended to
}

var (
	most = readMost()
	left = most
	out  = create() // at the start, since the program may change its folder

	byFile = map[string][]Statement{}
)

// Current is the statement of the author's that is running.
var Current = &Statement{}

func readMost() int64 {
	most, err := strconv.ParseInt(os.Getenv(mostStepsVariable), 10, 64)
	if err != nil {
		return math.MaxInt64
	}
	return most
}

func create() *os.File {
	file, err := os.Create(countsFile)
	if err != nil {
		panic(err)
	}
	return file
}

// Register notes a file's statements. It has a result so that it can be called before any init function.
func Register(file string, statements []Statement) bool {
	byFile[file] = statements
	return true
}

// Step comes before each statement. It and the next two are apart so that each is small enough to be inlined.
func Step() {
	left--
	if left == 0 {
		stop()
	}
}

// Run follows Step before a statement of the author's.
func (s *Statement) Run() {
	s.Runs++
	Current = s
}

// InLibrary follows Step before a statement of the library's.
func InLibrary() { Current.Library++ }

// Resume makes a statement the current one again: when a function that it called returns, or when its loop goes round.
func Resume(s *Statement) bool {
	Current = s
	return true
}

//go:noinline
func stop() {
	Save()
	os.Exit(0)
}

// Save writes down the counts.
func Save() {
	data, _ := json.Marshal(map[string]any{"Steps": most - left, "Stopped": left == 0, "Statements": byFile}) // only numbers
	if _, err := out.WriteAt(data, 0); err != nil {
		panic(err)
	}
}

// Exit stands in for a function that ends the program without running deferred calls.
func Exit(exit func(int)) func(int) {
	return func(status int) {
		Save()
		exit(status)
	}
}

// GOMAXPROCS stands in for the runtime's, and keeps the program on one core.
func GOMAXPROCS(func(int) int) func(int) int { return func(int) int { return 1 } }

// NumCPU stands in for the runtime's, so that the number of workers is the same on every machine.
func NumCPU(func() int) func() int { return func() int { return 1 } }
