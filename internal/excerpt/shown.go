package excerpt

import (
	"slices"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
)

// Shown is an embed and the judge's answers to it.
type Shown struct {
	*Embed
	Panels []Panel    // none for a chart, or in a sentence
	Stated *judge.Run // whose output a sentence states, if it is right
	Linked Code       // for a link in a sentence: all of the file to which it leads
}

// A Panel is what an embed shows of one solution.
type Panel struct {
	Result *judge.Result // nil for shared code
	Code   []Code
	// HasResults says that a block of results follows, even one that only says why there are no runs.
	HasResults bool
	Runs       []int // places in Result.Runs
}

// Code is an excerpt, and the result of the program that its file was compiled into.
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

// IsShared reports whether the file is for several solutions to use, and is no one's own.
func (c Code) IsShared() bool { return c.Owner == nil || c.Owner.Library }

// Whole returns all of the code's file, without what one embed's options add to it.
func (c Code) Whole() Code {
	return Code{Excerpt: Whole(c.File, c.Language), Language: c.Language, Owner: c.Owner, Result: c.Result}
}

// Show returns what each part of the post shows, if it is an embed that is not broken.
func (in *InPost) Show(report *judge.Report) map[markdown.Part]*Shown {
	shown := map[markdown.Part]*Shown{}
	for part, e := range in.byPart {
		switch {
		case e.Broken:
		case e.Form == AsLink:
			shown[part] = &Shown{Embed: e, Linked: e.linked(report)}
		case e.Form == AsOutput:
			shown[part] = &Shown{Embed: e}
			if run, isRight := e.StatedRun(report); isRight {
				shown[part].Stated = run
			}
		default:
			shown[part] = &Shown{Embed: e, Panels: in.panels(e, report)}
		}
	}
	return shown
}

// OnProblemPage returns the embed of a solution on its problem's own page: its code and its samples.
func OnProblemPage(s *problem.Solution) *Embed {
	return &Embed{Kind: OfPrograms, Solutions: []*problem.Solution{s}, named: s.Main}
}

// PanelOnProblemPage returns what that embed shows.
func PanelOnProblemPage(s *problem.Solution, report *judge.Report) Panel {
	return new(InPost).panels(OnProblemPage(s), report)[0]
}

func (in *InPost) panels(e *Embed, report *judge.Report) []Panel {
	if e.Kind == OfGrowth {
		return nil
	}
	if e.Kind == OfSource && e.Solutions == nil {
		return []Panel{{Code: []Code{e.annotated(e.codeOf(e.Code, nil))}}}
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

func (e *Embed) linked(report *judge.Report) Code {
	f := e.file()
	if len(e.Solutions) == 0 {
		return e.codeOf(Whole(f, e.Language), nil)
	}
	r := report.Results[e.Solutions[0]]
	if e.named.IsDir {
		return e.codeOf(Whole(f, r.Solution.Language), r)
	}
	return e.codeOf(Whole(f, e.Language), r)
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

// Excerpts returns all the code that the embed shows or links to, that from which a diff starts too.
func (e *Embed) Excerpts(report *judge.Report) (all []Excerpt) {
	if e.Solutions == nil && e.Kind == OfSource {
		return []Excerpt{e.Code}
	}
	for _, s := range e.Solutions {
		all = append(all, e.excerpts(report.Results[s])...)
	}
	for _, earlier := range e.earlier {
		all = append(all, earlier.Excerpt)
	}
	return all
}

// excerpts returns the code that the embed shows of a solution. For a folder that
// is the entry point, and then each file beside it that went into the program.
func (e *Embed) excerpts(r *judge.Result) []Excerpt {
	s := r.Solution
	switch {
	case e.Kind == OfSource:
		return []Excerpt{e.Code}
	case !e.ShowsFolder():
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
	code := Code{Excerpt: part, Language: e.Language}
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
		if run == failure || e.asks(run.Case) {
			shown = append(shown, i)
		}
	}
	return shown
}

// addsFailure reports whether an embed shows an attempt's first failure without
// being asked to. Code alone does so only if the post shows that attempt fail nowhere else.
func (in *InPost) addsFailure(e *Embed, r *judge.Result) bool {
	if e.Kind != OfSource {
		return e.Kind != OfCases
	}
	if e.codeOf(e.Code, r).Result == nil {
		return false
	}
	isEarlier := true
	for _, other := range in.All {
		if other == e {
			isEarlier = false
		}
		if other.InSentence() || other.Broken || !slices.Contains(other.Solutions, r.Solution) {
			continue
		}
		asksForFailure := slices.ContainsFunc(r.Runs, func(run *judge.Run) bool {
			return run.Verdict.Failed() && other.asks(run.Case)
		})
		isEarlierCode := isEarlier && other.Kind == OfSource && other.codeOf(other.Code, r).Result != nil
		if other.showsSamples() || asksForFailure || isEarlierCode {
			return false
		}
	}
	return true
}
