package site

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/problem"
)

func (w *writer) embed(part *markdown.Embed) *Embed {
	w.embeds++
	e := &Embed{ID: fmt.Sprintf("pulgo-%d", w.embeds), Caption: part.Caption}
	t := w.Targets[part]
	if t == nil {
		e.Broken, e.Caption = true, part.Target
		return e
	}
	if t.Card {
		e.Card = w.problems[t.Problem]
	}
	blocks := 0
	for i, s := range t.Solutions {
		panel := &Panel{Language: s.Language.Name}
		for _, f := range t.FilesOf(s) {
			excerpt, prefix := t.Code, e.ID+"-"
			if excerpt == nil {
				excerpt = new(problem.Whole(f))
			}
			if blocks++; blocks > 1 {
				prefix += fmt.Sprintf("%d-", blocks)
			}
			code := w.code(*excerpt, s, prefix)
			code.Fold = t.Fold
			panel.Code = append(panel.Code, code)
		}
		r := w.Results[s]
		if runs := w.shownRuns(w.post, t, r); t.Samples || t.Cases != nil || runs != nil {
			panel.Results = w.results(t, r, runs, fmt.Sprintf("%s-%d", e.ID, i+1))
		}
		e.Panels = append(e.Panels, panel)
	}
	w.needs.Tabs = w.needs.Tabs || len(e.Panels) > 1
	return e
}

func (w *writer) code(e problem.Excerpt, owner *problem.Solution, prefix string) *Code {
	c := &Code{Path: e.File.Path, File: e.File.Name, Name: e.Name, HTML: w.numbered(e, prefix), Lines: len(e.Lines), Feed: w.feed,
		URL: w.address(w.sourceURL(e.File, &e)), Download: w.address(w.url(e.File.Path + ".txt"))}
	if r := w.Results[owner]; r != nil {
		c.Verdict, c.Toolchain = r.Verdict, r.Toolchain
	}
	return c
}

// shownRuns returns the places among a solution's runs of those that an embed
// shows: its cases, and the one that gives a failing attempt its verdict. Beside
// code alone, that one shows only if the post shows none of the attempt's failures elsewhere.
func (s *site) shownRuns(e *entry, t *problem.Target, r *judge.Result) []int {
	failure := r.FirstFailure()
	if t.Cases != nil || t.Code != nil && failure != nil && s.showsFailure(e, t, r) {
		failure = nil
	}
	var shown []int
	for i := range r.Runs {
		if run := &r.Runs[i]; run == failure || t.Shows(run.Case) {
			shown = append(shown, i)
		}
	}
	return shown
}

// showsFailure reports whether an embed of a post other than t, which is code, shows a solution fail.
func (s *site) showsFailure(e *entry, t *problem.Target, r *judge.Result) bool {
	before := true
	for _, part := range e.Body.Parts {
		other := s.Targets[part]
		if _, isEmbed := part.(*markdown.Embed); !isEmbed || other == nil || !slices.Contains(other.Solutions, r.Solution) {
			continue
		}
		before = before && other != t
		if other.Samples || other.Code != nil && before ||
			slices.ContainsFunc(r.Runs, func(run judge.Run) bool { return run.Verdict.Failed() && other.Shows(run.Case) }) {
			return true
		}
	}
	return false
}

func (w *writer) results(t *problem.Target, r *judge.Result, shown []int, id string) *Results {
	results := &Results{Verdict: problem.Unjudged, Toolchain: r.Toolchain, Feed: w.feed}
	if r.Verdict == problem.CE {
		results.Verdict = r.Verdict
	}
	// A table has no room for a player or a runner.
	if f := r.Solution.Function; f != nil && !t.Trace && !t.Run {
		results.Header = f.Params
	}
	for _, i := range shown {
		run := &r.Runs[i]
		c := &Case{ID: fmt.Sprintf("%s-%d", id, i+1), Name: caseName(run.Case), Verdict: run.Verdict, Toolchain: r.Toolchain, Feed: w.feed}
		texts := textsOf(r, run)
		show := func(kind string) *Text {
			text, ok := texts[kind]
			if !ok {
				return nil
			}
			if head, cut := shorten(text); cut {
				return &Text{head, w.address(w.url(runFile(r, i, kind)))}
			}
			return &Text{Text: strings.ToValidUTF8(text, "\uFFFD")}
		}
		c.Input, c.Output, c.Answer = *show(inputFile), show(outputFile), show(answerFile)
		if c.Arguments = strings.Split(strings.TrimSpace(c.Input.Text), "\n"); c.Input.Whole != "" || len(c.Arguments) != len(results.Header) {
			results.Header = nil
		}
		if trace := r.Traces[run.Case]; t.Trace && t.Shows(run.Case) && trace != nil {
			c.Player, w.needs.Player = w.player(r, i), true
		}
		if t.Run && r.Wasm != nil && !w.feed {
			c.Runner, w.needs.Runner = &Runner{ID: c.ID, URL: versioned(w.url(wasmFile(r)), r.Wasm), Input: c.Input}, true
		}
		results.Cases = append(results.Cases, c)
	}
	return results
}

func caseName(c *problem.Case) string {
	name := path.Base(c.Name)
	if !c.Sample {
		return "테스트 " + name
	}
	// sample-1, input1 and in1 are all 예제 1.
	for _, word := range []string{"sample", "input", "in"} {
		if rest, ok := strings.CutPrefix(name, word); ok && strings.Trim(rest, "-_ 0123456789") == "" {
			name = strings.TrimLeft(rest, "-_ ")
		}
	}
	return strings.TrimSpace("예제 " + name)
}
