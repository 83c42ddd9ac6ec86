package site

import (
	"encoding/json"
	"path"
	"slices"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/highlight"
	"example.com/pulgo.git/internal/trace"
)

func (b *body) player(shown shownRun) *Player {
	s := shown.result.Solution
	t := shown.result.Traces[shown.run().Case]
	last := t.Frames[len(t.Frames)-1]
	p := &Player{
		URL:     versioned(b.addresses.ofFile(shown.path(traceData)), traceJSON(s, t, len(t.Frames))),
		First:   traceJSON(s, t, 1),
		Frames:  len(t.Frames),
		Cut:     t.Cut,
		Caption: last.Caption,
		Calls:   last.Calls,
		Target:  b.target,
	}
	for i, picture := range last.Values {
		p.Last = append(p.Last, still(t, t.Markers[last.Marker].Items[i].Label, picture)...)
	}
	return p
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
func traceJSON(s *problem.Solution, t *trace.Trace, count int) string {
	frames := t.Frames[:count]
	markers := make([]playedMarker, len(t.Markers))
	for i, m := range t.Markers {
		isReached := slices.ContainsFunc(frames, func(f trace.Frame) bool { return f.Marker == i })
		if isReached {
			markers[i] = withCode(s, m)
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

func withCode(s *problem.Solution, m trace.Marker) playedMarker {
	const linesBefore, linesAfter = 5, 2
	f := s.Files[slices.IndexFunc(s.Files, func(f *files.File) bool { return f.At(m.Line) == m.Pos })]
	around := excerpt.Around(f, s.Language, m.Line, linesBefore, linesAfter)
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
