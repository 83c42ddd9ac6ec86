package draw

import (
	"container/list"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/lang/golang/record"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/wire"
)

type (
	edge struct{ to, cost int }
	cell struct{ r, c int }
	loud int
)

func (loud) String() string { panic("the recorder called a method") }

var board = [][]int{{1, 2}, {3, 4}}

func TestOnlyAPointIsAPoint(t *testing.T) {
	check(t, map[string]example{
		"an edge":      {"g, e", once(board, edge{1, 0}), "[1 2] [3 4] ; [to 1] [cost 0]"},
		"edges":        {"g, es", once(board, []edge{{1, 0}, {0, 1}}), "[1 2] [3 4] ; [to: 1 0] [cost: 0 1]"},
		"r and c":      {"g, p", once(board, cell{1, 0}), "[1 2] [3@p 4] ; (1, 0)"},
		"c before r":   {"g, p", once(board, struct{ Col, Row int }{1, 0}), "[1 2@p] [3 4] ; (0, 1)"},
		"x and y":      {"g, p", once(board, struct{ x, y int }{1, 0}), "[1 2] [3@p 4] ; (1, 0) <(x, y) = (행, 열)>"},
		"x, y and z":   {"g, p", once(board, struct{ x, y, z int }{1, 0, 0}), "[1 2] [3 4] ; [x 1] [y 0] [z 0]"},
		"with a value": {"g, p", once(board, struct{ cost, r, c int }{9, 0, 1}), "[1 2@p=9] [3 4] ; (0, 1) cost:9"},
		"arrays": {
			"g, q", []frame{{board, [][2]int{}}, {board, [][2]int{{0, 0}, {1, 1}}}}, "[1@q 2] [3 4@q] ; (0, 0) (1, 1)!",
		},
		"pointers":       {"g, q", []frame{{board, []*cell{}}, {board, []*cell{nil, {1, 1}}}}, "[1 2] [3 4@q] ; (1, 1)!"},
		"as points":      {"g, q as points", once(board, [][]int{{0, 1, 7}}), "[1 2@q=7] [3 4] ; (0, 1) 7"},
		"as table":       {"g, q as table", once(board, [][2]int{{0, 1}}), "[1 2] [3 4] ; [0 1]"},
		"as text":        {"g, p as text", once(board, [2]int{0, 1}), "[1 2] [3 4] ; [0 1]"},
		"off the grid":   {"g, p", once(board, cell{-1, 0}), "[1 2] [3 4] ; (-1, 0)"},
		"on one of two":  {"g, h, p in h", once(board, board, cell{0, 0}), "[1 2] [3 4] ; [1@p 2] [3 4] ; (0, 0)"},
		"a set of cells": {"g, s in g", once(board, map[cell]bool{{0, 1}: true, {1, 1}: false}), "[1 2@s] [3 4] ; " + setOfCells},
	})
}

const setOfCells = "[{r:0 c:1} true] [{r:1 c:1} false]"

func TestRows(t *testing.T) {
	a := []int{5, 6, 7}
	linked := list.New()
	linked.PushBack(4)
	linked.PushFront(3)
	const outside = " <그린 범위 밖>"
	check(t, map[string]example{
		"a window":          {"a, lo in a, hi in a", once(a, 0, 1), "[5@lo 6@hi 7] window 0-1 ; 0 ; 1"},
		"crossed pointers":  {"a, lo in a, hi in a", once(a, 2, 1), "[5 6@hi 7@lo] ; 2 ; 1"},
		"three pointers":    {"a, l in a, r in a, m in a", once(a, 0, 2, 1), "[5@l 6@m 7@r] window 0-2 ; 0 ; 2 ; 1"},
		"one past the end":  {"a, lo in a, hi in a", once(a, 1, 3), "[5 6@lo 7] window 1-2 ; 1 ; 3" + outside},
		"a negative index":  {"a, i in a", once(a, -1), "[5 6 7] ; -1" + outside},
		"a huge index":      {"a, i in a", once(a, uint64(math.MaxUint64-7)), "[5 6 7] ; 18446744073709551608" + outside},
		"a list of indices": {"a, s in a", once(a, []int{2, 0, 9}), "[5@s 6 7@s] ; [2 0 9] <1개는 그린 범위 밖>"},
		"a pair of indices": {"a, s in a", once(a, [2]int{2, 0}), "[5@s 6 7@s] ; (2, 0)"},
		"flags":             {"a, f in a", once(a, []bool{false, true}), "[5 6@f 7] ; [false true]"},
		"a range":           {"a, w: (l, r) in a", once(a, frame{1, 2}), "[5 6@w 7@w] window 1-2 ; (1, 2)"},
		"a string":          {"s, i in s", once("가b", 3), "[가   b@i] ; 3"},
		"a linked list":     {"q", once(linked), "[3 4]"},
		"an empty list":     {"q, r", once(list.New(), []int(nil)), "[] ; []"},
		"a struct's lists":  {"s", once(struct{ n, items, g any }{1, a, board}), "[n 1] s.items [5 6 7] s.g [1 2] [3 4]"},
		"a method":          {"x", once(loud(3)), "3"},
		"nil":               {"x, y", once(nil, (*cell)(nil)), "nil ; nil"},
		"characters":        {"x, y", once([]byte{'R', 0}, '가'), "[R 0] ; 가"},
		"a key":             {"m, k in m", once(map[int]string{10: "a", 9: "b"}, 10), "[9 b] [10@k a@k] ; 10"},
	})
}

