package site

import (
	"encoding/json"
	"path"
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/site/highlight"
	"example.com/pulgo.git/internal/trace"
)

func (b *body) player(shown shownRun) *Player {
	r := shown.result
	t := r.Traces[shown.run().Case]
	last := t.Frames[len(t.Frames)-1]
	p := &Player{
		URL:     versioned(b.addresses.ofFile(shown.path(traceData)), traceJSON(r, t, len(t.Frames))),
		First:   traceJSON(r, t, 1),
		Frames:  len(t.Frames),
		Cut:     t.Cut,
		Caption: last.Caption,
		Calls:   last.Calls,
		Output:  last.Output,
		Unsent:  last.Unsent,
		Target:  b.target,
	}
	for i, picture := range last.Values {
		p.Last = append(p.Last, still(t, t.Markers[last.Marker].Items[i].Label, picture)...)
	}
	return p
}

// runner returns what runs a solution in the browser, and redraws a case's player if it has one.
func (b *body) runner(shown shownRun, c *Case) *Runner {
	r := shown.result
	address := func(path output.Path, data string) string { return versioned(b.addresses.ofFile(path), data) }
	runner := &Runner{ID: c.ID, URL: address(programFile(r), r.InBrowser), Input: c.Input}
	runner.NeedsPyodide = runtimeOf(r) == lang.Pyodide
	if b.config.Pyodide != "" {
		runner.Pyodide = b.addresses.of(b.config.Pyodide + "/")
	}
	if c.Player != nil && r.TracedInBrowser != "" {
		runner.Traced = address(tracedFile(r), r.TracedInBrowser)
		runner.Markers = address(markersFile(r), markersJSON(r, r.Traces[shown.run().Case]))
		runner.Redraw = address(redrawPath, r.Redraw)
	}
	return runner
}

// A playedMarker is a marker with the code around it, since the page may not show that.
type playedMarker struct {
	File   string       `json:"file"`
	Line   int          `json:"line"`
	Labels []string     `json:"labels"`
	Code   []playedLine `json:"code"`
}

type playedLine struct {
	Number int    `json:"number"`
	HTML   string `json:"html"`
}

// traceJSON returns a trace's first frames as templates/builtin/js/player.js reads them.
func traceJSON(r *judge.Result, t *trace.Trace, count int) string {
	frames := t.Frames[:count]
	markers := make([]playedMarker, len(t.Markers))
	for i, m := range t.Markers {
		isReached := slices.ContainsFunc(frames, func(f trace.Frame) bool { return f.Marker == i })
		if isReached {
			markers[i] = withCode(r, m)
		}
	}
	layouts := t.Layouts[:layoutsUsedBy(frames)]
	data, _ := json.Marshal(map[string]any{"markers": markers, "frames": frames, "layouts": layouts}) // its numbers are finite
	return string(data)
}

func layoutsUsedBy(frames []trace.Frame) (count int) {
	for _, frame := range frames {
		for _, picture := range frame.Values {
			if picture.Diagram != nil {
				count = max(count, picture.Diagram.Layout+1)
			}
		}
	}
	return count
}

// markersJSON returns all of a solution's markers, as the player shows them and as package trace/redraw takes them.
func markersJSON(r *judge.Result, t *trace.Trace) string {
	played := lo.Map(t.Markers, func(m trace.Marker, _ int) playedMarker { return withCode(r, m) })
	data, _ := json.Marshal(map[string]any{"played": played, "markers": t.Markers}) // it has no floats
	return string(data)
}

func withCode(r *judge.Result, m trace.Marker) playedMarker {
	const linesBefore, linesAfter = 5, 2
	f, _ := lo.Find(r.Parts, func(f *files.File) bool { return string(f.Path) == m.File })
	around := excerpt.Around(f, r.Solution.Language, m.Line, linesBefore, linesAfter)
	played := playedMarker{File: path.Base(m.File), Line: m.Line}
	for _, item := range m.Items {
		played.Labels = append(played.Labels, item.Label)
	}
	budget := new(highlight.Budget) // its own, as a trace's file belongs to no one post
	for i, html := range colour(around, budget) {
		played.Code = append(played.Code, playedLine{around.Numbers[i], html})
	}
	return played
}
