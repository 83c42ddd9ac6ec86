package excerpt

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/marker"
)

// This file has the options that add to the lines of code: methods, mark=, diff= and counts=.

// A shownFile is a source that an embed shows, all of it or a part.
type shownFile struct {
	*files.File
	language lang.Language
	owner    *problem.Solution // nil for shared code
}

// shownFiles returns the sources that an option for code applies to, or says that it does not fit.
func (e *Embed) shownFiles(option string) ([]shownFile, error) {
	if !e.showsCode() {
		return nil, diag.Msgf("the option `%s` is for code; remove it here", option)
	}
	if e.Kind == OfSource {
		shown := shownFile{File: e.named, language: e.Language}
		if !e.isShared && e.Problem != nil {
			shown.owner = e.Solutions[0]
		}
		return []shownFile{shown}, nil
	}
	var all []shownFile
	for _, s := range e.Solutions {
		for _, f := range s.Files {
			all = append(all, shownFile{f, s.Language, s})
		}
	}
	return all, nil
}

func errNeedsSolution(option string, f shownFile) error {
	return diag.Msgf("the option `%s` is for a solution's own code, and %s is shared; remove it here", option, f.Path)
}

// applyMethods shows a type's methods with it.
func applyMethods(e *Embed, _ string) error {
	if e.Code.Name == "" {
		return diag.Msgf("the option `methods` is for a type; name one in the link, as in main.go#PQ")
	}
	part, err := cutWithMethods(e.named, e.Language, e.Code.Name)
	if err == nil {
		e.Code = part
		e.withMethods = true
	}
	return err
}

// applyMark highlights the lines of a region or a declaration.
func applyMark(e *Embed, name string) error {
	shown, err := e.shownFiles("mark=")
	if err != nil {
		return err
	}
	var reasons []error
	for _, f := range shown {
		part, err := cutPart(f.File, f.language, norm.NFC.String(name))
		if err != nil {
			reasons = append(reasons, err)
			continue
		}
		isOutside := e.Kind == OfSource && !slices.ContainsFunc(part.Numbers, e.Code.has)
		if isOutside {
			return diag.Msgf("`%s` lies outside `%s`, so no line would be marked; show more of %s, or mark another region",
				name, e.Code.Name, f.Name)
		}
		e.marked[f.File] = append(e.marked[f.File], part.Numbers...)
	}
	if len(reasons) == len(shown) {
		return diag.Msgf("`mark=%s`: %w", name, reasons[0])
	}
	return nil
}

// applyDiff shows what changed from the same code of another solution.
func applyDiff(e *Embed, name string) error {
	shown, err := e.shownFiles("diff=")
	if err != nil {
		return err
	}
	if shown[0].owner == nil || shown[0].owner.Library {
		return errNeedsSolution("diff=", shown[0])
	}
	named, err := solutionsNamed(slices.Concat(e.Problem.Solutions, e.Problem.Tools()), e.Problem, name)
	if err != nil {
		return err
	}
	var reason error
	for _, f := range shown {
		earlier, err := e.earlierVersion(f, named)
		if err != nil {
			reason = err
			continue
		}
		e.earlier[f.File] = earlier
		e.compared = append(e.compared, earlier.Solution)
	}
	if e.compared == nil {
		return diag.Msgf("`diff=%s`: %w", name, reason)
	}
	return nil
}

