package record

import (
	"bytes"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type spot struct{ r, c int }

type node struct {
	value int
	next  *node
}

type loud int

func (loud) String() string { panic("the recorder called a method") }

func TestDescribe(t *testing.T) {
	type cells = [][]string
	text := func(text string) Value { return Value{Kind: "text", Text: text} }
	ring := &node{value: 1}
	ring.next = ring
	for name, c := range map[string]struct {
		value any
		want  Value
	}{
		"numbers":        {[][]int{{1, -1}, {3}}, Value{Kind: "grid", Cell: "number", Cells: cells{{"1", "-1"}, {"3"}}}},
		"strings":        {[]string{"L섬"}, Value{Kind: "grid", Cell: "symbol", Cells: cells{{"L", "섬"}}}},
		"bytes":          {&[1][2]byte{{'R', 0}}, Value{Kind: "grid", Cell: "symbol", Cells: cells{{"R", "0"}}}},
		"bools":          {[][]bool{{true}}, Value{Kind: "grid", Cell: "bool", Cells: cells{{"true"}}}},
		"three levels":   {[][][]int{{{1, 2, 3}}}, Value{Kind: "grid", Cell: "text", Cells: cells{{"[1 2 3]"}}}},
		"a row":          {[]float64{0.5, math.Inf(1)}, Value{Kind: "row", Cell: "number", Cells: cells{{"0.5", "+Inf"}}}},
		"runes":          {[]rune("가"), Value{Kind: "row", Cell: "symbol", Cells: cells{{"가"}}}},
		"an empty row":   {[]int(nil), Value{Kind: "row", Cell: "number", Cells: cells{{}}}},
		"a point":        {spot{1, 2}, Value{Kind: "point", Points: [][2]int64{{1, 2}}}},
		"points":         {[][2]uint{{1, 2}, {3, 4}}, Value{Kind: "points", Points: [][2]int64{{1, 2}, {3, 4}}}},
		"point pointers": {[]*spot{{1, 2}, nil}, Value{Kind: "points", Points: [][2]int64{{1, 2}}}},
		"a map":          {map[int]string{10: "a", 9: "b"}, Value{Kind: "fields", Cells: cells{{"9", "b"}, {"10", "a"}}}},
		"a byte":         {byte('x'), text("x")},
		"a method":       {loud(3), text("3")},
		"nil":            {(*node)(nil), text("nil")},
		"a function":     {func() {}, text("func")},
		"a long string":  {strings.Repeat("가", maxText+1), text(strings.Repeat("가", maxText) + "…")},
		"a cycle": {
			ring,
			Value{Kind: "fields", Cells: cells{{"value", "1"}, {"next", "{value:1 next:{value:1 next:…}}"}}},
		},
		"unexported": {
			struct{ at map[spot]any }{map[spot]any{{1, 2}: nil}},
			Value{Kind: "fields", Cells: cells{{"at", "{{r:1 c:2}:nil}"}}},
		},
	} {
		if diff := cmp.Diff(c.want, (&Recorder{runes: true}).Describe(c.value)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
	if got := new(Recorder).Describe(int32('A')).Text; got != "65" {
		t.Errorf("an int32 that is no rune is %q", got)
	}
}

func TestEveryKindOfCycleEnds(t *testing.T) {
	var pointer any
	pointer = &pointer
	list := []any{nil}
	list[0] = list
	table := map[int]any{}
	table[0] = table
	got := new(Recorder).Describe([]any{pointer, list, table}).Cells[0]
	if len(got) != 3 || got[1] != "[[[…]]]" || got[2] != "{0:{0:{0:…}}}" {
		t.Errorf("got %q", got)
	}
}

func TestLargeValuesAreCut(t *testing.T) {
	table := map[int]int{}
	for i := 0; i <= MaxItems; i++ {
		table[i] = i
	}
	for _, c := range []struct {
		value any
		items int
		cut   bool
	}{
		{[MaxSide][MaxSide]int{}, MaxSide * MaxSide, false},
		{[MaxSide + 1][1]int{}, MaxSide, true},
		{[]string{strings.Repeat("가", MaxSide+1)}, MaxSide, true},
		{[MaxItems + 1]int{}, MaxItems, true},
		{[MaxItems + 1]spot{}, MaxItems, true},
		{table, 2 * MaxItems, true},
	} {
		got := new(Recorder).Describe(c.value)
		items := len(got.Points)
		for _, row := range got.Cells {
			items += len(row)
		}
		if items != c.items || got.Cut != c.cut {
			t.Errorf("%T: %d items, cut: %t; want %d, %t", c.value, items, got.Cut, c.items, c.cut)
		}
	}
}

func TestATraceStopsAtItsLimits(t *testing.T) {
	record := func(frames int, value any) (lines, size int, cut bool) {
		t.Chdir(t.TempDir())
		r := New(false)
		defer r.file.Close() //nolint:errcheck // every write was checked
		for i := 0; i < frames; i++ {
			r.Frame(0, value)
		}
		data, err := os.ReadFile(File)
		if err != nil {
			t.Fatal(err)
		}
		data, cut = bytes.CutSuffix(data, []byte("null\n"))
		if cut == r.On() {
			t.Errorf("the trace is cut: %t, and frames are wanted: %t", cut, r.On())
		}
		return bytes.Count(data, []byte("\n")), len(data), cut
	}
	for frames, want := range map[int]bool{MaxFrames: false, MaxFrames + 5: true} {
		if lines, _, cut := record(frames, 1); lines != MaxFrames || cut != want {
			t.Errorf("of %d frames, %d are kept, cut: %t", frames, lines, cut)
		}
	}
	if _, size, cut := record(MaxFrames, [MaxSide][MaxSide]int{}); !cut || size > MaxBytes || size < MaxBytes*9/10 {
		t.Errorf("large frames come to %d bytes, cut: %t; want just under %d", size, cut, MaxBytes)
	}
}
