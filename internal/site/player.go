package site

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/trace"
)

func (w *writer) player(r *judge.Result, run int) *Player {
	t := r.Traces[r.Runs[run].Case]
	p := &Player{Frames: len(t.Frames), Cut: t.Cut, Feed: w.feed, First: string(traceJSON(r.Solution, t, 1)),
		URL: versioned(w.url(runFile(r, run, traceFile)), traceJSON(r.Solution, t, len(t.Frames)))}
	last := t.Frames[len(t.Frames)-1]
	for i, v := range last.Values {
		shown := Shown{Label: t.Markers[last.Marker].Labels[i], Rows: v.Cells, Text: v.Text, Cut: v.Cut}
		var points []string
		for _, point := range v.Points {
			points = append(points, fmt.Sprintf("(%d, %d)", point[0], point[1]))
		}
		if v.Kind != "text" {
			shown.Text = strings.Join(points, " ")
		}
		p.Last = append(p.Last, shown)
	}
	return p
}

// traceJSON returns a trace's first frames as templates/js/player.js reads them.
// Each marker comes with the code around it, since the page may not show that.
func traceJSON(s *problem.Solution, t *trace.Trace, frames int) []byte {
	type line struct {
		Number int    `json:"number"`
		HTML   string `json:"html"`
	}
	type marker struct {
		trace.Marker
		Code []line `json:"code"`
	}
	markers := make([]marker, len(t.Markers))
	for i, m := range t.Markers {
		if !slices.ContainsFunc(t.Frames[:frames], func(f trace.Frame) bool { return f.Marker == i }) {
			continue
		}
		f := s.Files[slices.IndexFunc(s.Files, func(f *source.File) bool { return f.Path == m.File })]
		const before, after = 5, 2
		around := problem.Around(f, m.Line, before, after)
		m.File = path.Base(m.File)
		markers[i].Marker = m
		for j, html := range colour(around) {
			markers[i].Code = append(markers[i].Code, line{around.Numbers[j], html})
		}
	}
	data, _ := json.Marshal(map[string]any{"markers": markers, "frames": t.Frames[:frames]}) // it came from JSON
	return data
}
