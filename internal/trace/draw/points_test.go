package draw

import (
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/lang/golang/record"
)

type (
	pair = [2]int
	xy   struct{ x, y int }
	xyz  struct{ x, y, z int }
	hrc  struct{ h, r, c int }
)

// growing returns two frames, of which the second has a list's items and the first has none.
func growing[T any](grid any, items ...T) []frame { return []frame{{grid, []T{}}, {grid, items}} }

func TestNothingIsLaidOnAGridByAGuessThatTheRunSpeaksAgainst(t *testing.T) {
	const plain = "[1 2] [3 4]"
	type road struct{ x, y, w int }
	dirs := [][]int{{0}}
	wide := [][]int{{1, 2, 3, 4}}
	check(t, map[string]example{
		"a list that never changes": {"g, items", []frame{{board, []pair{{1, 0}}}, {board, []pair{{1, 0}}}}, plain + " ; [1 0]"},
		"a grid that is marked": {
			"g, items, c: (i, j) in g", []frame{{board, []pair{}, frame{0, 0}}, {board, []pair{{1, 0}}, frame{0, 0}}},
			"[1@c 2] [3 4] ; [1! 0!] ; (0, 0)",
		},
		"a pair beyond the grid": {"g, item", []frame{{board, pair{6, 13}}, {board, pair{1, 0}}}, plain + " ; (1, 0)!"},
		"the smaller of two grids": {
			"g, d, p", []frame{{wide, dirs, cell{0, 3}}, {wide, dirs, cell{0, 0}}}, "[1@p 2 3 4] ; [0] ; (0, 0)!",
		},
		"x and y without a grid": {"e, es", once(road{1, 2, 9}, []road{{1, 2, 9}}), "[x 1] [y 2] [w 9] ; [x: 1] [y: 2] [w: 9]"},
		"a pair that is no index": {
			"g, it\ng[i][j-it[0]]++", []frame{{board, pair{0, 1}}, {board, pair{1, 0}}}, plain + " ; (1, 0)!",
		},
		"a point that stays":       {"g, goal", once(board, pair{1, 1}), "[1 2] [3 4@goal] ; (1, 1)"},
		"a list that is marked so": {"g, walls in g", once(board, []pair{{1, 0}}), "[1 2] [3@walls 4] ; (1, 0)"},
		"a point of another layer": {
			"b[0], b[1], p\nb[p.h][p.r][p.c]++", once(board, board, hrc{1, 0, 1}), plain + " ; " + plain + " ; (0, 1) h:1",
		},
	})
}

func TestTheRowIsWhatTheProgramIndexesWithFirst(t *testing.T) {
	const xFirst, yFirst = "[1 2] [3@p 4] ; (1, 0) <(x, y) = (행, 열)>", "[1 2@p] [3 4] ; (0, 1) <(y, x) = (행, 열)>"
	at := once(board, xy{1, 0})
	check(t, map[string]example{
		"fields":       {"g, p\ng[p.y][p.x]++", at, yFirst},
		"names":        {"g, p\ng[ny][nx]++", at, yFirst},
		"variables":    {"g, p\nnr, nc := p.y+d[0], p.x+d[1]; g[nr][nc]++", at, yFirst},
		"with a layer": {"g, p in g\nseen[k][y][x]++", at, yFirst},
		"both ways":    {"g, p\ng[x][y] = g[y][x]", at, xFirst},
		"no sign":      {"g, p\ng[i][j]++", at, xFirst},
		"a pair": {
			"g, p\nx, y := p[0], p[1]; g[y+dy][x+dx]++", once(board, pair{1, 0}), "[1 2@p] [3 4] ; (0, 1) <([1], [0]) = (행, 열)>",
		},
		"one from a list": {
			"g, p in g\nq.PushBack([2]int{nx, ny}); g[ny][nx]++; p := q.Front().Value.([2]int)", once(board, pair{1, 0}),
			"[1 2@p] [3 4] ; (0, 1) <([1], [0]) = (행, 열)>",
		},
		"another pair's order": {"g, p in g\ng[e[1]][e[0]]++", once(board, pair{1, 0}), "[1 2] [3@p 4] ; (1, 0)"},
		"the cost first": {
			"g, q in g\ng[nr][nc]++; q = append(q, [3]int{d + 1, nr, nc})", growing(board, [3]int{9, 0, 1}),
			"[1 2@q=9] [3 4] ; (0, 1) 9! <([1], [2]) = (행, 열)>",
		},
		"other names": {
			"g, p in g\ng[p.b][p.a]++", once(board, struct{ a, b int }{1, 0}), "[1 2@p] [3 4] ; [a 1] [b 0]",
		},
		"a literal": {
			"g, q: [][2]int{{i, j}} in g\ng[p[1]][p[0]]++", once(board, []pair{{1, 0}}), "[1 2] [3@q 4] ; (1, 0)",
		},
	})
}