// earlierVersion returns what the embed would show of a file, had it pointed at one of the named solutions.
func (e *Embed) earlierVersion(f shownFile, named []*problem.Solution) (*Earlier, error) {
	others := slices.DeleteFunc(slices.Clone(named), func(s *problem.Solution) bool { return s == f.owner })
	if len(others) == 0 {
		return nil, diag.Msgf("that is the solution which is shown; name another")
	}
	alike := slices.DeleteFunc(others, func(s *problem.Solution) bool { return s.Language != f.owner.Language })
	if len(alike) == 0 {
		return nil, diag.Msgf("that solution is not in %s; name one that is", f.owner.Language.Entry().Name)
	}
	chosen := problem.Choose(alike)
	if len(chosen) > 1 {
		return nil, diag.Msgf("that could be %s or %s; name the file", chosen[0].Name(), chosen[1].Name())
	}
	other := chosen[0]
	file := other.Main
	if f.File != f.owner.Main {
		file = other.Main.Parent.Find(files.Path(f.Name))
	}
	if file == nil {
		return nil, diag.Msgf("%s has no %s to compare with; show another file", other.Main.Parent.Path, f.Name)
	}
	if faults := marker.Read(file, f.language).Faults.Errors(); faults != nil {
		return nil, diag.Msgf("mend the marker at %s first", faults[0].Pos)
	}
	part, err := e.samePartOf(file, f.language)
	if err != nil {
		return nil, diag.Msgf("%s: %w", file.Path, err)
	}
	return &Earlier{Excerpt: part, Solution: other}, nil
}

// samePartOf cuts from another file what the embed's fragment and options cut from its own.
func (e *Embed) samePartOf(f *files.File, language lang.Language) (Excerpt, error) {
	switch {
	case e.Code.Name == "":
		return Whole(f, language), nil
	case e.withMethods:
		return cutWithMethods(f, language, e.Code.Name)
	}
	return cutPart(f, language, e.Code.Name)
}

func diffNeeds(e *Embed, _ *problem.Solution) (needs []judge.Need) {
	for _, s := range e.compared {
		needs = append(needs, judge.Need{Solution: s, Kind: judge.Verdict})
	}
	return needs
}

// applyCounts shows how often each line ran on a case.
func applyCounts(e *Embed, name string) error {
	shown, err := e.shownFiles("counts=")
	if err != nil {
		return err
	}
	if shown[0].owner == nil {
		return errNeedsSolution("counts=", shown[0])
	}
	countable := slices.IndexFunc(e.Solutions, canCount)
	if countable < 0 {
		return diag.Msgf("%w; remove the option `counts=`", e.Solutions[0].CheckCountable())
	}
	s := e.Solutions[countable]
	if slices.Contains(s.Tests, e.named) {
		return diag.Msgf("a unit test does not run on a case, so it has no counts; remove the option `counts=`")
	}
	e.countedOn, err = caseNamed(s, name)
	return err
}

func canCount(s *problem.Solution) bool { return s.CheckCountable() == nil }

// caseNamed returns the case that a solution can be run on, by its name with or without its file's extension.
func caseNamed(s *problem.Solution, name string) (*problem.Case, error) {
	name = norm.NFC.String(strings.Trim(name, "/"))
	var known []string
	for _, c := range s.Cases {
		isNamed := name == c.Name || name == c.Name+path.Ext(c.File.Name)
		if isNamed && c.Blank() {
			return nil, diag.Msgf("the case %s is empty, so nothing can be counted; fill it in", c.Name)
		}
		if isNamed {
			return c, nil
		}
		known = append(known, c.Name)
	}
	if known == nil {
		return nil, diag.Msgf("%s is run on no case, so nothing can be counted; remove the option `counts=`", s.Main.Path)
	}
	return nil, diag.Join(diag.Msgf("%s has no case `%s`", s.Problem.Path, name), suggest.Choices(name, known))
}

func countsNeeds(e *Embed, s *problem.Solution) []judge.Need {
	if !canCount(s) || !slices.Contains(s.Cases, e.countedOn) {
		return nil
	}
	return []judge.Need{{Solution: s, Kind: judge.Counts, Case: e.countedOn}}
}

// Annotations are what options add to an excerpt.
type Annotations struct {
	Marked  []int    // the numbers of the lines to highlight
	Earlier *Earlier // or nil
}

// An Earlier is the same code in another solution, from which an excerpt's changes are shown.
type Earlier struct {
	Excerpt
	Solution *problem.Solution
}

// annotated adds to code what the embed's options ask for.
func (e *Embed) annotated(code Code) Code {
	code.Annotations = Annotations{e.marked[code.File], e.earlier[code.File]}
	if code.Result != nil && code.Result.Counts[e.countedOn] != nil {
		code.CountedOn = e.countedOn
	}
	return code
}
