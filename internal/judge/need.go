package judge

import (
	"cmp"
	"slices"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/trace"
)

// A Need is one thing that someone wants to know of a solution. Equal needs are answered once.
type Need struct {
	Solution *problem.Solution
	Kind     Kind
	Case     *problem.Case // for Output, Trace and Counts
}

// A Kind is a kind of need. A solution is judged whatever the kind, and its faults are those of its Verdict.
type Kind int

// The kinds of need.
const (
	Verdict    Kind = iota
	Output          // all that it prints on the case, however long that is
	Trace           // its frames on the case, for the step player
	Counts          // how often each of its lines runs on the case
	Growth          // its steps at each of its problem's sizes
	Browser         // its build for the browser
	Redraw          // its traced copy for the browser, and the program that draws there
	Bundle          // its files as one, judged, where it has several
	Inspection      // its unit tests and static check, where its language has them
)

// A Report is the answer to some needs.
type Report struct {
	Results map[*problem.Solution]*Result
	// Elsewhere has the places outside solutions/ on which the results depend.
	Elsewhere []files.Stamp
}

// FaultsOf returns what is wrong with the very thing that a need asks for.
func (r *Report) FaultsOf(need Need) diag.List {
	result := r.Results[need.Solution]
	if need.Kind == Verdict {
		return result.Faults
	}
	return result.faultsByNeed[need]
}

// A Result is all that the judge found out about a solution.
type Result struct {
	Solution        *problem.Solution
	Verdict         problem.Verdict
	Toolchain       string        // "Go 1.26.8"
	Parts           []*files.File // the sources that went into it; nil if it could not be judged at all
	Limits          Usage         // what a run may take
	Runs            []*Run        // one for each of the solution's cases, unless it could not be run
	Traces          map[*problem.Case]*trace.Trace
	Counts          map[*problem.Case]*lang.Counts
	Growth          *Measurement // nil unless a need or a claim called for it
	ClaimHolds      bool         // the solution has a claim, and Growth bears it out
	InBrowser       string       // what its lang.Runtime runs
	TracedInBrowser string       // "" unless it has Redraw too
	Redraw          string       // package trace/redraw as WebAssembly, the same for all results
	Bundle          string       // "" unless one was needed, could be made, and does on each case what the solution does
	// Faults has an error unless the solution did what it should. Whether that
	// stops the build is for the caller to say.
	Faults diag.List

	faultsByNeed map[Need]diag.List // for the kinds Trace, Counts, Growth, Browser, Redraw and Bundle
	unbundled    error              // why no bundle could be made, or nil
}

// Has reports whether a file was a part of the program, and so may be credited with its verdict.
func (r *Result) Has(f *files.File) bool { return f == r.Solution.Main || slices.Contains(r.Parts, f) }

// FirstFailure returns the run that gives the solution its verdict, or nil.
func (r *Result) FirstFailure() *Run {
	i := slices.IndexFunc(r.Runs, func(run *Run) bool { return run.Verdict.Failed() })
	if i < 0 {
		return nil
	}
	return r.Runs[i]
}

// FailsOnPurpose reports whether the solution fails, and in the way that its marker says.
func (r *Result) FailsOnPurpose() bool { return r.Verdict.Failed() && r.Verdict == r.Solution.Expect }

// A Run is a solution's result on one case.
type Run struct {
	Case    *problem.Case `json:"-"`
	Verdict problem.Verdict
	// Found is the failure that the run would have had, if its verdict is Unconfirmed.
	Found   problem.Verdict `json:"-"`
	Killed  bool            // by a limit or a signal; what it had printed is not kept
	Skipped bool            `json:"-"` // it did not take place; see [Options.StopAtTimeout]

	// Output is what it printed. A long one is kept only for a failure, or if there is a need for it.
	Output    string `json:"-"`
	HasOutput bool
	Digest    key // of the output, kept or not

	Difference *Difference // from the answer, if comparing found one
	Stderr     string      // of a failure, with the author's paths
	Cause      Cause
	Unsteady   bool // run again, it printed something else

	Generated *Generated // nil for a case that is stored
	Usage     Usage

	// A run with one of these has no verdict, and never reaches the cache on disk.
	checkerFailure *exitStatus
	obstacles      diag.List // the input could not be made, or the program lacks something that is no part of it
}

// Usage is what a run took, when it was judged. It is for the author: no page may depend on it.
type Usage struct {
	Time   time.Duration // of the CPU
	Memory int64         // at its peak, in bytes
	// MemoryIsBound says that the program took too little to measure, and no more than Memory.
	MemoryIsBound bool
}

// HasWrongOutput reports whether the program ended well, and printed something else than the answer.
func (run *Run) HasWrongOutput() bool {
	found := cmp.Or(run.Found, run.Verdict)
	return found == problem.WA || found == problem.PE
}

// TookPlace is false for a case that is blank or was skipped.
func (run *Run) TookPlace() bool { return !run.Skipped && !run.Case.Blank() }

// Input returns the case's input; of a generated one, only the start.
func (run *Run) Input() string {
	if run.Generated != nil {
		return run.Generated.Start
	}
	return run.Case.Input
}

func (run *Run) hasVerdict() bool {
	return run != nil && run.checkerFailure == nil && run.obstacles == nil
}

func (run *Run) bulk() *string { return &run.Output }