func TestMarksThatAreNoPoints(t *testing.T) {
	check(t, map[string]example{
		"a grid of 0s and 1s": {"g, f in g", once(board, [][]int{{0, 0}, {0, 1}}), "[1 2] [3 4@f] ; [0 0] [0 1]"},
		"equal rows":          {"ms, m in ms", once([]pair{{5, 6}, {5, 6}}, pair{5, 6}), "[5@m 6@m] [5@m 6@m] ; (5, 6)"},
		"a row of the list":   {"ms, m in ms", once([]pair{{5, 6}, {0, 0}}, pair{0, 0}), "[5 6] [0@m 0@m] ; (0, 0)"},
		"an item of the row": {
			"es, e in es", once([]edge{{1, 7}, {0, 8}}, edge{1, 7}), "[to: 1@e 0] [cost: 7@e 8] ; [to 1] [cost 7]",
		},
		"an item that has left": {
			"es, e in es", once([]edge{{1, 7}}, edge{0, 8}), "[to: 1] [cost: 7] ; [to 0] [cost 8] <그린 범위 밖>",
		},
	})
}

func TestLayers(t *testing.T) {
	box := [][][]int{{{11, 12}, {13, 14}}, {{21, 22}, {23, 24}}}
	const marked = "b[0] [11 12] [13 14] b[1] [21 22@p] [23 24]"
	var roomy [100][100][100]int
	roomy[1][0][20] = 7
	zeros := strings.Repeat("0 ", 20)
	made := make([][][]int, 60)
	for h := range made {
		for range 60 {
			made[h] = append(made[h], make([]int, 60))
		}
	}
	made[0][0][1] = 4
	var visited [9][9][2]int
	check(t, map[string]example{
		"h, r and c": {"b, p in b", once(box, hrc{1, 0, 1}), marked + " ; (1, 0, 1) <(h, r, c) = (층, 행, 열)>"},
		"a tuple":    {"b, p: (h, r, c) in b", once(box, frame{1, 0, 1}), marked + " ; (1, 0, 1)"},
		"as the program indexes": {
			"b, p in b\nb[p.z][p.y][p.x]++", once(box, xyz{1, 0, 1}), marked + " ; (1, 0, 1) <(z, y, x) = (층, 행, 열)>",
		},
		"z first and loose": {
			"b, p\nb[nz][nx][ny]++", once(box, xyz{0, 1, 1}), marked + " ; (1, 0, 1) <(z, x, y) = (층, 행, 열)>",
		},
		"a queue": {
			"b, p in b", once(box, [][3]int{{1, 0, 1}, {2, 0, 0}}), marked + " ; (1, 0, 1) (2, 0, 0) <1개는 그린 범위 밖>",
		},
		"a layer": {"b, h in b", once([][][]int{{{1}}, {{2}, {3}}}, 1), "b[0] [1] b[1] [2@h] [3@h] ; 1"},
		"flags": {
			"b, p in b", once([][][]int{{{1, 2}}}, [][][]bool{{{false, true}}}), "b[0] [1 2@p] ; p[0] [false true]",
		},
		"no layer is guessed": {"b, p", once(box, cell{0, 1}), strings.Replace(marked, "@p", "", 1) + " ; (0, 1)"},
		"rows as strings": {
			"b, p: (h, r, c) in b", once([][]string{{"S."}, {"#E"}}, frame{1, 0, 1}), "b[0] [S .] b[1] [# E@p] ; (1, 0, 1)",
		},
		"x first in an array": {
			"b, p in b\nvar nx, ny, nz = dx[d] + p[0], dy[d] + p[1], dz[d] + p[2]; b[nz][ny][nx]++", once(box, [3]int{0, 0, 1}),
			"b[0] [11 12] [13 14] b[1] [21@p 22] [23 24] ; [0 0 1]",
		},
		"two states for each cell": {
			"v, p: (r, c) in v", once([][][]int{{{1, 2}, {3, 4}, {5, 6}}}, frame{0, 1}), "[[1 2] [3 4]@p [5 6]] ; (0, 1)",
		},
		"a cell and its state": {
			"v, p in v\nv[p.r][p.c][p.k]++", once(box, struct{ r, c, k int }{0, 1, 1}),
			"[[11 12] [13 14]@p=1] [[21 22] [23 24]] ; (0, 1) k:1",
		},
		"a change": {"b", []frame{{[][][]int{{{1}}, {{2}}}}, {[][][]int{{{1}}, {{3}}}}}, "b[0] [1] b[1] [3!]"},
		"cropped": {
			"b", once(&roomy), "b[0] [" + zeros + "0] b[1] [" + zeros + "7] <100층 중 쓰인 층 · 100×100칸 중 쓰인 부분>",
		},
		"made rows": {"b", once(made), "b[0] [0 4] <60층 중 쓰인 층 · 60×60칸 중 쓰인 부분>"},
		"as table":  {"b as table", once([][][]int{{{1, 2, 3}}}), "[[1 2 3]]"},
	})

	drawn, _ := drawFrames(t, "b", frame{box})
	if layers := drawn.Frames[0].Values[0].Parts; layers[0].Top != 24 || layers[1].Top != 24 {
		t.Errorf("the layers' scales end at %v and %v; want 24", layers[0].Top, layers[1].Top)
	}
	drawn, _ = drawFrames(t, "v, (r, c) in v", frame{&visited, frame{1, 2}})
	if p := drawn.Frames[0].Values[0]; p.Cells[1][2] != "[0 0]" || p.Marks[0].Row != 1 || p.Marks[0].Column != 2 {
		t.Errorf("two states for each cell are drawn as %s", spellFrame(drawn, 0))
	}
	drawn, _ = drawFrames(t, "b", frame{slices.Repeat([][][]int{{{1}}, {{2}}}, 9)})
	if p := drawn.Frames[0].Values[0]; len(p.Parts) != maxLayers || p.Note != "2층이 더 있음" {
		t.Errorf("18 layers are drawn as %s", spellFrame(drawn, 0))
	}
}