func TestGrids(t *testing.T) {
	check(t, map[string]example{
		"empty rows":    {"adj", once([][]int{nil, {2}, {}, {1, 2}}), "[] [2] [] [1 2]"},
		"a cell":        {"g, c: (i, j) in g", once(board, frame{1, 0}), "[1 2] [3@c 4] ; (1, 0)"},
		"no such cell":  {"g, c: (i, j) in g", once(board, frame{0, -1}), "[1 2] [3 4] ; (0, -1) <그린 범위 밖>"},
		"a row":         {"g, i in g", once(board, 1), "[1 2] [3@i 4@i] ; 1"},
		"words":         {"w", once([]string{"hot", "dot", "dog", "lot"}), "[hot dot dog lot]"},
		"codes":         {"w", once([]string{"ICN", "JFK", "HND"}), "[ICN JFK HND]"},
		"Korean words":  {"w", once([]string{"사과", "과자", "자두"}), "[사과 과자 자두]"},
		"numerals":      {"w", once([]string{"119", "97674223"}), "[119 97674223]"},
		"a map of land": {"w", once([]string{"LLW", "WLL"}), "[L L W] [W L L]"},
		"a maze":        {"w", once([]string{"s.", "#e"}), "[s .] [# e]"},
		"with a point":  {"w, p", once([]string{"ab", "cd"}, cell{1, 1}), "[a b] [c d@p] ; (1, 1)"},
		"as table":      {"w as table", once([]string{"ab", "c"}), "[a b] [c]"},
		"as row":        {"w as row", once([]string{"LL", "WL"}), "[LL WL]"},
	})
}

func TestInfinities(t *testing.T) {
	usual := []int64{math.MaxInt32, math.MaxInt64 / 2, 1e9, 1e18, 987654321, 0x3f3f3f3f, 1 << 30, math.MinInt32, -1e9}
	for _, filler := range usual {
		want := "[0 ∞ ∞]"
		if filler < 0 {
			want = "[0 -∞ -∞]"
		}
		digits := fmt.Sprint(filler)
		check(t, map[string]example{
			digits + " fills":   {"a", once([]int64{0, filler, filler}), want},
			digits + " is data": {"a, x", once([]int64{3, filler}, filler), "[3 " + digits + "] ; " + digits},
		})
	}
	check(t, map[string]example{
		"the extremes": {"x, y, a", once(math.MaxInt64, math.MinInt64, []uint64{math.MaxUint64}), "∞ ; -∞ ; [∞]"},
		"floats": {
			"a", once([]float64{math.Inf(1), math.Inf(-1), math.MaxFloat64, 1e40, math.NaN()}), "[∞ -∞ ∞ 1e+40 NaN]",
		},
		"their kin": {
			"a", once([]int64{1e9 + 7, 1e9 + 7, 1 << 31, 1 << 31}), "[1000000007 1000000007 2147483648 2147483648]",
		},
		"as text":           {"n as text", once(math.MaxInt64), "9223372036854775807"},
		"a key":             {"m", once(map[int]int{1: 1e9, 1e9: 1e9}), "[1 ∞] [1000000000 ∞]"},
		"a tuple":           {"(lo, hi)", once(frame{int(1e9), int(1e9)}), "(1000000000, 1000000000)"},
		"a struct":          {"s", once(struct{ lo, hi int }{1e9, 1e9}), "[lo 1000000000] [hi 1000000000]"},
		"the last one left": {"a", []frame{{[]int{1e9, 1e9}}, {[]int{4, 1e9}}}, "[4! ∞]"},
		"a roomy list":      {"a", once(append([]int{4}, slices.Repeat([]int{1e9}, 99)...)), "[4] <100칸 중 앞 1칸, 나머지는 모두 ∞>"},
	})
	heights := recordRun(t, func(r *record.Recorder) { r.Frame(0, 0, int(2e9), []int{-1e9, -1e9, 2e9, 2e9}) })
	read, _ := Trace(markersOf(t, `"높이 {h}로 자르면", a`), "2\n1000000000 1000000000\n", heights)
	if got := read.Frames[0].Caption + " " + spellFrame(read, 0); got !=
		"높이 2000000000으로 자르면 [-1000000000 -1000000000 2000000000 2000000000]" {
		t.Errorf("a caption, and numbers from the input, read %s", got)
	}
	drawn, _ := drawFrames(t, "a", frame{[]float64{1, 987654321 + 5, math.NaN()}}, frame{[]float64{40, math.Inf(1), 2}})
	if top := drawn.Frames[0].Values[0].Top; top != 40 {
		t.Errorf("the first frame's scale ends at %v; want 40, the largest finite number of any frame", top)
	}
}

