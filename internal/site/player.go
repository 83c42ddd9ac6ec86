package site

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/embed"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/trace"
)

func (b *body) player(shown shownRun) *Player {
	s := shown.result.Solution
	t := shown.result.Traces[shown.run().Case]
	return &Player{
		URL:    versioned(b.addresses.ofFile(shown.path(traceData)), traceJSON(s, t, len(t.Frames))),
		First:  traceJSON(s, t, 1),
		Frames: len(t.Frames),
		Cut:    t.Cut,
		Last:   lastFrame(t),
		Target: b.target,
	}
}

// lastFrame returns the picture for readers who have no scripts.
func lastFrame(t *trace.Trace) (values []Shown) {
	last := t.Frames[len(t.Frames)-1]
	for i, value := range last.Values {
		shown := Shown{Label: t.Markers[last.Marker].Labels[i], Rows: value.Cells, Text: value.Text, Cut: value.Cut}
		if value.Points != nil {
			shown.Text = spellPoints(value.Points)
		}
		values = append(values, shown)
	}
	return values
}

func spellPoints(points [][2]int64) string {
	var spelt []string
	for _, point := range points {
		spelt = append(spelt, fmt.Sprintf("(%d, %d)", point[0], point[1]))
	}
	return strings.Join(spelt, " ")
}

// A playedMarker is a marker with the code around it, since the page may not show that.
type playedMarker struct {
	trace.Marker
	Code []playedLine `json:"code"`
}

type playedLine struct {
	Number int    `json:"number"`
	HTML   string `json:"html"`
}

// traceJSON returns a trace's first frames as templates/js/player.js reads them.
func traceJSON(s *problem.Solution, t *trace.Trace, count int) string {
	frames := t.Frames[:count]
	markers := make([]playedMarker, len(t.Markers))
	for i, m := range t.Markers {
		isReached := slices.ContainsFunc(frames, func(f trace.Frame) bool { return f.Marker == i })
		if isReached {
			markers[i] = withCode(s, m)
		}
	}
	data, _ := json.Marshal(map[string]any{"markers": markers, "frames": frames}) // it came from JSON
	return string(data)
}

func withCode(s *problem.Solution, m trace.Marker) playedMarker {
	const linesBefore, linesAfter = 5, 2
	f := s.Files[slices.IndexFunc(s.Files, func(f *files.File) bool { return f.At(m.Line) == m.Pos })]
	around := embed.Around(f, s.Language, m.Line, linesBefore, linesAfter)
	played := playedMarker{Marker: m}
	played.File = path.Base(m.File)
	for i, html := range colour(around) {
		played.Code = append(played.Code, playedLine{around.Numbers[i], html})
	}
	return played
}
