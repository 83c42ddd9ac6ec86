package judge

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// conclude turns a task's findings into the result, with a diagnostic for all that went wrong.
func (t *task) conclude() *Result {
	r := &Result{Solution: t.solution, Verdict: t.evidence().verdict()}
	r.Faults = slices.Concat(t.faults, t.solution.MarkerFaults)
	if t.faults.HasErrors() {
		return r
	}
	r.Toolchain = t.main.tools.Label
	r.Limits = Usage{Time: t.main.limits.time, Memory: t.main.limits.memory}
	r.Parts = t.main.inputs.Texts()
	if obstacles := t.obstacles(); obstacles != nil {
		r.Faults.Add(obstacles...)
		return r
	}
	if r.Verdict == problem.CE {
		r.Faults.Add(r.againstExpectation(t.main.compileErrors(t.compiled.failure))...)
		return r
	}
	r.Runs = t.runsWithCases()
	r.Faults.Add(t.faultsOfRuns(r)...)
	if !r.Faults.HasErrors() {
		t.concludeTraces(r)
		t.concludeForBrowser(r)
		t.concludeCounts(r)
		t.concludeGrowth(r)
	}
	r.Faults.Add(t.inspection.faults(t.solution)...)
	return r
}

// obstacles returns why a solution has no verdict, though nothing is known to be wrong with it.
func (t *task) obstacles() diag.List {
	switch {
	case t.compiled.outcome(t.solution) == failed:
		return nil
	case t.compiled.outcome(t.solution) == unconfirmed:
		return t.main.compileFaults(t.compiled.failure, codeUnconfirmed,
			diag.Msgf("the website took this, but it does not compile here"))
	case t.compiled.failed():
		return t.main.compileErrors(t.compiled.failure)
	case t.checkerCompiled.failed():
		return t.checker.compileFaults(t.checkerCompiled.failure, codeCheckerFailed, diag.Msgf("the checker does not compile"))
	}
	for _, run := range t.runs {
		if run != nil && run.obstacles != nil {
			return run.obstacles
		}
	}
	return nil
}

// compileErrors returns the diagnostics for a program that did not compile.
func (p *program) compileErrors(failure *lang.Failure) diag.List {
	if obstacle := p.ObstacleIn(failure.Log); obstacle != nil {
		fault := diag.Errorf(codeCannotRun, p.firstPlaceIn(failure.Log), "not judged: %s", obstacle)
		return diag.List{fault.WithDetail(diag.Block(diag.Msgf("compiler"), failure.Log, 20))}
	}
	if failure.OfTheTool {
		return p.compileFaults(failure, codeToolFailed, diag.Msgf("the %s tool failed", p.Language.Entry().Key))
	}
	return p.compileFaults(failure, codeCompileError, diag.Verbatim(nameOf(problem.CE)))
}

// runsWithCases returns copies of the runs, which the cache shares between equal cases, each with its own case.
func (t *task) runsWithCases() []*Run {
	runs := make([]*Run, len(t.runs))
	for i, found := range t.runs {
		run := *cmp.Or(found, &Run{Verdict: problem.Unjudged, Skipped: true})
		run.Case = t.solution.Cases[i]
		if t.solution.VerdictOn(run.Case, run.Verdict) == problem.Unconfirmed {
			run.Found, run.Verdict = run.Verdict, problem.Unconfirmed
		}
		runs[i] = &run
	}
	return runs
}

func (t *task) faultsOfRuns(r *Result) (faults diag.List) {
	if i := slices.IndexFunc(r.Runs, func(run *Run) bool { return run.checkerFailure != nil }); i >= 0 {
		faults.Add(checkerFault(t.checker, r.Runs[i]))
	}
	if i := slices.IndexFunc(r.Runs, func(run *Run) bool { return run.Unsteady }); i >= 0 {
		fault := diag.Warnf(codeUnsteadyOutput, t.solution.At(),
			"the output on %s differs from run to run, and a page shows only one", r.Runs[i].Case.Name)
		faults.Add(fault.WithHint(t.solution.Language.Entry().Unordered, diag.Msgf("look for a clock or random numbers")))
	}
	if i := slices.IndexFunc(r.Runs, func(run *Run) bool { return run.Verdict == problem.Unconfirmed }); i >= 0 {
		faults.Add(t.main.explainUnconfirmed(r.Runs[i]))
	}
	var failure diag.List
	if run := r.FirstFailure(); run != nil {
		failure.Add(t.main.explain(run))
	}
	return slices.Concat(faults, r.againstExpectation(failure))
}

