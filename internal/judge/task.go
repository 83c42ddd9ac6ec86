package judge

import (
	"slices"
	"sync/atomic"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// A task is the work for one solution. Each of its findings, such as a run, is
// nil until it is read from the cache or a step computes it.
type task struct {
	solution *problem.Solution
	needs    map[Need]bool

	stopAtTimeout bool
	timedOut      []atomic.Bool // by the solution's cases, as far as is known yet

	cache              *cache
	faults             diag.List // an error among them rules out judging
	main               *program
	checker, generator *program // each is nil if none is needed

	traced *tracedBuild // nil until it is needed

	steps     []step
	stepsLeft atomic.Int32

	// The findings.
	compiled, checkerCompiled    *compilation
	runs                         []*Run // by the solution's cases
	inspection                   inspection
	traces                       []*traceResult
	counts                       []*countResult
	measured                     *Measurement
	forBrowser, tracedForBrowser *browserBuild
}

// A step finds one thing out.
type step struct {
	phase  phase
	builds []build // to be compiled first
	take   func(*workspace) error
}

// A phase is a group of steps. All the steps of one are taken before any of the next.
type phase int

const (
	// verdictPhase decides the verdict.
	verdictPhase phase = iota
	// pagePhase finds what pages show besides, such as a trace. It is skipped for a solution
	// that fails unexpectedly, since a copy with wider limits would only fail again, more slowly.
	pagePhase
)

// A compilation is whether a program compiles.
type compilation struct {
	failure *lang.Failure // a failure never reaches the cache on disk
}

func (c *compilation) failed() bool { return c != nil && c.failure != nil }

// tasksFor gathers needs by solution, in the order in which each first comes.
func tasksFor(needs []Need, options Options) []*task {
	var tasks []*task
	for _, alike := range lo.PartitionBy(needs, func(n Need) *problem.Solution { return n.Solution }) {
		t := &task{solution: alike[0].Solution, needs: map[Need]bool{}, stopAtTimeout: options.StopAtTimeout}
		for _, need := range alike {
			t.needs[need] = true
		}
		tasks = append(tasks, t)
	}
	return tasks
}

func (t *task) need(kind Kind, c *problem.Case) Need { return Need{t.solution, kind, c} }

// solutions returns what the task compiles: its solution, and the tools that it needs.
func (t *task) solutions() []*problem.Solution {
	all := []*problem.Solution{t.solution, t.neededChecker(), t.neededGenerator()}
	return slices.DeleteFunc(all, func(s *problem.Solution) bool { return s == nil })
}

func (t *task) neededChecker() *problem.Solution {
	if len(t.solution.Cases) == 0 {
		return nil
	}
	return checkerOf(t.solution)
}

func (t *task) neededGenerator() *problem.Solution {
	if t.hasGeneratedCase() || t.measuresGrowth() {
		return t.solution.Problem.Gen
	}
	return nil
}

func (t *task) hasGeneratedCase() bool {
	return slices.ContainsFunc(t.solution.Cases, (*problem.Case).Generated)
}

func checkerOf(s *problem.Solution) *problem.Solution {
	if s.Problem == nil || s.Problem.Compare == problem.None {
		return nil
	}
	return s.Problem.Checker
}

// plan takes what it can from the cache, and plans steps for the rest.
func (t *task) plan(c *cache, programs map[*problem.Solution]*program) *task {
	t.cache = c
	if p := t.solution.Problem; p != nil {
		t.faults.Add(p.Faults...)
	}
	t.main = programs[t.solution]
	t.checker = programs[t.neededChecker()]
	t.generator = programs[t.neededGenerator()]
	t.faults.Add(t.main.faults...)
	if t.checker != nil {
		t.faults.Add(t.checker.faults...)
	}
	if t.generator != nil && t.hasGeneratedCase() { // else the verdict does not depend on it
		t.faults.Add(t.generator.faults...)
	}
	if t.faults.HasErrors() {
		return t
	}
	t.compiled = t.recallCompilation(t.main)
	if t.checker != nil {
		t.checkerCompiled = t.recallCompilation(t.checker)
	}
	var steps []step
	if !t.compiled.failed() && !t.checkerCompiled.failed() {
		steps = slices.Concat(t.planRuns(), t.planInspection(), t.planTraces(), t.planForBrowser(), t.planTracedForBrowser(),
			t.planCounts(), t.planGrowth())
	}
	t.steps = slices.Concat(steps,
		t.planCompilation(t.main, &t.compiled, steps),
		t.planCompilation(t.checker, &t.checkerCompiled, steps))
	return t
}

// A finder finds one thing out, and says how long that may be kept. If it returns nil, nothing was found out.
type finder[T any] func(*workspace) (*T, lifetime, error)

// recallOrPlan sets *finding from the cache, or else returns the step that will set it.
func recallOrPlan[T any](t *task, in phase, k key, finding **T, builds []build, find finder[T]) []step {
	*finding = recall[T](t.cache, k)
	if *finding != nil {
		return nil
	}
	return planStep(t, in, k, finding, builds, find)
}

// planStep is [recallOrPlan] without a look at the cache.
func planStep[T any](t *task, in phase, k key, finding **T, builds []build, find finder[T]) []step {
	take := func(w *workspace) error {
		found, life, err := find(w)
		if err != nil {
			return w.machineFault(err)
		}
		*finding = found
		if found != nil {
			t.cache.store(k, found, life)
		}
		return nil
	}
	return []step{{in, builds, take}}
}

func compilationKey(p *program) key { return p.key.with("compiled") }

func (t *task) recallCompilation(p *program) *compilation {
	if p.unlistable != nil {
		return &compilation{p.unlistable}
	}
	return recall[compilation](t.cache, compilationKey(p))
}

// planCompilation finds out whether a program, which may be nil, compiles. If one of
// the other steps compiles it anyway, that compilation counts and not one from the cache.
func (t *task) planCompilation(p *program, finding **compilation, others []step) []step {
	if p == nil {
		return nil
	}
	b := p.builtFor(toRun)
	isCompiledAnyway := slices.ContainsFunc(others, func(s step) bool { return slices.Contains(s.builds, b) })
	if *finding != nil && !isCompiledAnyway {
		return nil
	}
	if !isCompiledAnyway && !p.Solves() {
		b = p.builtFor(toCheck)
	}
	k := compilationKey(p)
	return planStep(t, verdictPhase, k, finding, []build{b}, func(w *workspace) (*compilation, lifetime, error) {
		failure := w.binaries[b].Failure
		if failure == nil {
			return &compilation{}, forever, nil
		}
		// A file that was saved while it was being listed may be why.
		t.cache.removeFromDisk(p.listingKey)
		return &compilation{failure}, whileOpen, nil
	})
}

func (t *task) checkedBuild() checkedBuild {
	c := checkedBuild{build: t.main.builtFor(toRun)}
	if t.checker != nil {
		c.checker = new(t.checker.builtFor(toRun))
	}
	return c
}

func (c checkedBuild) builds() []build {
	if c.checker == nil {
		return []build{c.build}
	}
	return []build{c.build, *c.checker}
}

// allCompiled reports whether each of the builds has a binary.
func (w *workspace) allCompiled(builds ...build) bool {
	return !slices.ContainsFunc(builds, func(b build) bool { return w.binaries[b].Failure != nil })
}
