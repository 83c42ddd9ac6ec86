package judge

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem"
)

// A Hunt is a search for an input on which a solution and its problem's brute force disagree.
type Hunt struct {
	Solution *problem.Solution
	Seed     int64         // the first; the others follow it
	Runs     int64         // how many seeds to try; 0 for no bound
	For      time.Duration // for how long; 0 for no bound
	Progress func(runs int64)
}

// A Catch is how a hunt ended.
type Catch struct {
	Runs   int64         // seeds on which the two agreed before the first on which they did not
	Seed   int64         // of Case
	Case   *problem.Case // the shortest failing input, with the brute force's answer; nil if there is none
	Faults diag.List
}

// After a disagreement, so many more seeds are tried for a shorter input. The
// number is fixed, so the same seeds give the same result; it is small where each failure is slow.
const (
	shorterTries     = 300
	slowShorterTries = 10
)

// Stress hunts until it finds a disagreement or reaches a bound.
func (j *Judge) Stress(ctx context.Context, h Hunt) (catch Catch, err error) {
	s, p := h.Solution, h.Solution.Problem
	switch {
	case p.Gen == nil:
		catch.Faults.Errorf("", s.At(), "no generator; write a program in %s/gen/ that takes a seed as its argument and prints an input", p.Path)
	case p.Compare == problem.None:
		catch.Faults.Errorf("", s.At(), `the problem has compare = "none", so nothing can disagree; write a checker/ instead`)
	}
	if p.Brute == nil {
		catch.Faults.Errorf("", s.At(), "no brute force; write a slow solution that is surely right in %s/brute/", p.Path)
	}
	if catch.Faults != nil {
		return catch, nil
	}
	catch.Faults.Add(p.Faults...)
	prepare := func(s *problem.Solution) *program { return j.program(ctx, s, &catch.Faults) }
	hunter := &hunter{Hunt: h, main: prepare(s), gen: prepare(p.Gen), brute: prepare(p.Brute)}
	programs := []*program{hunter.main, hunter.gen, hunter.brute}
	if p.Checker != nil {
		hunter.checker = prepare(p.Checker)
		programs = append(programs, hunter.checker)
	}
	if catch.Faults.HasErrors() {
		return catch, nil
	}
	err = j.withWorkshop(ctx, func(w *workshop) error {
		err := w.compile(programs)
		for _, p := range programs {
			if p.Failed {
				catch.Faults.Add(p.faults(p.Solution, name(problem.CE))...)
			}
		}
		if err != nil || catch.Faults.HasErrors() {
			return err
		}
		hunter.workshop = w
		return hunter.hunt(&catch)
	})
	return catch, err
}

type hunter struct {
	Hunt
	*workshop
	main, gen, brute, checker *program
}

// An attempt is what came of one seed: a disagreement, a tool's fault, an error, or nothing.
type attempt struct {
	seed  int64
	run   *Run
	fault *diag.Diagnostic
	err   error
}

func (h *hunter) hunt(catch *Catch) error {
	first := h.first(catch)
	if first.fault != nil {
		catch.Faults.Add(*first.fault)
	}
	if first.run == nil {
		return first.err
	}
	seeds := make([]int64, shorterTries)
	if first.run.Killed {
		seeds = seeds[:slowShorterTries]
	}
	for i := range seeds {
		seeds[i] = first.seed + 1 + int64(i)
	}
	best := first
	for _, a := range parallel.Map(seeds, func(seed int64) attempt { return h.try(seed, len(first.run.Case.Input)) }) {
		if a.err != nil {
			return a.err
		}
		if a.run != nil && len(a.run.Case.Input) < len(best.run.Case.Input) {
			best = a
		}
	}
	run := best.run
	catch.Seed, catch.Case = best.seed, run.Case
	catch.Faults.Add(diag.Diagnostic{Severity: diag.Error, Pos: crashSite(h.Solution, run.Stderr), Detail: evidence(h.Solution, run),
		Message: fmt.Sprintf("%s on seed %d: %s", name(run.Verdict), best.seed, cmp.Or(run.Reason, "the output is not the brute force's"))})
	return nil
}

// first returns the attempt with the lowest seed that came to something. Seeds
// are handed out in order and each is finished, so the number of cores does not matter.
func (h *hunter) first(catch *Catch) (found attempt) {
	start := time.Now()
	var mu sync.Mutex
	var workers sync.WaitGroup
	var issued int64
	var stopped bool
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			for !stopped && (h.Runs == 0 || issued < h.Runs) && (h.For == 0 || time.Since(start) < h.For) {
				seed := h.Seed + issued
				issued++
				mu.Unlock()
				a := h.try(seed, maxOutput+1)
				mu.Lock()
				if a.run == nil && a.fault == nil && a.err == nil {
					catch.Runs++
					h.Progress(catch.Runs)
				} else if !stopped || seed < found.seed {
					found, stopped = a, true
				}
			}
		})
	}
	if workers.Wait(); stopped {
		catch.Runs = found.seed - h.Seed
	}
	return found
}

// try runs one seed. It passes over an input that is not shorter than bound.
func (h *hunter) try(seed int64, bound int) (a attempt) {
	a.seed = seed
	tool := func(role string, p *program, t trial) (string, bool) {
		t.limits = h.toolLimits(p)
		var e ending
		e, a.err = h.run(p, t)
		if run := e.failure(t.limits); a.err == nil && run.Verdict != "" {
			a.fault = &diag.Diagnostic{Severity: diag.Error, Pos: crashSite(p.Solution, run.Stderr), Detail: stderrBlock(run.Stderr),
				Message: fmt.Sprintf("the %s itself fails on seed %d: %s; mend it, as this says nothing of the solution", role, seed, run.Reason)}
			if t.input != "" {
				a.fault.Detail = block("input", t.input, 12) + a.fault.Detail
			}
		}
		return problem.EndLine(strings.ReplaceAll(string(e.stdout), "\r\n", "\n")), a.err == nil && a.fault == nil
	}
	c := &problem.Case{Name: "seed " + strconv.FormatInt(seed, 10), HasAnswer: true}
	var ok bool
	if c.Input, ok = tool("generator", h.gen, trial{args: []string{strconv.FormatInt(seed, 10)}}); !ok || len(c.Input) >= bound {
		return a
	}
	if f := h.Solution.Function; f != nil {
		if _, err := f.CheckInput(c.Input); err != nil {
			a.fault = &diag.Diagnostic{Severity: diag.Error, Pos: h.gen.At(), Detail: block("input", c.Input, 12),
				Message: fmt.Sprintf("the generator's input for seed %d does not fit: %v", seed, err)}
			return a
		}
	}
	if c.Answer, ok = tool("brute force", h.brute, trial{input: c.Input}); !ok {
		return a
	}
	if f := h.Solution.Function; f != nil {
		if err := f.CheckAnswer(c.Answer); err != nil {
			a.fault = &diag.Diagnostic{Severity: diag.Error, Pos: h.brute.At(), Detail: block("input", c.Input, 12),
				Message: fmt.Sprintf("the brute force's answer for seed %d does not fit: %v", seed, err)}
			return a
		}
	}
	run, err := h.judge(h.main, h.checker, c)
	if run.Case, a.err = c, err; run.Trouble != "" {
		a.fault = new(checkerFault(h.checker.Solution, &run))
	} else if run.Verdict.Failed() {
		a.run = &run
	}
	return a
}
