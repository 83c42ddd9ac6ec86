package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/problem"
)

// conclude turns a task's findings into the result, with a diagnostic for all that went wrong.
func (t *task) conclude() *Result {
	s := t.Solution
	r := &Result{Solution: s, Verdict: problem.Unjudged, Faults: slices.Concat(t.faults, s.MarkerFaults())}
	if t.main == nil {
		return r
	}
	r.Toolchain = t.main.tools.label
	if t.compiled.Failed && s.Language.IsGo() && mentions(s, t.compiled.Log) == nil { // a full disk, say, which is no verdict
		r.Faults.Add(t.compiled.faults(s, "the go tool failed")...)
		return r
	}
	if t.compiled.Failed {
		r.Verdict = problem.CE
		r.mindExpectation(t.compiled.faults(s, name(problem.CE)))
		return r
	}
	if t.checkerCompiled.Failed {
		r.Faults.Add(t.checkerCompiled.faults(t.checker.Solution, "the checker does not compile")...)
		return r
	}
	r.Runs = t.runs
	var trouble diag.List
	for i := range r.Runs {
		run := &r.Runs[i]
		if run.Case = s.Cases[i]; run.Verdict == problem.AC {
			r.Verdict = problem.AC
		}
		if run.Trouble != "" && trouble == nil {
			trouble.Add(checkerFault(t.checker.Solution, run))
		}
	}
	var failure diag.List
	if run := r.FirstFailure(); run != nil {
		r.Verdict = run.Verdict
		failure.Add(explain(s, run))
	} else if trouble != nil {
		r.Verdict = problem.Unjudged
	}
	r.Faults.Add(trouble...)
	r.mindExpectation(failure)
	if !r.Faults.HasErrors() {
		t.concludeExtras(r)
	}
	for _, d := range t.tested {
		// A failing test counts like a wrong answer, so an attempt that is shown for one may have it.
		if s.Expect != problem.WA || strings.HasPrefix(d.Message, testsDoNotCompile) {
			r.Faults.Add(d)
		}
		if !r.Verdict.Failed() {
			r.Verdict = problem.WA
		}
	}
	r.Faults.Add(t.vetFindings()...)
	return r
}

// mindExpectation reports a failure, unless it is the one that the solution is
// shown for; and it reports a solution that no longer fails as it should.
func (r *Result) mindExpectation(failure diag.List) {
	s := r.Solution
	if s.Expect != r.Verdict {
		r.Faults.Add(failure...)
		if s.Expect != "" {
			r.Faults.Errorf("", s.ExpectAt, "this says %s, but the verdict is %s; change or remove the marker, and the post's words about it",
				name(s.Expect), name(r.Verdict))
		}
	}
}

func name(v problem.Verdict) string { return string(v) + " " + v.Label() }

// faults returns a diagnostic for each of the compiler's errors, headed by what.
func (c compilation) faults(s *problem.Solution, what string) diag.List {
	var faults diag.List
	for _, m := range mentions(s, c.Log) {
		text, isError := strings.CutPrefix(strings.TrimPrefix(m.text, "fatal "), "error: ")
		if m.prefix == "" && (isError || s.Language.IsGo()) {
			faults.Add(diag.Diagnostic{Severity: diag.Error, Pos: m.at, Message: what + ": " + text, Detail: m.more})
		}
	}
	if faults == nil { // Python's one error, a linker's, or the go tool's own
		log := strings.TrimSpace(c.Log)
		faults.Add(diag.Diagnostic{Severity: diag.Error, Pos: crashSite(s, log),
			Message: what + ": " + clip(log[strings.LastIndex(log, "\n")+1:]), Detail: block("compiler", log, 20)})
	}
	return faults
}

// crashSite returns the innermost of the author's lines in a stack trace, or else the entry point.
func crashSite(s *problem.Solution, stderr string) diag.Pos {
	if at := goStack.FindStringIndex(stderr); at != nil {
		stderr = stderr[at[0]:]
	}
	switch found := mentions(s, stderr); {
	case found == nil:
		return s.At()
	case strings.Contains(stderr, pythonStack):
		return found[len(found)-1].at
	default:
		return found[0].at
	}
}

func checkerFault(checker *problem.Solution, run *Run) diag.Diagnostic {
	reason, stderr, _ := strings.Cut(run.Trouble, "\n")
	return diag.Diagnostic{Severity: diag.Error, Pos: crashSite(checker, stderr), Detail: stderrBlock(stderr),
		Message: fmt.Sprintf("the checker itself failed on %s: %s; it must exit with 0 (right), 1 (wrong) or 2 (format)", run.Case.Name, reason)}
}

// explain says how a solution failed on a case, and what to do about it.
func explain(s *problem.Solution, run *Run) diag.Diagnostic {
	c := run.Case
	d := diag.Diagnostic{Severity: diag.Error, Pos: s.At(), Detail: evidence(s, run)}
	way := "mend the solution"
	switch run.Verdict {
	case problem.WA, problem.PE:
		answer := c.At.String()
		if c.AnswerFile != nil {
			answer = c.AnswerFile.Path
		}
		way += ", or " + answer + " if the answer is wrong"
	case problem.RE:
		d.Pos = crashSite(s, run.Stderr)
	case problem.TLE:
		way += ", or raise time_scale in pulgo.toml if this machine is slow"
	}
	d.Message = fmt.Sprintf("%s on %s: %s; %s", name(run.Verdict), c.Name, cmp.Or(run.Reason, "the output is not the answer"), way)
	return d
}

// evidence shows a failing case: its input, expected against actual, and standard error.
func evidence(s *problem.Solution, run *Run) string {
	detail := block("input", run.Case.Input, 12)
	if run.Verdict == problem.WA || run.Verdict == problem.PE {
		detail += difference(string(run.Output), run.Case.Answer, run.Verdict, s.Problem.Tolerance)
	}
	return detail + stderrBlock(run.Stderr)
}