func TestRoomyListsAreCroppedToWhatTheRunUses(t *testing.T) {
	var early, late [1001][1001]int
	late[1][2] = 7
	memo := slices.Repeat([]int{-1}, 100_000)
	memo[1] = 3
	made := make([][]int, 200)
	for r := range made {
		made[r] = make([]int, 200)
	}
	made[0][1] = 4
	check(t, map[string]example{
		"by a later frame": {"dp", []frame{{&late}, {&early}}, "[0 0 0] [0 0 0!] <1,001×1,001칸 중 쓰인 부분>"},
		"by a mark":        {"dp, c: (i, j) in dp", once(&early, frame{1, 0}), "[0] [0@c] <1,001×1,001칸 중 쓰인 부분> ; (1, 0)"},
		"made rows":        {"dp", once(made), "[0 4] <200×200칸 중 쓰인 부분>"},
		"a filler":         {"memo", once(memo), "[-1 3] <100,000칸 중 앞 2칸, 나머지는 모두 -1>"},
		"a short slice":    {"a", once(make([]bool, 17)), "[" + strings.Repeat("false ", 16) + "false]"},
		"data at the end":  {"a", once([17]int{15: 5, 16: 5}), "[" + strings.Repeat("0 ", 15) + "5 5]"},
	})

	late[900][900] = 1
	drawn, _ := drawFrames(t, "dp", frame{&late})
	if p := drawn.Frames[0].Values[0]; !p.Cut {
		t.Errorf("a far cell is in use, and the picture does not say that it is a part: %s", spellFrame(drawn, 0))
	}
}

func TestChanges(t *testing.T) {
	twice := func(before, after any) []frame { return []frame{{before}, {after}} }
	check(t, map[string]example{
		"a cell":          {"a", twice([]int{1, 2}, []int{1, 3}), "[1 3!]"},
		"a stack":         {"a", twice([]int{1, 2, 3}, []int{1, 2}), "[1 2] gone 3"},
		"a queue":         {"a", twice([]int{1, 2}, []int{2, 3, 4}), "[2 3! 4!] gone 1"},
		"the last":        {"a", twice([]edge{{1, 2}}, []edge{}), "[to:] [cost:] gone 1, 2"},
		"a map":           {"m", twice(map[int]int{1: 1, 2: 2}, map[int]int{2: 3, 4: 4}), "[2 3!] [4 4!] gone 1: 1"},
		"a short row":     {"g", twice([][]int{{1, 2}, {3}}, [][]int{{1}}), "[1] gone 0행의 2|1행의 3"},
		"a queue of rows": {"q", twice([][]int{{1, 2}, {3, 4}}, [][]int{{3, 4}}), "[3 4] gone [1 2]"},
		"in two rows":     {"a, b, i in a, i in b", []frame{{"x", "y", 1, 1}, {"x", "y", 0, 0}}, "[x@i] ; [y@i] ; 0! ; 0!"},
		"a text":          {"x", twice(1, 2), "2!"},
	})
}

