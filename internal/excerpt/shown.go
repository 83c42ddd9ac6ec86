package excerpt

import (
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// A Panel is what an embed shows of one solution.
type Panel struct {
	Result *judge.Result // nil for shared code
	Code   []Code
	// HasResults says that a block of results follows, even one that only says why there are no runs.
	HasResults bool
	Runs       []int // places in Result.Runs
}

// Code is an excerpt, with the result that it may be credited with.
type Code struct {
	Excerpt
	Language lang.Language     // nil for a file that is no source
	Owner    *problem.Solution // nil for shared code
	// Result is nil unless the file was a part of that very program.
	Result *judge.Result

	Annotations
	CountedOn *problem.Case // nil unless its lines are shown with their counts
}

// Counts returns those on the case CountedOn.
func (c Code) Counts() *lang.Counts { return c.Result.Counts[c.CountedOn] }

// Whole returns all of the code's file, without what one embed's options add to it.
func (c Code) Whole() Code {
	return Code{Excerpt: Whole(c.File, c.Language), Language: c.Language, Owner: c.Owner, Result: c.Result}
}

// Panels returns what one of the post's embeds shows.
func (in *InPost) Panels(e *Embed, report *judge.Report) []Panel {
	if e.Growth {
		return nil
	}
	if e.Solutions == nil && e.Code != nil {
		return []Panel{{Code: []Code{e.annotated(e.codeOf(*e.Code, nil))}}}
	}
	var panels []Panel
	for _, s := range e.Solutions {
		r := report.Results[s]
		panel := Panel{Result: r}
		for _, part := range e.excerpts(r) {
			panel.Code = append(panel.Code, e.annotated(e.codeOf(part, r)))
		}
		panel.Runs = in.shownRuns(e, r)
		panel.HasResults = e.showsCases() || panel.Runs != nil
		panels = append(panels, panel)
	}
	return panels
}

// Linked returns all of the file that the embed leads to as a link.
func (e *Embed) Linked(report *judge.Report) Code {
	f := e.File()
	if len(e.Solutions) == 0 {
		return e.codeOf(Whole(f, e.language), nil)
	}
	r := report.Results[e.Solutions[0]]
	if e.named.IsDir {
		return e.codeOf(Whole(f, r.Solution.Language), r)
	}
	return e.codeOf(Whole(f, e.language), r)
}

// Panel returns what a source's own page shows: its code and, of an attempt, the case that it fails on.
func (c Code) Panel() Panel {
	panel := Panel{Result: c.Result, Code: []Code{c}}
	if c.Result == nil {
		return panel
	}
	if failure := c.Result.FirstFailure(); failure != nil {
		panel.HasResults = true
		panel.Runs = []int{slices.Index(c.Result.Runs, failure)}
	}
	return panel
}

// excerpts returns the code that the embed shows of a solution. For a folder that
// is the entry point, and then each file beside it that went into the program.
func (e *Embed) excerpts(r *judge.Result) []Excerpt {
	s := r.Solution
	switch {
	case e.Code != nil:
		return []Excerpt{*e.Code}
	case !e.Sources:
		return nil
	}
	beside := files.Filter(r.Parts, func(f *files.File) bool { return f != s.Main && f.Parent == s.Main.Parent })
	slices.SortFunc(beside, func(a, b *files.File) int { return files.CompareNames(a.Name, b.Name) })
	excerpts := []Excerpt{Whole(s.Main, s.Language)}
	for _, f := range beside {
		excerpts = append(excerpts, Whole(f, s.Language))
	}
	return excerpts
}

func (e *Embed) codeOf(part Excerpt, r *judge.Result) Code {
	code := Code{Excerpt: part, Language: e.language}
	if r == nil || e.isShared {
		return code
	}
	code.Owner = r.Solution
	if r.Has(part.File) {
		code.Language = r.Solution.Language
		code.Result = r
	}
	return code
}

// shownRuns returns the places among a solution's runs of those that an embed
// shows: the cases that it asks for, and maybe the one that gives a failing attempt its verdict.
func (in *InPost) shownRuns(e *Embed, r *judge.Result) []int {
	failure := r.FirstFailure()
	if failure != nil && !in.addsFailure(e, r) {
		failure = nil
	}
	var shown []int
	for i, run := range r.Runs {
		if run == failure || e.Asks(run.Case) {
			shown = append(shown, i)
		}
	}
	return shown
}

// addsFailure reports whether an embed shows an attempt's first failure without
// being asked to. Code alone does so only if the post shows that attempt fail nowhere else.
func (in *InPost) addsFailure(e *Embed, r *judge.Result) bool {
	if e.Code == nil {
		return e.Cases == nil
	}
	if e.codeOf(*e.Code, r).Result == nil {
		return false
	}
	isEarlier := true
	for _, other := range in.All {
		if other == e {
			isEarlier = false
		}
		if other.InSentence || other.Broken || !slices.Contains(other.Solutions, r.Solution) {
			continue
		}
		asksForFailure := slices.ContainsFunc(r.Runs, func(run *judge.Run) bool {
			return run.Verdict.Failed() && other.Asks(run.Case)
		})
		isEarlierCode := isEarlier && other.Code != nil && other.codeOf(*other.Code, r).Result != nil
		if other.Samples || asksForFailure || isEarlierCode {
			return false
		}
	}
	return true
}

// Vouch reports each source that the post shows, and that went into none of the post's programs.
func (in *InPost) Vouch(report *judge.Report) (faults diag.List) {
	for _, e := range in.All {
		if e.Code == nil || in.hasCompiled(e.named, report) {
			continue
		}
		if e.Solutions == nil {
			faults.Errorf(codeNotCompiled, e.At,
				"%v; if it is shared code, embed a solution that uses it too", errCantVouch(e.named, e.language))
			continue
		}
		if s := e.Solutions[0]; report.Results[s].Parts != nil { // else it has graver faults
			faults.Warnf(codeNotCompiled, e.At,
				"%s does not use %s, so this code was not compiled and is shown without a verdict", s.Main.Path, e.named.Name)
		}
	}
	return faults
}

func (in *InPost) hasCompiled(f *files.File, report *judge.Report) bool {
	for _, e := range in.All {
		for _, s := range e.Solutions {
			if report.Results[s].Has(f) || slices.Contains(s.Tests, f) {
				return true
			}
		}
	}
	return false
}
