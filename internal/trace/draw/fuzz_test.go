package draw

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/golang"
	"example.com/pulgo.git/internal/lang/golang/record"
	"example.com/pulgo.git/internal/problem/marker"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
)

// FuzzFrameItems holds that a marker is drawn or refused, and never passed over. The seeds must be drawn.
func FuzzFrameItems(f *testing.F) {
	seeds := map[string]frame{
		`adj as graph, u in adj, dist on adj`: {[][]int{{1}, {0}}, 1, []int{0, 5}},
		`"놓기 {r}", a, (lo, hi) in a`:          {2, [][]int{{1, 2}, {3, 4}}, frame{0, 1}},
		`e as undirected (w, u, v), i in e`:   {[][3]int{{8, 1, 2}}, 0},
		`m[f(1, 2)], p as tree from 1`:        {7, []int{0, 0, 1}},
	}
	for _, items := range slices.Sorted(maps.Keys(seeds)) {
		f.Add(items)
	}
	f.Fuzz(func(t *testing.T, items string) {
		text := "package main\nfunc main() {\n//pulgo:frame " + items + "\n}\n"
		if decoded, err := files.Decode(text); err != nil || strings.Count(decoded, "\n") != 4 {
			t.Skip("it is not one line of text")
		}
		source := filestest.Blog(t, filestest.Files{"main.go": text}).Find("main.go")
		frames := marker.Frames([]*files.File{source}, golang.For(golang.Entry()))
		if len(frames) != 1 {
			t.Fatalf("%q is found as %d markers", items, len(frames))
		}
		markers, faults := markersIn(source)
		values, isSeed := seeds[items]
		if faults != nil && !isSeed {
			return
		}
		if faults != nil || len(markers) != 1 {
			t.Fatalf("%q gives %d markers, and the faults %v", items, len(markers), faults)
		}
		if !isSeed {
			values = slices.Repeat(frame{[]int{0, 0}}, markers[0].Gaps()+len(markers[0].Items))
		}
		drawn, misfits := drawRun(t, markers, func(r *record.Recorder) { r.Frame(0, 0, values...) })
		if misfits != nil && !isSeed {
			return
		}
		if drawn == nil || len(drawn.Frames) != 1 || isSeed && len(drawn.Frames[0].Values) == 0 {
			t.Errorf("%q is drawn as %+v, with the faults %v", items, drawn, misfits)
		}
	})
}

// FuzzNumbers holds that any numbers are drawn or found unfit, whatever they are taken for, and can always be drawn plainly.
// A space ends a row, and any other byte is a number: '0' is 0. Each frame has one more row.
func FuzzNumbers(f *testing.F) {
	views := []string{"a", "a as graph", "a as undirected (w, u, v)", "a as tree", "a as tree from 1", "a as heap", "a as table"}
	for view := range views {
		f.Add(uint(view), "12 02 01", true, 1)
		f.Add(uint(view), "/001 812 923", false, 2)
	}
	f.Fuzz(func(t *testing.T, view uint, numbers string, isNested bool, i int) {
		items := views[view%uint(len(views))] + ", i in a, b"
		markers := markersOf(t, items)
		recording := recordRun(t, func(r *record.Recorder) {
			var rows [][]int
			for _, text := range strings.SplitN(numbers, " ", 20) {
				row := lo.Map([]byte(text), func(b byte, _ int) int { return int(b) - '0' })
				rows = append(rows, row)
				r.Frame(0, 0, lo.Ternary[any](isNested, rows, row), i, row)
			}
		})
		drawn, misfits := Trace(markers, "", recording)
		if plain := Plain(markers, recording); plain == nil || drawn == nil && misfits == nil {
			t.Errorf("%q for %q is drawn as %v, and plainly as %v", numbers, items, drawn, plain)
		}
	})
}

// FuzzDamagedRecords holds that whatever a traced program prints is refused, or can be drawn.
func FuzzDamagedRecords(f *testing.F) {
	type node struct {
		next *node
		keys map[string][2]int
	}
	var out strings.Builder
	record.NewOn(&out, true).Frame(0, 0, [][]int{{1, 2}, {0}}, 1, &node{&node{}, map[string][2]int{"가": {1, 2}}})
	f.Add(out.String())
	f.Fuzz(func(t *testing.T, stdout string) {
		markers := markersOf(t, "a as graph, i in a, b")
		recording, isWhole := value.Read(stdout, trace.Variables(markers))
		if !isWhole {
			if stdout == out.String() {
				t.Error("the seed is refused")
			}
			return
		}
		Trace(markers, "", recording)
	})
}
