package judge

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// An inspection is the findings of a solution's static check and unit tests.
type inspection struct {
	needsTests bool
	vetted     *vetResult
	tested     *testRun
}

// A vetResult is what the static check found.
type vetResult struct {
	Findings []lang.Mention
	broken   *lang.Failure // the tool could not run; this never reaches the cache on disk
}

// A testRun is how the unit tests went. Only a pass reaches the cache on disk.
type testRun struct {
	compileErrors diag.List
	failures      diag.List
}

func (t *task) planInspection() (steps []step) {
	s := t.solution
	if _, can := s.Language.(lang.Inspector); !can {
		return nil
	}
	isAsked := t.needs[t.need(Inspection, nil)]
	if isAsked {
		steps = t.planVet()
	}
	// A failing test may be all that makes an attempt WA, and `build` must give the verdict that `check` does.
	if len(s.Tests) > 0 && (isAsked || s.Expect == problem.WA) {
		steps = append(steps, t.planTests()...)
	}
	return steps
}

func (t *task) planVet() []step {
	b := t.main.builtFor(toVet)
	k := withTexts(b.key.with("vet"), b.Tests)
	return recallOrPlan(t, verdictPhase, k, &t.inspection.vetted, []build{b}, func(w *workspace) (*vetResult, lifetime, error) {
		failure := w.binaries[b].Failure
		switch {
		case failure == nil:
			return &vetResult{}, forever, nil
		case failure.OfTheTool:
			return &vetResult{broken: failure}, whileOpen, nil
		}
		return &vetResult{Findings: failure.Errors}, forever, nil
	})
}

func (v *vetResult) warnings(s *problem.Solution) (warnings diag.List) {
	if v.broken != nil {
		said := diag.Verbatim(diag.Clip(strings.TrimSpace(v.broken.Log)))
		warnings.Warnf(codeVet, s.At(), "go vet could not run: %v", cmp.Or(said, diag.Msgf("it said nothing")))
	}
	for _, m := range v.Findings {
		warnings.Warnf(codeVet, m.At, "go vet: %s", m.Text)
	}
	return warnings
}

func (t *task) planTests() []step {
	t.inspection.needsTests = true
	b := t.main.builtFor(toTest)
	in := testInvocation(t.solution)
	k := withTexts(b.key.with("test", b.limits), b.Tests)
	for _, name := range slices.Sorted(maps.Keys(in.files)) {
		k = k.with(name, files.DigestOf(in.files[name]))
	}
	return recallOrPlan(t, verdictPhase, k, &t.inspection.tested, []build{b}, func(w *workspace) (*testRun, lifetime, error) {
		if failure := w.binaries[b].Failure; failure != nil {
			faults := b.compileFaults(failure, codeBrokenTest, diag.Msgf("the unit tests do not compile"))
			return &testRun{compileErrors: faults}, whileOpen, nil
		}
		in.limits = w.judge.toolLimits(b.program)
		e, err := w.execute(b, in)
		if err != nil {
			return nil, whileOpen, err
		}
		defer e.discard()
		if e.OK() {
			return &testRun{}, forever, nil
		}
		stdout, err := readEnds(e.outputFile(), maxLog)
		return &testRun{failures: b.testFailures(w.binaries[b].Copies.InAuthorsTerms(stdout), e)}, whileOpen, err
	})
}

// testInvocation returns an invocation in a copy of the solution's problem, so that its tests can read samples/1.in.
func testInvocation(s *problem.Solution) invocation {
	in := invocation{files: map[string]string{}}
	top := s.Main.Parent
	if s.Problem != nil && s.Problem.Dir == top.Parent {
		in.subdir = top.Name
		top = top.Parent
	}
	top.Walk(func(f *files.File) bool {
		if !f.IsDir && !f.Hidden() {
			text, err := f.Text()
			if err != nil {
				text, _ = f.Data() // a test that needs an unreadable file will say so
			}
			name, _ := f.Path.From(top.Path)
			in.files[name] = text
		}
		return !f.Hidden()
	})
	return in
}

// testFailures returns a diagnostic for each test that failed, at the line that complained.
func (p *program) testFailures(stdout string, e *exitStatus) (faults diag.List) {
	for _, test := range p.Language.(lang.Inspector).ReadTests(stdout) {
		if mentions := lang.Mentions(test.Report, p.sources()); mentions != nil {
			fault := diag.Errorf(codeFailingTest, mentions[0].At,
				"unit test %s fails: %s; mend the solution or the test", test.Name, diag.Clip(mentions[0].Text))
			faults.Add(fault.WithDetail(diag.Block(diag.Verbatim("go test"), test.Report, 20)))
		}
	}
	if faults != nil && !e.killed && e.crash.Reason == "" {
		return faults
	}
	at := p.Tests[0].At(1)
	if lang.Mentions(e.stderr, p.sources()) != nil {
		at = p.crashSite(e.stderr)
	}
	fault := diag.Errorf(codeFailingTest, at, "the unit tests fail: %s; mend the solution or the test", e.cause.message())
	return append(faults, fault.WithDetail(diag.Block(diag.Verbatim("go test"), stdout+e.stderr, 20)))
}

func (in inspection) outcome() outcome {
	switch {
	case !in.needsTests:
		return notNeeded
	case in.tested == nil || in.tested.compileErrors != nil:
		return unknown
	case in.tested.failures != nil:
		return failed
	}
	return passed
}

func (in inspection) faults(s *problem.Solution) (faults diag.List) {
	if in.tested != nil {
		faults.Add(in.tested.compileErrors...)
		// A failing test counts like a wrong answer, so an attempt that is shown for one may have it.
		if s.Expect != problem.WA {
			faults.Add(in.tested.failures...)
		}
	}
	// Where the tests do not compile, the static check only says so again.
	testsCompile := in.tested == nil || in.tested.compileErrors == nil
	if in.vetted != nil && testsCompile {
		faults.Add(in.vetted.warnings(s)...)
	}
	return faults
}