// againstExpectation returns a failure's diagnostics, unless it is the one that
// the solution is shown for; and it reports a solution that no longer fails as it should.
func (r *Result) againstExpectation(failure diag.List) diag.List {
	s := r.Solution
	if s.Expect == r.Verdict {
		return nil
	}
	if s.Expect != "" {
		failure.Errorf(codeUnexpectedVerdict, s.ExpectAt,
			"this says %s, but the verdict is %s; %s", nameOf(s.Expect), nameOf(r.Verdict), adviceOnExpectation(s, r.Verdict))
	}
	return failure
}

func nameOf(v problem.Verdict) string { return string(v) + " " + v.Label() }

func checkerFault(checker *program, run *Run) diag.Diagnostic {
	e := run.checkerFailure
	return diag.Errorf(codeCheckerFailed, checker.crashSite(e.stderr),
		"the checker itself failed on %s: %s; it must exit with 0 (right), 1 (wrong) or 2 (format)", run.Case.Name,
		e.cause.message()).
		WithDetail(stderrBlock(e.stderr))
}

// explain says how a solution failed on a case, and what to do about it.
func (p *program) explain(run *Run) diag.Diagnostic {
	at := p.At()
	if run.Verdict == problem.RE {
		at = p.crashSite(run.Stderr)
	}
	reason := cmp.Or(run.Cause.message(), diag.Msgf("the output is not the answer"))
	fault := diag.Errorf(codeFailingCase, at, "%s on %s: %v; mend the solution", nameOf(run.Verdict), run.Case.Name, reason)
	return fault.WithHint(p.otherCauses(run)).WithDetail(showFailure(run))
}

// explainUnconfirmed reports a sample on which a solution fails here, though the website accepted it. Either may be wrong.
func (p *program) explainUnconfirmed(run *Run) diag.Diagnostic {
	reason := cmp.Or(run.Cause.message(), diag.Msgf("the output is not the sample's"))
	fault := diag.Errorf(codeUnconfirmed, p.At(), "could not confirm this on %s: %v; the website took it, "+
		"so the sample may be misprinted, or be one of several right answers, which need a checker", run.Case.Name, reason)
	return fault.WithHint(adviceOnAnswer(run.Case), adviceOnRules(p.Solution, run)).WithDetail(showFailure(run))
}

// otherCauses says what, besides the solution, may have caused the failure.
func (p *program) otherCauses(run *Run) diag.Message {
	ifMeantAsTool := adviceOnTool(p.Problem, problem.ToolFolderFor(p.Main.Stem()))
	switch run.Verdict {
	case problem.WA, problem.PE:
		ifCheckerMeant := adviceOnTool(p.Problem, problem.CheckerFolder)
		advice := cmp.Or(ifMeantAsTool, ifCheckerMeant, adviceOnFiles(p.Solution), adviceOnRules(p.Solution, run))
		return diag.Join(adviceOnAnswer(run.Case), advice)
	case problem.TLE:
		return diag.Msgf("if this machine is slow, raise time_scale in pulgo.toml")
	case problem.RE:
		return cmp.Or(ifMeantAsTool, adviceOnFiles(p.Solution))
	}
	return nil
}

// showFailure shows a failing case: its input, expected against actual, and standard error.
func showFailure(run *Run) diag.Message {
	input := inputBlock(run.Input())
	if run.Generated != nil {
		title := diag.Msgf("the start of the input, from `gen %s`", strings.Join(run.Case.Arguments, " "))
		input = diag.Block(title, run.Input(), 12)
	}
	return diag.Concat(input, showDifference(run), stderrBlock(run.Stderr))
}

func inputBlock(input string) diag.Message { return diag.Block(diag.Msgf("input"), input, 12) }

func stderrBlock(stderr string) diag.Message {
	if stderr == "" {
		return nil
	}
	return diag.Block(diag.Msgf("standard error"), stderr, 20)
}
