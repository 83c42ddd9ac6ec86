package judge

import (
	"slices"
	"sync/atomic"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/group"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// A task is the answering of all needs of one solution. Each of its findings
// comes from the cache or from a step, and is nil until then.
type task struct {
	solution *problem.Solution
	needs    map[Need]bool

	stopAtTimeout bool
	timedOut      []atomic.Bool // by the solution's cases, as far as is known yet

	cache              *cache
	faults             diag.List // an error among them rules out judging
	main               *program
	checker, generator *program // each is nil if none is needed

	builds    []build // to be compiled before the steps
	steps     []step  // that decide the verdict
	extras    []step  // the others, which wait for it
	stepsLeft atomic.Int32

	// The findings.
	compiled, checkerCompiled *compilation
	runs                      []*Run // by the solution's cases
	inspection                inspection
	traces                    []*tracing
	counts                    []*counting
	measured                  *Measurement
	wasm                      *wasmBuild
}

// A step finds one thing out.
type step func(*workshop) error

// A compilation is whether a program compiles.
type compilation struct {
	failure *lang.Failure // a failure never reaches the cache on disk
}

func (c *compilation) failed() bool { return c != nil && c.failure != nil }

// tasksFor gathers needs by solution, in the order in which each first comes.
func tasksFor(needs []Need, options Options) []*task {
	var tasks []*task
	for _, alike := range group.By(needs, func(n Need) *problem.Solution { return n.Solution }) {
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

// plan takes what it can from the cache, and adds steps for the rest.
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
	if !t.compiled.failed() && !t.checkerCompiled.failed() {
		t.wantRuns()
		t.wantInspection()
		t.wantExtras()
	}
	t.wantCompilation(t.main, &t.compiled)
	if t.checker != nil {
		t.wantCompilation(t.checker, &t.checkerCompiled)
	}
	return t
}

// wantExtras wants what a page shows only of a solution that does as it should. Its steps are
// not taken for one that fails, as a copy with wider limits would only fail again, more slowly.
func (t *task) wantExtras() {
	deciding := t.steps
	t.steps = nil
	t.wantTraces()
	t.wantWasm()
	t.wantCounts()
	t.wantGrowth()
	for _, take := range t.steps {
		t.extras = append(t.extras, func(w *workshop) error {
			if t.failsUnexpectedly() {
				return nil
			}
			return take(w)
		})
	}
	t.steps = deciding
}

func (t *task) stepCount() int { return len(t.steps) + len(t.extras) }

// want sets *finding from the cache, or else adds a step that compiles the builds and finds it out.
func want[T any](t *task, k key, finding **T, builds []build, find func(*workshop) (*T, lifetime, error)) {
	*finding = recall[T](t.cache, k)
	if *finding == nil {
		addStep(t, k, finding, builds, find)
	}
}

// addStep is [want] without a look at the cache. If find returns nil, nothing was found out, and nothing is kept.
func addStep[T any](t *task, k key, finding **T, builds []build, find func(*workshop) (*T, lifetime, error)) {
	for _, b := range builds {
		if !slices.Contains(t.builds, b) {
			t.builds = append(t.builds, b)
		}
	}
	t.steps = append(t.steps, func(w *workshop) error {
		found, life, err := find(w)
		if err != nil {
			return w.machineFault(err)
		}
		*finding = found
		if found != nil {
			t.cache.store(k, found, life)
		}
		return nil
	})
}

func compilationKey(p *program) key { return p.key.with("compiled") }

func (t *task) recallCompilation(p *program) *compilation {
	if p.unlistable != nil {
		return &compilation{p.unlistable}
	}
	return recall[compilation](t.cache, compilationKey(p))
}

// wantCompilation finds out whether a program compiles. If it is compiled anyway,
// for another step, that compilation counts and not one from the cache.
func (t *task) wantCompilation(p *program, finding **compilation) {
	b := p.builtFor(toRun)
	isCompiledAnyway := slices.Contains(t.builds, b)
	if *finding != nil && !isCompiledAnyway {
		return
	}
	if !isCompiledAnyway && !p.Solves() {
		b = p.builtFor(toCheck)
	}
	addStep(t, compilationKey(p), finding, []build{b}, func(w *workshop) (*compilation, lifetime, error) {
		failure := w.binaries[b].Failure
		if failure == nil {
			return &compilation{}, forever, nil
		}
		// A file that was saved while it was being listed may be why.
		t.cache.removeFromDisk(p.listingKey)
		return &compilation{failure}, whileOpen, nil
	})
}

func (t *task) contestant() contestant {
	c := contestant{build: t.main.builtFor(toRun)}
	if t.checker != nil {
		c.checker = new(t.checker.builtFor(toRun))
	}
	return c
}

func (c contestant) builds() []build {
	if c.checker == nil {
		return []build{c.build}
	}
	return []build{c.build, *c.checker}
}

// allCompiled reports whether each of the builds has a binary.
func (w *workshop) allCompiled(builds ...build) bool {
	return !slices.ContainsFunc(builds, func(b build) bool { return w.binaries[b].Failure != nil })
}
