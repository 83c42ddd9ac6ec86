package judge

import (
	"slices"
	"sync/atomic"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// This file plans a task's runs: one on each of its solution's cases.

// planRuns leaves t.runs with a place for each case.
func (t *task) planRuns() (steps []step) {
	t.runs = make([]*Run, len(t.solution.Cases))
	t.timedOut = make([]atomic.Bool, len(t.runs))
	for i, c := range t.solution.Cases {
		if c.Blank() {
			t.runs[i] = &Run{Verdict: problem.Unjudged}
		} else {
			steps = append(steps, t.planRun(i)...)
		}
	}
	return steps
}

// planRun plans the run on the case at an index among the solution's.
func (t *task) planRun(place int) []step {
	c := t.solution.Cases[place]
	k := t.runKey(c)
	needsOutput := t.needs[t.need(Output, c)]
	kept := recall[Run](t.cache, k)
	lacksOutput := kept != nil && !kept.HasOutput && !kept.Killed // it was long, and nobody needed it then
	mustRun := kept == nil || (needsOutput && lacksOutput)
	if !mustRun {
		t.runs[place] = kept
		t.timedOut[place].Store(kept.Verdict == problem.TLE)
		return nil
	}
	if t.skips(place) {
		return nil
	}
	checkedBuild, source := t.checkedBuild(), t.sourceOf(c)
	builds := slices.Concat(checkedBuild.builds(), source.builds())
	return planStep(t, verdictPhase, k, &t.runs[place], builds, func(w *workspace) (*Run, lifetime, error) {
		if !w.allCompiled(checkedBuild.builds()...) || t.skips(place) {
			return nil, whileOpen, nil
		}
		run, err := w.judgeCase(checkedBuild, source, needsOutput)
		if err != nil {
			return nil, whileOpen, err
		}
		t.timedOut[place].Store(run.Verdict == problem.TLE)
		return run, t.lifetimeOf(run), nil
	})
}

func (t *task) runKey(c *problem.Case) key {
	rules := t.solution.Problem.Settings
	k := t.main.key.with("run", t.sourceOf(c).key(), files.DigestOf(c.Answer), c.HasAnswer,
		t.main.limits, rules.Compare, rules.Tolerance)
	if t.checker != nil {
		k = k.with(t.checker.key)
	}
	return k
}

// skips reports whether a case is left out for [Options.StopAtTimeout]. Only a time-out
// on an earlier case counts, so the first failure, which is the verdict, is always found.
func (t *task) skips(place int) bool {
	isOnAttemptsPage := t.solution.Expect.Failed() && t.isNeeded(t.solution.Cases[place])
	if !t.stopAtTimeout || isOnAttemptsPage {
		return false
	}
	for earlier := range place {
		if t.timedOut[earlier].Load() {
			return true
		}
	}
	return false
}

// isNeeded reports whether a case's output, trace or counts were asked for.
func (t *task) isNeeded(c *problem.Case) bool {
	for need := range t.needs {
		if need.Case == c {
			return true
		}
	}
	return false
}

// lifetimeOf keeps a run out of the cache on disk if it has no verdict, or was killed with
// one that `pulgo:expect` does not name: a busy machine may be why.
func (t *task) lifetimeOf(run *Run) lifetime {
	killedUnexpectedly := run.Killed && run.Verdict != t.solution.Expect
	if killedUnexpectedly || !run.hasVerdict() {
		return whileOpen
	}
	return forever
}

// failsUnexpectedly reports whether a case is unconfirmed, or the first
// that failed did so in a way that the solution is not shown for.
func (t *task) failsUnexpectedly() bool {
	cases := t.evidence().cases
	first := slices.IndexFunc(cases, problem.Verdict.Failed)
	failsOtherwise := first >= 0 && cases[first] != t.solution.Expect
	return failsOtherwise || slices.Contains(cases, problem.Unconfirmed)
}
