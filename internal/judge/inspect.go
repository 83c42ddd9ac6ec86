package judge

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

const testsDoNotCompile = "the unit tests do not compile"

// wantInspection asks for go vet's findings, and for the unit tests' failures.
func (t *task) wantInspection() {
	s := t.Solution
	vetted := t.main.as(toVet)
	want(t, withFiles(vetted.key, s.Tests), &t.vetted, []*program{vetted}, func(*workshop) (compilation, lifetime, error) {
		if vetted.Failed && mentions(s, vetted.Log) == nil {
			return vetted.compilation, whileOpen, nil
		}
		return vetted.compilation, forever, nil
	})
	if len(s.Tests) == 0 {
		return
	}
	tests := t.main.as(toTest)
	files, subdir := surroundings(s)
	want(t, tests.key.with(files, tests.limits), &t.tested, []*program{tests}, func(w *workshop) (diag.List, lifetime, error) {
		if tests.Failed {
			return tests.faults(s, testsDoNotCompile), whileOpen, nil
		}
		l := w.toolLimits(tests)
		e, err := w.run(tests, trial{args: []string{"-test.paniconexit0"}, files: files, subdir: subdir, limits: l})
		if e.OK() {
			return nil, forever, err
		}
		return testFailures(s, tests.inAuthorsTerms(string(e.stdout)), e.failure(l)), whileOpen, err
	})
}

// surroundings returns the files that a solution's tests may read, such as
// samples/1.in: those of its problem's folder, and where in it the solution is.
func surroundings(s *problem.Solution) (files map[string]string, subdir string) {
	top := s.Main.Parent
	if s.Problem.Dir == top.Parent {
		top, subdir = top.Parent, top.Name
	}
	files = map[string]string{}
	top.Walk(func(f *source.File) bool {
		if !f.IsDir && !f.Hidden() {
			text, err := f.Text()
			if err != nil {
				data, _ := f.Bytes() // a test that needs an unreadable file will say so
				text = string(data)
			}
			files[strings.TrimPrefix(f.Path, top.Path+"/")] = text
		}
		return !f.Hidden()
	})
	return files, subdir
}

var failedTest = regexp.MustCompile(`(?m)^--- FAIL: (\S+)`)

// testFailures returns a diagnostic for each test that failed, at the line that complained.
func testFailures(s *problem.Solution, stdout string, run Run) diag.List {
	var faults diag.List
	starts := failedTest.FindAllStringSubmatchIndex(stdout, -1)
	for i, m := range starts {
		report := strings.TrimSuffix(stdout[m[0]:], "FAIL\n")
		if i+1 < len(starts) {
			report = stdout[m[0]:starts[i+1][0]]
		}
		if found := mentions(s, report); found != nil {
			faults.Add(diag.Diagnostic{Severity: diag.Error, Pos: found[0].at, Detail: block("go test", report, 20),
				Message: "unit test " + stdout[m[2]:m[3]] + " fails: " + clip(found[0].text) + "; mend the solution or the test"})
		}
	}
	if faults == nil || run.Killed || crash(run.Stderr) != "" {
		at := s.Tests[0].At(1)
		if mentions(s, run.Stderr) != nil {
			at = crashSite(s, run.Stderr)
		}
		faults.Add(diag.Diagnostic{Severity: diag.Error, Pos: at, Detail: block("go test", stdout+run.Stderr, 20),
			Message: "the unit tests fail: " + run.Reason + "; mend the solution or the test"})
	}
	return faults
}

func (t *task) vetFindings() diag.List {
	var faults diag.List
	found := mentions(t.Solution, t.vetted.Log)
	for _, m := range found {
		// Tests that do not compile have an error at that line already.
		if m.prefix == "" && !slices.ContainsFunc(t.tested, func(d diag.Diagnostic) bool { return strings.HasSuffix(d.Message, m.text) }) {
			faults.Warnf("", m.at, "go vet: %s", m.text)
		}
	}
	if t.vetted.Failed && found == nil {
		faults.Warnf("", t.Solution.At(), "go vet could not run: %s", cmp.Or(clip(strings.TrimSpace(t.vetted.Log)), "it said nothing"))
	}
	return faults
}
