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
		t.concludeWasm(r)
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
		return t.main.compileFaults(t.compiled.failure, codeUnconfirmed, "the website took this, but it does not compile here")
	case t.compiled.failed():
		return t.main.compileErrors(t.compiled.failure)
	case t.checkerCompiled.failed():
		return t.checker.compileFaults(t.checkerCompiled.failure, codeCheckerFailed, "the checker does not compile")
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
	if obstacle := p.ObstacleIn(failure.Log); obstacle != "" {
		fault := diag.Errorf(codeCannotRun, p.firstPlaceIn(failure.Log), "not judged: %s", obstacle)
		return diag.List{fault.WithDetail(diag.Block("compiler", failure.Log, 20))}
	}
	if failure.OfTheTool {
		return p.compileFaults(failure, codeToolFailed, "the "+p.Language.Entry().Key+" tool failed")
	}
	return p.compileFaults(failure, codeCompileError, nameOf(problem.CE))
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
		faults.Warnf(codeUnsteadyOutput, t.solution.At(), "the output on %s differs from run to run, and a page shows only one; "+
			"the usual cause is %s", r.Runs[i].Case.Name, causeOfUnsteadiness(t.solution))
	}
	if i := slices.IndexFunc(r.Runs, func(run *Run) bool { return run.Verdict == problem.Unconfirmed }); i >= 0 {
		faults.Add(t.main.explainDoubt(r.Runs[i]))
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
		"the checker itself failed on %s: %s; it must exit with 0 (right), 1 (wrong) or 2 (format)", run.Case.Name, e.reason).
		WithDetail(stderrBlock(e.stderr))
}

// explain says how a solution failed on a case, and what to do about it.
func (p *program) explain(run *Run) diag.Diagnostic {
	at := p.At()
	if run.Verdict == problem.RE {
		at = p.crashSite(run.Stderr)
	}
	reason := cmp.Or(run.Reason, "the output is not the answer")
	return diag.Errorf(codeFailingCase, at, "%s on %s: %s; %s", nameOf(run.Verdict), run.Case.Name, reason, p.wayOut(run)).
		WithDetail(showFailure(run))
}

// explainDoubt says how a pushed solution and a sample disagree, and blames neither.
func (p *program) explainDoubt(run *Run) diag.Diagnostic {
	reason := cmp.Or(run.Reason, "the output is not the sample's")
	return diag.Errorf(codeUnconfirmed, p.At(), "could not confirm this on %s: %s, though the website took it. "+
		"The sample may be misprinted, or one of several right answers; if so, %s%s",
		run.Case.Name, reason, wayToSettle(run.Case), adviceOnRules(p.Solution, run)).WithDetail(showFailure(run))
}

func (p *program) wayOut(run *Run) string {
	ifMeantAsTool := adviceOnTool(p.Problem, problem.ToolFolderFor(p.Main.Stem()))
	switch run.Verdict {
	case problem.WA, problem.PE:
		ifCheckerMeant := adviceOnTool(p.Problem, problem.CheckerFolder)
		advice := cmp.Or(ifMeantAsTool, ifCheckerMeant, adviceOnFiles(p.Solution), adviceOnRules(p.Solution, run))
		return "mend the solution, or " + wayToMendAnswer(run.Case) + " if the answer is wrong" + advice
	case problem.TLE:
		return "mend the solution, or raise time_scale in pulgo.toml if this machine is slow"
	case problem.RE:
		return "mend the solution" + cmp.Or(ifMeantAsTool, adviceOnFiles(p.Solution))
	}
	return "mend the solution"
}

// showFailure shows a failing case: its input, expected against actual, and standard error.
func showFailure(run *Run) string {
	detail := inputBlock(run.Input())
	if run.Generated != nil {
		detail = diag.Block("the start of the input, from `gen "+strings.Join(run.Case.Arguments, " ")+"`", run.Input(), 12)
	}
	if run.HasWrongOutput() {
		detail += showDifference(run)
	}
	return detail + stderrBlock(run.Stderr)
}

func inputBlock(input string) string { return diag.Block("input", input, 12) }

func stderrBlock(stderr string) string {
	if stderr == "" {
		return ""
	}
	return diag.Block("standard error", stderr, 20)
}
