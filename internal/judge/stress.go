package judge

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem"
)

// A StressTest is a search for an input on which a solution and its problem's brute force disagree.
type StressTest struct {
	Solution *problem.Solution
	Seed     int64         // the first; the others follow it
	Runs     int64         // how many seeds to try; 0 for no bound
	For      time.Duration // for how long; 0 for no bound
	Progress func(runs int64)
}

// A StressResult is how a stress test ended.
type StressResult struct {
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

// Stress tries seeds until it finds a disagreement or reaches a bound.
func (j *Judge) Stress(ctx context.Context, test StressTest) (StressResult, error) {
	s, p := test.Solution, test.Solution.Problem
	if missing := missingForStress(s); missing != nil {
		return StressResult{Faults: missing}, nil
	}
	w := j.newWorkspace(ctx)
	defer w.clear()
	builds, faults, err := w.compileToRun(append([]*problem.Solution{s}, p.Tools()...)...)
	if err != nil || faults.HasErrors() {
		return StressResult{Faults: faults}, err
	}
	r := &stressRunner{StressTest: test, workspace: w, main: checkedBuild{build: builds[s]}, gen: builds[p.Gen],
		brute: builds[p.Brute]}
	if p.Checker != nil {
		r.main.checker = new(builds[p.Checker])
	}
	result, err := r.run()
	result.Faults.Add(faults...)
	return result, w.machineFault(err)
}

func missingForStress(s *problem.Solution) (faults diag.List) {
	p := s.Problem
	switch {
	case p.Gen == nil:
		faults.Add(diag.Errorf(codeStressSetup, s.At(),
			"no generator; write a program in %s/gen/ that takes a seed as its argument and prints an input",
			p.Path).WithHint(adviceOnTool(p, problem.GenFolder)))
	case p.Compare == problem.None:
		faults.Errorf(codeStressSetup, s.At(),
			`the problem has compare = "none", so nothing can disagree; write a checker/ instead`)
	}
	if p.Brute == nil {
		faults.Add(diag.Errorf(codeStressSetup, s.At(), "no brute force; write a slow solution that is surely right in %s/brute/",
			p.Path).WithHint(adviceOnTool(p, problem.BruteFolder)))
	}
	return faults
}

type stressRunner struct {
	StressTest
	*workspace
	main       checkedBuild
	gen, brute build
}

func (r *stressRunner) run() (StressResult, error) {
	first, agreed := r.firstFailure()
	result := StressResult{Runs: agreed, Faults: first.toolFaults}
	if first.failure == nil {
		return result, first.err
	}
	shortest, err := r.shorten(first)
	if err != nil {
		return result, err
	}
	run := shortest.failure
	result.Seed = shortest.seed
	result.Case = run.Case
	reason := cmp.Or(run.Cause.message(), diag.Msgf("the output is not the brute force's"))
	fault := diag.Errorf(codeFailingCase, r.main.crashSite(run.Stderr),
		"%s on seed %d: %v", nameOf(run.Verdict), shortest.seed, reason)
	result.Faults.Add(fault.WithHint(adviceOnRules(r.Solution, run)).WithDetail(showFailure(run)))
	return result, nil
}

// shorten tries the seeds after a failing one, and returns the failure with the shortest input.
func (r *stressRunner) shorten(first seedResult) (seedResult, error) {
	seeds := make([]int64, shorterTries)
	if first.failure.Killed {
		seeds = seeds[:slowShorterTries]
	}
	for i := range seeds {
		seeds[i] = first.seed + 1 + int64(i)
	}
	length := func(p seedResult) int { return len(p.failure.Case.Input) }
	shortest := first
	for _, p := range parallel.Map(seeds, func(seed int64) seedResult { return r.trySeed(seed, length(first)) }) {
		if p.err != nil {
			return p, p.err
		}
		if p.failure != nil && length(p) < length(shortest) {
			shortest = p
		}
	}
	return shortest, nil
}

// firstFailure returns the result with the lowest seed that found anything, and how many seeds came before it.
// Seeds are handed out in order and each is finished, so the number of cores does not matter.
func (r *stressRunner) firstFailure() (found seedResult, agreed int64) {
	start := time.Now()
	var mu sync.Mutex
	var handedOut int64
	nextSeed := func() (seed int64, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		outOfRuns := r.Runs > 0 && handedOut == r.Runs
		outOfTime := r.For > 0 && time.Since(start) >= r.For
		if found.foundAnything() || outOfRuns || outOfTime {
			return 0, false
		}
		handedOut++
		return r.Seed + handedOut - 1, true
	}
	note := func(p seedResult) {
		mu.Lock()
		defer mu.Unlock()
		switch {
		case !p.foundAnything():
			agreed++
			r.Progress(agreed)
		case !found.foundAnything() || p.seed < found.seed:
			found = p
		}
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for {
				seed, ok := nextSeed()
				if !ok {
					return
				}
				note(r.trySeed(seed, maxOutput+1))
			}
		})
	}
	workers.Wait()
	if found.foundAnything() {
		return found, found.seed - r.Seed
	}
	return found, agreed
}
