// Package judge compiles solutions with the real toolchains, runs them under
// limits, and compares what they print. No other package runs a toolchain or a solution.
//
// It promises that each verdict comes from the solution's own program, compiled
// from the very text that the page shows, and that a result from the cache is
// the one that a fresh run gave for the same inputs, case, limits and tools.
//
// [Judge.Answer] takes four steps:
//
//	prepare   find each program's toolchain, and list the files that go into it (program.go, listing.go)
//	plan      take each finding from the cache, or note the step that will find it (task.go)
//	perform   compile what those steps need, and take them (workspace.go)
//	conclude  turn the findings into a verdict and diagnostics (verdict.go, conclude.go)
package judge

import (
	"context"
	"slices"
	"sync"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge/sandbox"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem"
)

// A Judge judges the solutions of one blog, one call at a time.
type Judge struct {
	root       *files.File
	folders    []files.Path // of solutions
	timeScale  float64
	cache      *cache
	toolchains *toolchains

	redrawCompiler lang.RedrawCompiler

	mu   sync.Mutex
	pool *sandbox.Pool // made when the first command runs
}

// New returns a judge for the blog at root. If fresh is set, it takes nothing from earlier runs.
func New(root *files.File, cfg *config.Config, fresh bool) *Judge {
	redrawCompiler, _ := lo.Find(cfg.Languages, func(l lang.Language) bool { // every blog has Go
		_, ok := l.(lang.RedrawCompiler)
		return ok
	})
	return &Judge{
		redrawCompiler: redrawCompiler.(lang.RedrawCompiler),
		root:           root,
		folders:        cfg.SolutionFolders,
		timeScale:      cfg.TimeScale,
		cache:          newCache(root.Disk(), fresh),
		toolchains:     newToolchains(root.Disk()),
	}
}

// At returns a judge for copies of solutions in another folder, which are to come into the blog under the same paths.
// It shares this one's tools and cache, so what it finds out need not be found out again then.
func (j *Judge) At(root *files.File) *Judge {
	return &Judge{
		root: root, folders: j.folders, timeScale: j.timeScale, cache: j.cache, toolchains: j.toolchains,
		redrawCompiler: j.redrawCompiler,
	}
}

// Close removes the judge's temporary folder and ends its processes.
func (j *Judge) Close() error {
	if j.pool == nil {
		return nil
	}
	return j.pool.Close()
}

// Prune removes cache entries that are old and that the last [Judge.Answer] did not use.
func (j *Judge) Prune() { j.cache.prune() }

// Progress is told how many of the solutions that need work are done.
type Progress func(done, total int)

// Options say how [Judge.Answer] goes about its work.
type Options struct {
	// StopAtTimeout leaves out the cases after one on which a solution runs out of time, but for those
	// that a page shows of an attempt. The verdict is the same; each such run is Skipped, and is not cached.
	StopAtTimeout bool
	Progress      Progress
}

// batchSize solutions are compiled together, which for some languages is several
// times faster than one by one. Their binaries are on disk at the same time.
const batchSize = 50

// Answer finds out all that is needed. An error means that the judge itself
// could not work, as on a full disk, or that ctx was cancelled.
func (j *Judge) Answer(ctx context.Context, needs []Need, options Options) (*Report, error) {
	tasks := tasksFor(needs, options)
	var solutions []*problem.Solution
	for _, t := range tasks {
		solutions = append(solutions, t.solutions()...)
	}
	w := j.newWorkspace(ctx)
	defer w.clear()
	programs, err := w.prepare(solutions, options.Progress)
	if err != nil {
		return nil, err
	}
	parallel.Map(tasks, func(t *task) *task { return t.plan(j.cache, programs) })
	if err := w.performAll(tasks, options.Progress); err != nil {
		return nil, err
	}
	report := &Report{Results: map[*problem.Solution]*Result{}, Elsewhere: slices.Concat(w.view.Stamps(), j.toolchains.stamps())}
	for _, result := range parallel.Map(tasks, (*task).conclude) {
		report.Results[result.Solution] = result
	}
	if err := w.addBundles(report, tasks, programs, options.Progress); err != nil {
		return nil, err
	}
	if err := w.addRedraw(report, tasks); err != nil {
		return nil, err
	}
	return report, ctx.Err()
}

// performAll takes the steps of all tasks, a batch at a time.
func (w *workspace) performAll(tasks []*task, progress Progress) error {
	pending := slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool { return len(t.steps) == 0 })
	var mu sync.Mutex
	done := 0
	finished := func() {
		mu.Lock()
		defer mu.Unlock()
		done++
		progress(done, len(pending))
	}
	for batch := range slices.Chunk(pending, batchSize) {
		progress(done, len(pending))
		if err := w.perform(batch, finished); err != nil {
			return err
		}
		w.clear()
	}
	return nil
}

// perform compiles what the tasks need and takes their steps. It calls finished after each task.
func (w *workspace) perform(tasks []*task, finished func()) error {
	type taskStep struct {
		task *task
		step
	}
	var builds []build
	byPhase := map[phase][]taskStep{}
	for _, t := range tasks {
		t.stepsLeft.Store(int32(len(t.steps)))
		for _, s := range t.steps {
			builds = append(builds, s.builds...)
			byPhase[s.phase] = append(byPhase[s.phase], taskStep{t, s})
		}
	}
	if err := w.compile(builds); err != nil {
		return err
	}
	take := func(s taskStep) (err error) {
		if s.phase == verdictPhase || !s.task.failsUnexpectedly() {
			err = s.take(w)
		}
		if left := s.task.stepsLeft.Add(-1); left == 0 {
			finished()
		}
		return err
	}
	if err := parallel.Do(byPhase[verdictPhase], take); err != nil {
		return err
	}
	return parallel.Do(byPhase[pagePhase], take)
}