func TestEveryKindOfCycleEnds(t *testing.T) {
	var pointer any
	pointer = &pointer
	items := []any{nil, nil}
	items[0], items[1] = items, items
	table := map[int]any{}
	table[0] = table
	ring := &node{key: 1}
	ring.left = ring
	drawn, faults := drawFrames(t, "a, b as text, c as text, d", frame{pointer, items, table, ring})
	if faults != nil {
		t.Fatal(faults)
	}
	values := drawn.Frames[0].Values
	ringEnds := strings.HasPrefix(values[3].Cells[1][1], "{key:1 left:{key:1")
	if values[0].Text != "…" || values[2].Text != "{0:{0:{0:…}}}" || !ringEnds {
		t.Errorf("got %s", spellFrame(drawn, 0))
	}
}

func TestATraceStopsAtItsLimits(t *testing.T) {
	counting := func(n int) (numbers []int) {
		for i := range n {
			numbers = append(numbers, i)
		}
		return numbers
	}
	for frames, isCut := range map[int]bool{wire.MaxRecords: false, wire.MaxRecords + 5: true} {
		drawn, _ := drawFrames(t, "x", slices.Repeat(once(1), frames)...)
		if len(drawn.Frames) != wire.MaxRecords || drawn.Cut != isCut {
			t.Errorf("of %d frames, %d are kept, cut: %t", frames, len(drawn.Frames), drawn.Cut)
		}
	}
	long := strings.Repeat("가", 200)
	drawn, _ := drawFrames(t, "a", slices.Repeat(once(slices.Repeat([]string{long, long + "나"}, 50)), 40)...)
	if !drawn.Cut || len(drawn.Frames) != maxBytes/(100*len(long)+500) {
		t.Errorf("%d large frames are kept, cut: %t", len(drawn.Frames), drawn.Cut)
	}

	drawn, _ = drawFrames(t, "a, g", frame{counting(501), slices.Repeat([][]int{counting(51), counting(52)}, 26)})
	for i, want := range [][2]int{{1, 500}, {50, 50}} {
		p := drawn.Frames[0].Values[i]
		if got := [2]int{len(p.Cells), len(p.Cells[0])}; got != want || !p.Cut {
			t.Errorf("a %s has %v cells, cut: %t; want %v", p.Kind, got, p.Cut, want)
		}
	}
}

func TestTheStackHasWhatEachCallLastRecorded(t *testing.T) {
	// Each call records after its first child and before its second.
	var visit func(r *record.Recorder, n int)
	visit = func(r *record.Recorder, n int) {
		r.Enter("visit", "n", n)
		defer r.Leave()
		if n < 4 {
			visit(r, 2*n)
		}
		r.Frame(0, 0, n, n*10)
		if n < 4 {
			visit(r, 2*n+1)
		}
	}
	drawn, _ := drawRun(t, markersOf(t, `"{n}번 {{끝}}", x`), func(r *record.Recorder) { visit(r, 1) })
	for at, want := range map[int][]trace.Call{
		2: {{Name: "visit(n=1)"}, {Name: "visit(n=2)", Values: "x=20"}, {Name: "visit(n=5)", Values: "x=50"}},
		4: {{Name: "visit(n=1)", Values: "x=10"}, {Name: "visit(n=3)"}, {Name: "visit(n=6)", Values: "x=60"}},
	} {
		if got := drawn.Frames[at].Calls; !slices.Equal(got, want) {
			t.Errorf("frame %d has the calls %q; want %q", at, got, want)
		}
	}
	if f := drawn.Frames[1]; f.Caption != "2번 {끝}" || f.Outer != 3 {
		t.Errorf("the frame of 2 has the caption %q, and leads out to frame %d; want frame 3, that of 1", f.Caption, f.Outer)
	}
}

func TestMarksThatAreNoIndices(t *testing.T) {
	linked := list.New()
	front, removed := linked.PushBack(2), linked.PushBack(1)
	linked.PushBack(0)
	linked.Remove(removed)
	board := [][]int{{1, 2}, {3, 4}}
	check(t, map[string]example{
		"an element":        {"l, e in l", once(linked, front), "[2@e 0] ; 2"},
		"a removed element": {"l, e in l", once(linked, removed), "[2 0] ; 1 <그린 범위 밖>"},
		"0s and 1s": {
			"a, t: (l, m, r) in a", once([]int{5, 6, 7}, frame{0, 0, 1}), "[5@t@t 6@t 7] window 0-1 ; (0, 0, 1)",
		},
		"a point in a slice":   {"g, p in g", once(board, []int{0, 1}), "[1 2@p] [3 4] ; (0, 1)"},
		"a point that has a z": {"g, p in g", once(board, struct{ r, c, z int }{1, 0, 8}), "[1 2] [3@p=8 4] ; (1, 0) z:8"},
	})
}
