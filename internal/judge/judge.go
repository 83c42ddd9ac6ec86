// Package judge compiles solutions with the real toolchains, runs them under
// limits, and compares what they print. It is the only package that starts a process.
//
// It promises that each verdict comes from the solution's own program, compiled
// from the very text that the page shows, and that a result from the cache is
// the one that a fresh run gave for the same sources, case, limits and tools.
package judge

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge/sandbox"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/trace"
)

// A Judge judges the solutions of one blog, one call at a time.
type Judge struct {
	root  string // the blog's folder
	scale float64
	cache *cache

	mu    sync.Mutex
	tools map[*config.Language]func() (*toolchain, error)
	pool  *sandbox.Pool // made when the first command runs
}

// New returns a judge for the blog at root. If fresh is set, it takes nothing from earlier runs.
func New(root *source.File, cfg *config.Config, fresh bool) *Judge {
	return &Judge{root: root.Disk(), scale: cfg.TimeScale, cache: newCache(root.Disk(), fresh),
		tools: map[*config.Language]func() (*toolchain, error){}}
}

// Close removes the judge's temporary folder and ends its processes.
func (j *Judge) Close() error {
	if j.pool == nil {
		return nil
	}
	return j.pool.Close()
}

// A Request asks for a solution's verdict, and for what else is needed of it.
type Request struct {
	Solution *problem.Solution
	Traces   []*problem.Case // to record for the step player
	Wasm     bool            // compile it for the browser
	Inspect  bool            // run go vet and its unit tests
}

// A Result is all that the judge found out about a solution.
type Result struct {
	Solution *problem.Solution
	// Verdict is that of the first failing case. A failing unit test makes a pass WA.
	Verdict   problem.Verdict
	Toolchain string // "Go 1.26.8"
	Runs      []Run  // one for each of the solution's cases, unless it could not be run
	Traces    map[*problem.Case]*trace.Trace
	Wasm      []byte
	// Faults has an error unless the solution did what it should. Whether that
	// stops the build is for the caller to say.
	Faults diag.List
	// ExtraFaults are those of the traces and of the build for the browser.
	ExtraFaults diag.List
}

// A Run is a solution's result on one case.
type Run struct {
	Case    *problem.Case `json:"-"`
	Verdict problem.Verdict
	Output  []byte // nil for a run that was killed
	Killed  bool   // by a limit or a signal
	Stderr  string // of a failure, with the author's paths
	Reason  string // of a failure that the output does not explain
	Trouble string // why the checker gave no verdict
}

// FirstFailure returns the run that gives the solution its verdict, or nil.
func (r *Result) FirstFailure() *Run {
	if i := slices.IndexFunc(r.Runs, func(run Run) bool { return run.Verdict.Failed() }); i >= 0 {
		return &r.Runs[i]
	}
	return nil
}

// batchSize solutions are compiled by one call of the go tool, which is several
// times faster than a call for each, and their binaries are on disk together.
const batchSize = 50

// Run answers the requests, in their order. It calls progress, if there is
// anything to compile, with how many solutions are done. An error means that the
// judge itself could not work, or that ctx was cancelled.
func (j *Judge) Run(ctx context.Context, requests []Request, progress func(done, total int)) ([]*Result, error) {
	j.cache.nextRound()
	tasks := parallel.Map(requests, func(r Request) *task { return j.plan(ctx, r) })
	pending := slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool { return len(t.steps) == 0 })
	var mu sync.Mutex
	done := 0
	for batch := range slices.Chunk(pending, batchSize) {
		progress(done, len(pending))
		err := j.perform(ctx, batch, func() {
			mu.Lock()
			defer mu.Unlock()
			done++
			progress(done, len(pending))
		})
		if err != nil {
			return nil, err
		}
	}
	return parallel.Map(tasks, (*task).conclude), ctx.Err()
}

// perform compiles what the tasks need and takes their steps. It calls finished after each task.
func (j *Judge) perform(ctx context.Context, tasks []*task, finished func()) error {
	var programs []*program
	var steps []func(*workshop) error
	for _, t := range tasks {
		programs = append(programs, t.needs...)
		t.left.Store(int32(len(t.steps)))
		for _, step := range t.steps {
			steps = append(steps, func(w *workshop) error {
				err := step(w)
				if t.left.Add(-1) == 0 {
					finished()
				}
				return err
			})
		}
	}
	return j.withWorkshop(ctx, func(w *workshop) error {
		if err := w.compile(programs); err != nil {
			return err
		}
		return cmp.Or(parallel.Map(steps, func(step func(*workshop) error) error { return step(w) })...)
	})
}

// Prune removes cache entries that are old and that the last [Judge.Run] did not use.
func (j *Judge) Prune() { j.cache.prune() }
