package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/marker"
)

// A bundle is a solution and the code that it uses, as one file. It is judged as a solution of its own, on the same cases.
type bundle struct{ text string }

func (b *bundle) bulk() *string { return &b.text }

// Bundle judges a solution, and returns it as one file without markers. The file is "" if the result has an error.
func (j *Judge) Bundle(ctx context.Context, s *problem.Solution, progress Progress) (string, *Result, error) {
	need := Need{Solution: s, Kind: Bundle}
	report, err := j.Answer(ctx, []Need{need}, Options{Progress: progress})
	if err != nil {
		return "", nil, err
	}
	r := report.Results[s]
	if r.unbundled != nil {
		r.Faults.Errorf(codeBundleFailed, s.At(), "this can't be made one file: %v", r.unbundled)
	}
	for _, fault := range report.FaultsOf(need) {
		fault.Severity = diag.Error // a page only does without it
		r.Faults.Add(fault)
	}
	r.Faults.Add(s.Refusals()...)
	if r.Faults.HasErrors() {
		return "", r, nil
	}
	return cmp.Or(r.Bundle, marker.Without(s.Main, s.Language)), r, nil
}

// addBundles makes and judges the bundles that are needed, of the solutions that have done as they should.
func (w *workspace) addBundles(report *Report, tasks []*task, programs map[*problem.Solution]*program, progress Progress) error {
	originals := files.Filter(tasks, func(t *task) bool {
		r := report.Results[t.solution]
		hasOtherFiles := len(r.Parts)+len(t.main.inputs.Data) > 1
		works := !r.Faults.HasErrors() && r.Verdict != problem.CE
		return t.needs[t.need(Bundle, nil)] && hasOtherFiles && works
	})
	made := parallel.Map(originals, func(t *task) *program { return w.bundleOf(t.main, report.Results[t.solution]) })
	var ofBundles []*task
	resultOf := map[*task]*Result{}
	for i, p := range made {
		if p != nil {
			programs[p.Solution] = p
			t := (&task{solution: p.Solution, stopAtTimeout: originals[i].stopAtTimeout}).plan(w.judge.cache, programs)
			ofBundles = append(ofBundles, t)
			resultOf[t] = report.Results[originals[i].solution]
		}
	}
	if err := w.performAll(ofBundles, progress); err != nil {
		return err
	}
	for _, t := range ofBundles {
		resultOf[t].takeBundle(t.conclude())
	}
	return nil
}

// bundleOf returns a program's bundle, prepared. It returns nil if none is
// needed, or if none can be made, which the result notes.
func (w *workspace) bundleOf(p *program, r *Result) *program {
	bundler, can := p.Language.(lang.Bundler)
	if !can && len(r.Parts) > 1 {
		r.unbundled = diag.Msgf("it uses %s, and pulgo joins no files in %s; move that code into %s",
			lo.Without(r.Parts, p.Main)[0].Path, p.Language.Entry().Name, p.Main.Name)
	}
	if !can {
		return nil
	}
	k := p.key.with("bundle")
	made := recall[bundle](w.judge.cache, k)
	if made == nil {
		made = &bundle{}
		textOf := func(f *files.File) string { return marker.Without(f, p.Language) }
		made.text, r.unbundled = bundler.Bundle(w, p.tools.Toolchain, &lang.Build{Program: p.Program, Inputs: p.inputs}, textOf)
		if r.unbundled != nil {
			return nil
		}
		w.judge.cache.store(k, made, forever)
	}
	if made.text == "" {
		return nil
	}
	return p.asOneFile(made.text)
}

// asOneFile returns a program that has one source with this text, and is judged as p is.
func (p *program) asOneFile(text string) *program {
	path := p.Main.Path.Dir().Join(p.Main.Stem() + ".bundle" + p.Main.Ext())
	file := &files.File{Content: files.Unsaved(path, text), Parent: p.Main.Parent}
	alone := &lang.Program{
		Language: p.Language, Main: file, Files: []*files.File{file}, Setup: p.Setup, Function: p.Function, Website: p.Website,
	}
	s := &problem.Solution{Program: alone, Path: p.Path, Problem: p.Problem, Cases: p.Cases, Expect: p.Expect}
	prepared := &program{Solution: s, tools: p.tools, limits: p.limits, listingKey: p.key.with("bundle", "listing")}
	prepared.setInputs(lang.Inputs{Sources: alone.Files})
	return prepared
}

// takeBundle gives a result its solution's bundle, if that did on each case what the solution did.
func (r *Result) takeBundle(ofBundle *Result) {
	isAlike := func(own, other *Run) bool {
		printsOtherwise := own.Verdict == problem.Unjudged && !own.Unsteady && own.Digest != other.Digest
		return own.Verdict == other.Verdict && !printsOtherwise
	}
	compiles := ofBundle.Verdict != problem.CE && ofBundle.Runs != nil
	if compiles && slices.EqualFunc(r.Runs, ofBundle.Runs, isAlike) {
		r.Bundle = lang.TextOf(ofBundle.Solution.Main.Content)
		return
	}
	fault := diag.Warnf(codeBundleFailed, r.Solution.At(),
		"as one file, this does not do what its files do, so none is offered; "+
			"if two of them use one name, rename one, or else move the shared code into %s", r.Solution.Main.Name)
	if errors := ofBundle.Faults.Errors(); errors != nil { // its line is one of a file that the author never sees
		fault = fault.WithDetail(diag.Msgf("in the one file: %v\n", errors[0].Message), errors[0].Detail)
	}
	r.addFaults(Need{Solution: r.Solution, Kind: Bundle}, fault)
}
