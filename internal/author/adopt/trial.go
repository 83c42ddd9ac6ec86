package adopt

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/skeleton"
)

// inTrialBlog writes texts into a temporary blog, and calls use with its solutions.
func (a *adoption) inTrialBlog(texts map[string]string, use func(*problem.Set) error) error {
	dir, err := os.MkdirTemp("", "pulgo-adopt-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is temporary anyway
	if err := lang.WriteFiles(dir, texts); err != nil {
		return err
	}
	root, err := files.Open(dir)
	if err != nil {
		return err
	}
	return use(problem.Load(root, a.Config))
}

func solutionAt(set *problem.Set, path files.Path) *problem.Solution {
	f := set.Root().Find(path)
	for _, s := range set.InFolder(f.Parent) {
		if s.Main == f && s.Solves() {
			return s
		}
	}
	return nil
}

// wholeAmong returns the fences that are whole programs, each with its file's name, and counts the others.
func (a *adoption) wholeAmong(fences []*codeBlock) (whole []*codeBlock, err error) {
	a.isFragment = map[diag.Pos]bool{}
	texts := map[string]string{}
	for i, p := range fences {
		dir := files.Path(config.SolutionsFolder).Join(fmt.Sprint(i))
		p.path = dir.Join(skeleton.Program(p.language.Entry()).FileName)
		texts[string(p.path)] = p.Code
		for name, text := range p.sampleFiles() {
			texts[string(dir.Join(name))] = text
		}
	}
	err = a.inTrialBlog(texts, func(set *problem.Set) error {
		for _, p := range fences {
			s := solutionAt(set, p.path)
			if s == nil || !p.isWhole(s) || a.repeatsAnother(p, fences) {
				a.Fragments++
				a.isFragment[p.at()] = true
				continue
			}
			p.fileName = p.path.Base()
			if s.Function != nil {
				p.fileName = skeleton.Function(p.language.Entry()).FileName
			}
			whole = append(whole, p)
		}
		return nil
	})
	return whole, err
}

// isWhole reports whether code that loads as a program is a complete solution, and not a snippet of one.
func (p *codeBlock) isWhole(s *problem.Solution) bool {
	scripter, isScript := p.language.(lang.Scripter)
	switch {
	case s.Function != nil:
		return p.solves.Website == nil || p.solves.Website.CallsFunction
	case isScript:
		return scripter.LooksWhole(s.Main.Content)
	}
	return p.language.Entry().Main != nil || p.language.Entry().Fixed // else any text would be a program
}

// repeatsAnother reports whether a fence repeats code that its post embeds, or has in a longer fence.
func (a *adoption) repeatsAnother(p *codeBlock, all []*codeBlock) bool {
	originals := slices.Clone(a.embedded[p.post])
	for _, other := range all {
		if other.post == p.post && len(other.Code) > len(p.Code) {
			originals = append(originals, other.asOriginal())
		}
	}
	_, isRepeated := repeatedBy(p.Fence, originals)
	return isRepeated
}

// passingAmong judges programs at their paths, beside what their problems have already, and returns those that may move.
func (a *adoption) passingAmong(ctx context.Context, programs []*codeBlock, added problemFiles) ([]*codeBlock, error) {
	texts := map[string]string{}
	for _, p := range programs {
		for path, text := range added[p.dir] {
			texts[string(path)] = text
		}
	}
	for _, p := range programs {
		texts[string(p.path)] = p.Code
	}
	for _, ofProblem := range lo.PartitionBy(programs, func(p *codeBlock) files.Path { return p.dir }) {
		a.addSurroundings(texts, ofProblem[0].dir)
	}
	var passing []*codeBlock
	err := a.inTrialBlog(texts, func(set *problem.Set) error {
		var needs []judge.Need
		for _, p := range programs {
			if s := solutionAt(set, p.path); s != nil {
				needs = append(needs, judge.Need{Solution: s, Kind: judge.Verdict})
			}
		}
		trial := a.Judge.At(set.Root())
		defer trial.Close() //nolint:errcheck // it holds only temporary files
		report, err := trial.Answer(ctx, needs, judge.Options{Progress: a.Progress})
		if err != nil {
			return err
		}
		passing = a.keep(programs, func(p *codeBlock) (Reason, diag.Message) {
			return p.takeResult(report.Results[solutionAt(set, p.path)])
		})
		return nil
	})
	return passing, err
}

// addSurroundings adds the blog's own files on which the verdicts of a problem depend: those in its folder, and such as go.mod.
func (a *adoption) addSurroundings(texts map[string]string, problemsDir files.Path) {
	add := func(f *files.File) bool {
		if f != nil && !f.IsDir {
			texts[string(f.Path)], _ = f.Peek() // the build reports one that can't be read
		}
		return true
	}
	a.Root.Find(problemsDir).Walk(add)
	for dir := problemsDir; dir != "."; {
		dir = dir.Dir()
		for _, language := range a.Config.Languages {
			for _, name := range language.Entry().AtRoot {
				add(a.Root.Find(dir.Join(string(name))))
			}
		}
	}
}

// takeResult notes a program's verdict, and returns why it must stay, if it must.
func (p *codeBlock) takeResult(r *judge.Result) (Reason, diag.Message) {
	if r == nil {
		return NotJudged, diag.Msgf("it is no program beside its problem's other files")
	}
	p.verdict = r.Verdict
	errors := r.Faults.Errors()
	switch {
	case errors == nil:
		return nil, nil
	case r.Verdict == problem.CE:
		return NotCompiling, p.describe(errors[0])
	case r.FirstFailure() != nil:
		return Failing, diag.Msgf("%s on %s", r.Verdict, r.FirstFailure().Case.Name)
	}
	return NotJudged, p.describe(errors[0])
}

// describe says where a fault is as the author knows it: in the post, since the program's file was only the trial's.
func (p *codeBlock) describe(fault diag.Diagnostic) diag.Message {
	if fault.File == string(p.path) {
		return diag.Msgf("%v (line %d)", fault.Message, p.Line+fault.Line)
	}
	return diag.Msgf("%v (%s)", fault.Message, fault.Pos)
}
