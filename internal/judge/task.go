package judge

import (
	"context"
	"slices"
	"sync/atomic"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/problem"
)

// A task is a request being answered. Each finding comes from the cache, or from a step.
type task struct {
	Request
	cache   *cache
	faults  diag.List
	main    *program // nil if the solution can't be judged at all
	checker *program

	needs []*program // to be compiled before the steps
	steps []func(*workshop) error
	left  atomic.Int32 // steps not yet taken

	// The findings.
	compiled, checkerCompiled, vetted compilation
	runs                              []Run
	tested                            diag.List
	traces                            []traced
	wasm                              browserBuild
}

// A lifetime says how long a finding may be reused.
type lifetime int

const (
	never     lifetime = iota // it was not found out after all
	whileOpen                 // it may depend on timing or on the machine's state
	forever
)

// want sets *finding from the cache, or else adds a step that finds it out.
func want[T any](t *task, k key, finding *T, needs []*program, find func(*workshop) (T, lifetime, error)) {
	if load(t.cache, k, finding) {
		return
	}
	for _, p := range needs {
		if p != nil && !slices.Contains(t.needs, p) {
			t.needs = append(t.needs, p)
		}
	}
	t.steps = append(t.steps, func(w *workshop) error {
		value, life, err := find(w)
		if *finding = value; err == nil {
			store(t.cache, k, value, life)
		}
		return err
	})
}

// plan works out what a request needs, and takes what it can from the cache.
func (j *Judge) plan(ctx context.Context, r Request) *task {
	s := r.Solution
	t := &task{Request: r, cache: j.cache}
	if t.main, t.checker, t.faults = j.prepare(ctx, s); t.main == nil {
		return t
	}
	t.wantCompiled(t.main, &t.compiled)
	if s.Library || t.compiled.Failed {
		return t
	}
	if t.checker != nil {
		if t.wantCompiled(t.checker, &t.checkerCompiled); t.checkerCompiled.Failed {
			return t
		}
	}
	t.runs = make([]Run, len(s.Cases))
	for i, c := range s.Cases {
		t.wantRun(c, &t.runs[i])
	}
	t.traces = make([]traced, len(r.Traces))
	t.wantTraces()
	if r.Wasm {
		t.wantWasm()
	}
	if r.Inspect && s.Language.IsGo() {
		t.wantInspection()
	}
	return t
}

// prepare returns a solution's program and its checker's, or no program if a fault rules out judging.
func (j *Judge) prepare(ctx context.Context, s *problem.Solution) (main, checker *program, faults diag.List) {
	if p := s.Problem; p != nil {
		faults.Add(p.Faults...)
		if p.Checker != nil && p.Compare != problem.None && len(s.Cases) > 0 {
			checker = j.program(ctx, p.Checker, &faults)
		}
	}
	if main = j.program(ctx, s, &faults); faults.HasErrors() {
		main = nil
	}
	return main, checker, faults
}

func (t *task) wantCompiled(p *program, finding *compilation) {
	want(t, p.key.with("compiled"), finding, []*program{p}, func(*workshop) (compilation, lifetime, error) {
		if p.Failed { // perhaps only because the disk was full or a module could not be fetched
			return p.compilation, whileOpen, nil
		}
		return p.compilation, forever, nil
	})
}

func (t *task) wantRun(c *problem.Case, finding *Run) {
	if c.Blank() {
		finding.Verdict = problem.Unjudged
		return
	}
	s := t.Solution
	k := t.main.key.with("run", c.Input, c.Answer, c.HasAnswer, t.main.limits, s.Problem.Compare, s.Problem.Tolerance)
	if t.checker != nil {
		k = k.with(t.checker.key)
	}
	want(t, k, finding, []*program{t.main, t.checker}, func(w *workshop) (Run, lifetime, error) {
		if t.main.Failed || t.checker != nil && t.checker.Failed {
			return Run{}, never, nil
		}
		run, err := w.judge(t.main, t.checker, c)
		if run.Trouble != "" || run.Killed && run.Verdict != s.Expect {
			return run, whileOpen, err
		}
		return run, forever, err
	})
}
