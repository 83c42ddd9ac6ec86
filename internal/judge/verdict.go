package judge

import (
	"slices"

	"example.com/pulgo.git/internal/problem"
)

// evidence is all that a solution's verdict depends on. Its zero value knows nothing.
type evidence struct {
	compilation outcome
	cases       []problem.Verdict // in the order of judging; "" for a case that has none
	unitTests   outcome
}

// An outcome is how one part of judging went.
type outcome int

const (
	unknown   outcome = iota // it was needed, and was not found out
	notNeeded                // there are no unit tests, or nobody asked for them
	passed
	failed
	unconfirmed // see [problem.Solution.VerdictOn]
)

// verdict is the one place where a solution gets its verdict. What is unknown never counts as a pass.
func (e evidence) verdict() problem.Verdict {
	firstFailure := slices.IndexFunc(e.cases, problem.Verdict.Failed)
	switch {
	case e.compilation == failed:
		return problem.CE
	case e.compilation == unconfirmed:
		return problem.Unconfirmed
	case e.compilation != passed:
		return problem.Unjudged
	case firstFailure >= 0:
		return e.cases[firstFailure]
	case e.unitTests == failed:
		return problem.WA
	case slices.Contains(e.cases, problem.Unconfirmed):
		return problem.Unconfirmed
	case e.unitTests == unknown || slices.Contains(e.cases, ""):
		return problem.Unjudged
	case slices.Contains(e.cases, problem.AC):
		return problem.AC
	}
	return problem.Unjudged // nothing was compared
}

// evidence sums up the task's findings.
func (t *task) evidence() evidence {
	e := evidence{compilation: t.compiled.outcome(t.solution), unitTests: t.inspection.outcome()}
	e.cases = make([]problem.Verdict, len(t.solution.Cases))
	for i, run := range t.runs {
		if run.hasVerdict() {
			e.cases[i] = t.solution.VerdictOn(t.solution.Cases[i], run.Verdict)
		}
	}
	return e
}

func (c *compilation) outcome(s *problem.Solution) outcome {
	switch {
	case c == nil:
		return unknown
	case c.failure == nil:
		return passed
	case c.failure.OfTheTool || s.ObstacleIn(c.failure.Log) != nil:
		return unknown
	case s.VerdictOn(nil, problem.CE) == problem.Unconfirmed:
		return unconfirmed
	}
	return failed
}
