package draw

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/golang"
	"example.com/pulgo.git/internal/lang/golang/record"
	"example.com/pulgo.git/internal/problem/marker"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// A frame has a value for each expression of a marker. A tuple is a frame too.
type frame = []any

// markersOf reads markers as they would stand in a solution, from line 3 on. Further lines of one are code.
func markersOf(t *testing.T, items ...string) []trace.Marker {
	t.Helper()
	text := "package main\nfunc main() {\n//pulgo:frame " + strings.Join(items, "\n//pulgo:frame ") + "\n}\n"
	f := filestest.Blog(t, filestest.Files{"main.go": text}).Find("main.go")
	markers, faults := markersIn(f)
	if faults != nil {
		t.Fatal(faults)
	}
	return markers
}

func markersIn(f *files.File) ([]trace.Marker, diag.List) {
	p := &lang.Program{Language: golang.For(golang.Entry()), Main: f, Files: []*files.File{f}}
	b := &lang.Build{Program: p, Inputs: lang.Inputs{Sources: p.Files}}
	_, markers, faults := p.Language.(lang.Tracer).Instrument(b, marker.Frames(p.Files, p.Language))
	return markers, faults
}

// recordRun uses the real recorder.
func recordRun(t *testing.T, run func(*record.Recorder)) *value.Recording {
	t.Helper()
	var out strings.Builder
	run(record.NewOn(&out, true))
	recording, ok := value.Read(out.String(), nil)
	if !ok {
		t.Fatal("the recording can't be read")
	}
	return recording
}

func drawRun(t *testing.T, markers []trace.Marker, run func(*record.Recorder)) (*trace.Trace, []*Misfit) {
	t.Helper()
	return Trace(markers, "", recordRun(t, run))
}

func drawFrames(t *testing.T, items string, frames ...frame) (*trace.Trace, []*Misfit) {
	t.Helper()
	return drawRun(t, markersOf(t, items), func(r *record.Recorder) {
		for _, values := range frames {
			r.Frame(0, 0, values...)
		}
	})
}

// An example is a marker, the values of some frames, and the last of those as [spellFrame] gives it.
type example struct {
	items  string
	frames []frame
	want   string
}

func once(values ...any) []frame { return []frame{values} }

func check(t *testing.T, examples map[string]example) {
	t.Helper()
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			drawn, faults := drawFrames(t, e.items, e.frames...)
			if faults != nil {
				t.Fatal(faults)
			}
			if got := spellFrame(drawn, len(drawn.Frames)-1); got != e.want {
				t.Errorf("\n got %s\nwant %s", got, e.want)
			}
		})
	}
}

// spellFrame writes a frame's pictures with " ; " between them. A change has a !, a mark is @name, and a note is in <>.
func spellFrame(drawn *trace.Trace, at int) string {
	var pictures []string
	for _, p := range drawn.Frames[at].Values {
		pictures = append(pictures, spellPicture(drawn, p))
	}
	return strings.Join(pictures, " ; ")
}

func spellPicture(drawn *trace.Trace, p trace.Picture) string {
	words := []string{p.Label, p.Text + flag(p.Changed, "!")}
	if p.Diagram != nil {
		words = append(words, spellDiagram(drawn, p.Diagram))
	}
	if p.Kind != trace.Heap {
		words = append(words, spellCells(p)...)
	}
	for _, part := range p.Parts {
		words = append(words, spellPicture(drawn, part))
	}
	if p.Window != nil {
		words = append(words, fmt.Sprintf("window %d-%d", p.Window[0], p.Window[1]))
	}
	words = append(words, flag(p.Gone != nil, "gone "+strings.Join(p.Gone, "|")))
	words = append(words, flag(p.Cut, "cut"), flag(p.Note != "", "<"+p.Note+">"))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func flag(is bool, text string) string {
	if is {
		return text
	}
	return ""
}

func spellCells(p trace.Picture) (rows []string) {
	for r, row := range p.Cells {
		cells := slices.Clone(row)
		for c := range cells {
			cells[c] += flag(slices.Contains(p.Changes, [2]int{r, c}), "!")
			for _, m := range p.Marks {
				isHere := (m.Row == r || m.Row == trace.Whole) && (m.Column == c || m.Column == trace.Whole)
				cells[c] += flag(isHere, "@"+m.Name+flag(m.Text != "", "="+m.Text))
			}
		}
		if p.Names != nil {
			cells = slices.Insert(cells, 0, p.Names[r]+":")
		}
		rows = append(rows, "["+strings.Join(cells, " ")+"]")
	}
	return rows
}

// spellDiagram writes {1=value 2* | 1>2:weight}, with * for a pin, and - for an edge that has no arrow.
func spellDiagram(drawn *trace.Trace, d *trace.Diagram) string {
	var vertices, edges []string
	for _, v := range d.Vertices {
		if v.State.IsThere() {
			text := v.Text + flag(v.Value != "", "="+v.Value)
			vertices = append(vertices, text+strings.Repeat("*", len(v.Pins))+flag(v.State == trace.Changed, "!"))
		}
	}
	for i, e := range d.Edges {
		route := drawn.Layouts[d.Layout].Edges[i]
		joint := flag(route.Head != "", ">") + flag(route.Head == "", "-")
		if e.State.IsThere() {
			text := d.Vertices[route.From].Text + joint + d.Vertices[route.To].Text + flag(e.Text != "", ":"+e.Text)
			edges = append(edges, text+flag(e.Pin != nil, "*")+flag(e.State == trace.Changed, "!"))
		}
	}
	return "{" + strings.Join(vertices, " ") + " | " + strings.Join(edges, " ") + "}"
}

// recordEach returns values as they come back from the recorder.
func recordEach(t *testing.T, values []any) []*value.Value {
	t.Helper()
	return recordRun(t, func(r *record.Recorder) { r.Frame(0, 0, values...) }).Snapshots[0].Values
}

// tryPair reports whether a marker of two items is drawn, in two frames of which the second has the values swapped.
func tryPair(t *testing.T, items string, m trace.Marker, a, b *value.Value) (isDrawn bool) {
	t.Helper()
	defer func() {
		if trouble := recover(); trouble != nil {
			t.Fatalf("%s with %s and %s: %v\n%s", items, a.Type, b.Type, trouble, debug.Stack())
		}
	}()
	frameOf := func(first, second *value.Value) value.Snapshot {
		if m.Items[1].IsTuple {
			pair := &value.Type{Kind: wire.Vector, Elem: second.Type}
			second = &value.Value{Type: pair, Items: []*value.Value{second, second}, Len: 2}
		}
		return value.Snapshot{Values: []*value.Value{first, second}}
	}
	recording := &value.Recording{Snapshots: []value.Snapshot{frameOf(a, b), frameOf(b, a)}}
	_, _ = Trace([]trace.Marker{m}, "", recording)
	recording.Snapshots = recording.Snapshots[:1]
	drawn, _ := Trace([]trace.Marker{m}, "", recording)
	return drawn != nil
}