func TestCaptionsAndOutput(t *testing.T) {
	for caption, want := range map[string]string{
		"{x}를 {y}을 찾는다":      "1을 2를 찾는다",
		"({y}, {x})가 '{y}'은": "(2, 1)이 '2'는",
		"{x}가지, {y}으로":       "1가지, 2로",
	} {
		markers := markersOf(t, `"`+caption+`"`)
		var values frame
		for _, letter := range caption {
			if letter == 'x' || letter == 'y' {
				values = append(values, int(letter-'w'))
			}
		}
		drawn, _ := drawRun(t, markers, func(r *record.Recorder) { r.Frame(0, 0, values...) })
		if got := drawn.Frames[0].Caption; got != want {
			t.Errorf("%s reads %s; want %s", caption, got, want)
		}
	}
	long := strings.Repeat("가", 400)
	for _, c := range []struct{ sent, unsent, want string }{
		{"", "", ""},
		{"1\n2", " 3\n", "1\n2 3"},
		{"1\n2\n3\n", "4\n5\n6\n", "…\n2\n3\n4\n5\n6"},
		{long[:601], long[601:], "…" + strings.Repeat("가", 170)},
	} {
		if got := outputSoFar(c.sent, c.unsent); got != c.want {
			t.Errorf("%q and %q show as %q; want %q", c.sent, c.unsent, got, c.want)
		}
	}
}
