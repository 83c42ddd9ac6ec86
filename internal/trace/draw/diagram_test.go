package draw

import (
	"container/heap"
	"math"
	"strings"
	"testing"
)

type node struct {
	key                 int
	left, right, parent *node
}

type queue struct {
	items []int
	head  int
}

type trie struct {
	end  bool
	next map[rune]*trie
}

// A pile is a heap for container/heap, of which only the type matters here.
type pile struct {
	heap.Interface
	items []int
}

const (
	asLists  = " <인접 리스트로 읽음>"
	asMatrix = " <인접 행렬로 읽음>"
	asEdges  = " <[출발, 도착, 가중치] 순서의 간선 목록으로 읽음>"
	dots     = "●는 true, ○는 false"
	onNote   = "정점 안의 아래쪽 값"
)

func TestFormsOfAGraph(t *testing.T) {
	const inf = math.MaxInt32
	var roomy [20001][]edge
	roomy[1] = []edge{{2, 5}}
	var matrix [101][101]bool
	matrix[1][2] = true
	bothWays := [][]edge{{{1, 7}, {1, 3}}, {{0, 3}, {0, 7}, {1, 2}, {1, 2}}}
	likeAMatrix := [][]int{{1, 2, 3}, {2, 1, 5}, {3, 2, 1}}
	triangle := [][]int{{1, 2}, {0, 2}, {0, 1}}
	ring := &node{key: 1, left: &node{key: 2}}
	ring.left.right = ring
	check(t, map[string]example{
		"lists":         {"g as graph", once([][]int{{1, 2}, {}, {0}}), "{0 1 2 | 0>1 0>2 2>0}" + asLists},
		"from 1":        {"g as graph", once([][]edge{nil, {{2, 7}}, nil}), "{1 2 | 1>2:7} <쓰이지 않는 0번은 뺌>"},
		"from 0":        {"g as graph from 0", once([][]edge{nil, {{2, 7}}, nil}), "{0 1 2 | 1>2:7}"},
		"parallel":      {"g as graph", once([][]edge{{{1, 7}, {1, 7}, {0, 1}}, nil}), "{0 1 | 0>1:7 0>1:7 0>0:1}"},
		"both ways":     {"g as undirected", once(bothWays), "{0 1 | 0-1:7 0-1:3 1-1:2}"},
		"weight first":  {"g as graph", once([][]struct{ w, v int }{{{9, 1}}, nil}), "{0 1 | 0>1:9}"},
		"unknown names": {"g as graph", once([][]struct{ p, q int }{{{1, 9}}, nil}), "{0 1 | 0>1:9} <정점으로 읽은 필드: p>"},
		"pairs":         {"g as graph", once([][][2]int{{{1, 9}}, nil}), "{0 1 | 0>1:9} <[정점, 가중치] 순서로 읽음>"},
		"pointers":      {"g as graph", once([][]*edge{{{1, 9}, nil}, nil}), "{0 1 | 0>1:9}"},
		"roomy":         {"g as graph from 1", once(&roomy), "{1 2 | 1>2:5} <20,001칸 중 쓰인 부분>"},
		"a map":         {"g as graph", once(map[int][]int{10: {2}, 9: {10}}), "{2 9 10 | 9>10 10>2}"},
		"names":         {"g as graph", once(map[string][]string{"ICN": {"JFK"}}), "{ICN JFK | ICN>JFK}"},
		"maps":          {"g as graph", once(map[string]map[string]int{"가": {"나": 3}}), "{가 나 | 가>나:3}"},
		"sets":          {"g as graph", once([]map[int]bool{{1: true, 0: false}, nil}), "{0 1 | 0>1}"},
		"wrapped":       {"g as graph", once(&struct{ n, adj any }{2, [][]edge{{{1, 4}}, nil}}), "{0 1 | 0>1:4}"},
		"nodes":         {"g as graph", once(ring), "{1 2 | 1>2 2>1}"},
		"nothing":       {"g as graph", once([][]int(nil)), "{ | }" + asLists},

		"a matrix":   {"g as undirected", once([][]int{{1, 1, 0}, {1, 1, 0}, {0, 0, 1}}), "{0 1 2 | 0-0 0-1 1-1 2-2}" + asMatrix},
		"of weights": {"g as graph", once([][]int{{0, 4}, {inf, 0}}), "{0 1 | 0>1:4} <인접 행렬로 읽음 · 0과 ∞는 간선 없음>"},
		"with -1":    {"g as graph", once([][]int{{0, 4}, {-1, 0}}), "{0 1 | 0>1:4} <인접 행렬로 읽음 · 0과 -1은 간선 없음>"},
		"of flags":   {"g as graph from 1", once(&matrix), "{1 2 | 1>2} <인접 행렬로 읽음 · 101칸 중 쓰인 부분>"},

		"edges":        {"g as undirected", once([]struct{ w, a, b int }{{5, 2, 1}, {5, 1, 2}}), "{1 2 | 1-2:5 1-2:5}"},
		"rows":         {"g as graph", once([][]int{{1, 2, 30}, {2, 3, 40}}), "{1 2 3 | 1>2:30 2>3:40}" + asEdges},
		"arrays":       {"g as graph", once([][2]int{{0, 1}, {1, 2}, {2, 0}}), "{0 1 2 | 0>1 1>2 2>0}" + asEdges},
		"tickets":      {"g as graph", once([][]string{{"ICN", "JFK"}}), "{ICN JFK | ICN>JFK}" + asEdges},
		"by its label": {"edges as graph", once(likeAMatrix), "{1 2 3 | 1>2:3 2>1:5 3>2:1}" + asEdges},
		"a ring":       {"g as undirected", once(triangle), "{0 1 2 | 0-1 0-2 1-2}" + asLists},
		"made later":   {"adj as graph", []frame{{[][]int(nil)}, {[][]int{{0, 1}, {0, 0}}}}, "{0! 1! | 0>1!}" + asMatrix},
		"by its form":  {"adj as graph edges", once(triangle), "{0 1 2 | 1>2 0>2 0>1}" + asEdges},
	})
}

func TestMarksOnAGraph(t *testing.T) {
	adj := [][]edge{{{1, 7}, {1, 3}}, {{2, 1}}, nil}
	items := []*struct{ dist, node int }{{dist: 0, node: 2}}
	const plain = "0>1:7 0>1:3 1>2:1}"
	check(t, map[string]example{
		"a vertex":   {"g as graph, u in g", once(adj, 1), "{0 1* 2 | " + plain + " ; 1"},
		"none":       {"g as graph, u in g", once(adj, 3), "{0 1 2 | " + plain + " ; 3 <그린 범위 밖>"},
		"a queue":    {"g as graph, q in g", once(adj, []int{2, 0, 2}), "{0* 1 2* | " + plain + " ; [2 0 2]"},
		"of structs": {"g as graph, q in g", once(adj, items), "{0 1 2* | " + plain + " ; [dist: 0] [node: 2]"},
		"a heap":     {"g as graph, h in g", once(adj, &pile{items: []int{2}}), "{0 1 2* | " + plain + " ; [2]"},
		"flags":      {"g as graph, f in g", once(adj, []bool{true, false}), "{0* 1 2 | " + plain + " ; [true false]"},
		"an edge":    {"g as graph, (u, v) in g", once(adj, frame{1, 2}), "{0 1 2 | 0>1:7 0>1:3 1>2:1*} ; (1, 2)"},
		"backwards":  {"g as graph, (u, v) in g", once(adj, frame{2, 1}), "{0 1 2 | " + plain + " ; (2, 1) <그린 범위 밖>"},
		"either way": {"g as undirected, (u, v) in g", once(adj, frame{2, 1}), "{0 1 2 | 0-1:7 0-1:3 1-2:1*} ; (2, 1)"},
		"one of two": {
			"g as graph, (u, e) in g", once(adj, frame{0, adj[0][1]}), "{0 1 2 | 0>1:7 0>1:3* 1>2:1} ; (0, {to:1 cost:3})",
		},
		"from u": {
			"g as graph, u in g, e in g", once(adj, 0, adj[0][0]), "{0* 1 2 | 0>1:7* 0>1:3 1>2:1} ; 0 ; {to:1 cost:7}",
		},
		"0 and 1 as flags": {"g as graph, f in g", once(adj, []int{0, 0, 1}), "{0 1 2* | " + plain + " ; [0 0 1]"},
		"a pair from u": {
			"g as graph, u in g, e in g", once([][][2]int{{{1, 7}}, nil}, 0, [2]int{1, 7}),
			"{0* 1 | 0>1:7*} <[정점, 가중치] 순서로 읽음> ; 0 ; [1 7]",
		},
		"a row of the edges": {
			"g as undirected edges, c in g", once([][]int{{0, 1, 2}, {1, 2, 5}}, []int{0, 1, 2}),
			"{0 1 2 | 0-1:2* 1-2:5} <[출발, 도착, 가중치] 순서의 간선 목록으로 읽음> ; [0 1 2]",
		},
		"v is a value": {
			"g as graph", once([][]struct{ e, v int }{{{1, 0}}, nil}), "{0 1 | 0>1:0} <정점으로 읽은 필드: e>",
		},
		"w is a vertex": {
			"g as graph", once([]struct{ v, w, c int }{{1, 2, 9}}), "{1 2 | 1>2:9} <양 끝으로 읽은 필드: v, w>",
		},
		"values": {"g as graph, d on g", once(adj, []int{0, 1e9}), "{0=0 1=∞ 2=– | " + plain + " ; " + onNote},
		"a map's": {
			"g as graph, d on g", once(adj, map[int]bool{2: true}), "{0=– 1=– 2=● | " + plain + " <" + dots + "> ; " + onNote,
		},
		"and a row": {"g as graph, d on g, i in d", once(adj, []int{4}, 0), "{0=4 1=– 2=– | " + plain + " ; [4@i] ; 0"},
		"changes": {
			"g as graph, d on g",
			[]frame{{adj, []int{0, 9, 9}}, {[][]edge{{{1, 7}, {1, 2}}, nil, {{0, 1}}}, []int{0, 2, 9}}},
			"{0=0 1=2! 2=9 | 0>1:7 0>1:2! 2>0:1!} gone 1 → 2 ; " + onNote,
		},
	})
}

func TestAGraphHasOneLayoutAndAtMostSixtyVertices(t *testing.T) {
	path := func(count int) [][]edge {
		adj := make([][]edge, count)
		for u := range count - 1 {
			adj[u] = []edge{{u + 1, u}}
		}
		return adj
	}
	drawn, _ := drawFrames(t, "g as graph", frame{path(2)}, frame{path(5)}, frame{path(3)})
	if len(drawn.Layouts) != 1 || len(drawn.Layouts[0].Vertices) != 5 {
		t.Errorf("a graph that grows and shrinks has the layouts %v", drawn.Layouts)
	}
	for count, note := range map[int]string{60: "", 61: "정점 61개 중 60개만 그림", 2000: "정점이 많아 60개만 그림"} {
		drawn, _ := drawFrames(t, "g as graph", frame{path(count)})
		if p := drawn.Frames[0].Values[0]; len(p.Diagram.Vertices) != 60 || p.Note != note || p.Cut != (note != "") {
			t.Errorf("of %d vertices, %d show, with the note %q", count, len(p.Diagram.Vertices), p.Note)
		}
	}
}

func TestFormsOfATree(t *testing.T) {
	const up = " <화살표는 부모를 가리킴>"
	const upToZero = " <화살표는 부모를 가리킴 · 0도 정점으로 읽음>"
	root := &node{key: 5, right: &node{key: 8}}
	root.right.parent = root
	words := &trie{next: map[rune]*trie{'a': {end: true}}}
	type sides struct{ left, right byte }
	check(t, map[string]example{
		"parents":     {"p as tree", once([]int{0, 0, 1, 3}), "{0 1 2 3 | 1>0 2>1}" + upToZero},
		"sizes":       {"p as tree", once([]int{-1, -2, 1}), "{0 1 2 | 2>1}" + up},
		"from 1":      {"p as tree from 1", once([]int{0, 0, 1}), "{1 2 | 2>1}" + up},
		"roomy":       {"p as tree from 1", once([1001]int{0, 1, 1, 3}), "{1 2 3 | 2>1} <화살표는 부모를 가리킴 · 1,001칸 중 쓰인 부분>"},
		"names":       {"p as tree", once(map[string]string{"a": "b", "b": "b"}), "{a b | a>b}" + up},
		"a struct":    {"d as tree", once(struct{ size, parent []int }{[]int{2, 1}, []int{0, 0}}), "{0 1 | 1>0}" + upToZero},
		"compression": {"p as tree", []frame{{[]int{0, 0, 1}}, {[]int{0, 0, 0}}}, "{0 1 2 | 1>0 2>0!} gone 2 → 1" + upToZero},
		"0 for not yet": {
			"p as tree", []frame{{[1001]int{2: 1}}, {[1001]int{2: 1, 3: 2}}},
			"{1 2 3 | 2>1 3>2!} <화살표는 부모를 가리킴 · 0은 부모가 없다는 뜻으로 읽음 · 1,001칸 중 쓰인 부분 · 쓰이지 않는 0번은 뺌>",
		},
		"children":   {"c as tree", once([][]int{{1, 2}, {}, {}}), "{0 1 2 | 0-1 0-2}"},
		"undirected": {"c as tree from 1", once([][]int{nil, {3}, {3}, {1, 2}}), "{1 2 3 | 1-3 3-2} <방향 없는 간선을 1에서부터 늘어뜨림>"},
		"pairs":      {"c as tree", once([][2]int{{-1, 1}, {-1, -1}}), "{0 1 | 0-1}"},
		"dots":       {"c as tree", once(map[string][]string{"A": {".", "B"}, "B": {".", "."}}), "{A B | A-B}"},
		"letters":    {"c as tree", once(map[byte]sides{'A': {'B', '.'}, 'B': {'.', '.'}}), "{A B | A-B}"},
		"a pool":     {"c as tree from 1", once([]struct{ key, l, r int }{{}, {7, 0, 2}, {9, 0, 0}}), "{1=7 2=9 | 1-2}"},
		"nodes":      {"r as tree, at in r", once(root, root.right), "{5 8* | 5-8} ; 8"},
		"at nil":     {"r as tree, at in r", once(root, root.left), "{5 8 | 5-8} ; nil"},
		"no nodes":   {"r as tree", once((*node)(nil)), "{ | }"},
		"a trie":     {"r as tree", once(words), "{○ ● | ○-●:a} <정점 안: end · " + dots + ">"},
	})
}

func TestHeaps(t *testing.T) {
	const fromOne = "루트는 1번 칸"
	check(t, map[string]example{
		"from 0":      {"h as heap, i in h", once([]int{1, 5, 3, 7}, 3), "{1 5 3 7* | 1-5 1-3 5-7} ; 3"},
		"from 1":      {"h as heap", once([]int{0, 9, 5, 3}), "{9 5 3 | 9-5 9-3} <" + fromOne + ">"},
		"0 on top":    {"h as heap", once([]int{0, 5, 3, 7}), "{0 5 3 7 | 0-5 0-3 5-7} <루트는 0번 칸>"},
		"by its type": {"h as heap", once(&pile{items: []int{0, 1}}), "{0 1 | 0-1}"},
		"as it says":  {"h as heap from 0", once([]int{0, 1}), "{0 1 | 0-1}"},
		"structs":     {"h as heap", once([]edge{{1, 2}}), "{1=2 | } <위: to, 아래: cost>"},
		"popped":      {"h as heap", []frame{{[]int{1, 5, 3}}, {[]int{3, 5}}}, "{3! 5 | 3-5} gone 1"},
		"a segment tree": {
			"s as heap", once([]int{0, 6, 2, 4, 2, 0, 0, 0, 0, 0, 0, 0}),
			"{6 2 4 2 0 | 6-2 6-4 2-2 2-0} <" + fromOne + " · 끝까지 비어 있는 잎은 트리에서 뺌>",
		},
	})
}

func TestLeftAndRightStayOnTheirSides(t *testing.T) {
	for side, root := range map[int]*node{-1: {left: &node{}}, 1: {right: &node{}}} {
		drawn, _ := drawFrames(t, "r as tree", frame{root})
		places := drawn.Layouts[0].Vertices
		if (places[1].X-places[0].X)*side <= 0 || places[1].Y <= places[0].Y {
			t.Errorf("an only child on side %d is at %v, and its parent at %v", side, places[1], places[0])
		}
	}
}

func TestAHintThatDoesNotFitIsAFaultWithTheWayOut(t *testing.T) {
	adj := [][]edge{{{1, 7}}, nil}
	ring := &node{key: 1}
	ring.left = ring
	for _, c := range []struct {
		items  string
		values frame
		says   string
	}{
		{"n as graph", frame{1}, "this is int; give it one of those, or remove the hint"},
		{"n as graph", frame{[]int{1, 0}}, "this is []int"},
		{"n as graph", frame{[]edge{{1, 2}}}, "the ends `from` and `to`"},
		{"g as graph", frame{[][]int{{1}, {2}}}, "vertex 1 has the neighbour 2"},
		{"g as graph", frame{[][]int{{1, 2}, {1, 2}, {0, 1}}}, "`as graph lists`, `as graph edges`"},
		{"g as graph matrix", frame{[][]int{{1, 2, 3}}}, "a matrix is square"},
		{"g as graph from 1", frame{adj}, "vertex 0 has an edge"},
		{"g as graph, s in g", frame{adj, "a"}, "these vertices are numbers"},
		{"g as graph, x in g", frame{adj, 0.5}, "nothing tells which part of float64"},
		{"g as graph, q in g", frame{adj, [][2]int{{7, 1}}}, "[7 1] is no edge"},
		{"g as graph, q in g", frame{adj, []struct{ p, q int }{{7, 1}}}, "name that field `to` or `node`"},
		{"g as graph, q in g", frame{adj, []struct{ value, priority, index int }{{}}}, "name that field"},
		{"g as graph, q in g", frame{adj, queue{items: []int{1}, head: 0}}, "a list of vertices"},
		{"g as graph, n on g", frame{adj, 1}, "to mark a vertex, write `in`"},
		{"n as tree", frame{"a"}, "this is string"},
		{"p as tree", frame{[]int{0, 10, 3, 7}}, "write `as heap`"},
		{"p as tree", frame{[]int{1, 0}}, "lies on a cycle"},
		{"c as tree", frame{[][]int{{1, 2}, {0, 2}, {0, 1}}}, "draw it `as graph`"},
		{"r as tree", frame{ring}, "`1` has two parents or lies on a cycle"},
		{"n as heap", frame{map[int]int{}}, "a heap is a list"},
		{"n as table", frame{1}, "this is int"},
		{"n as points", frame{[]string{"a"}}, "a point is two integers"},
		{"n, i in n", frame{1, 0}, "`n` is shown as text"},
		{"a, s in a", frame{[]int{1}, "a"}, "an index of `a` is an integer"},
		{"a, p in a", frame{[]int{1}, cell{}}, "an index of `a` is an integer"},
		{"g, e in g", frame{board, edge{}}, "`e as points in g`"},
		{"m, k in m", frame{map[string]int{}, 1}, "the keys of `m` are string"},
	} {
		_, faults := drawFrames(t, c.items, c.values)
		isRight := len(faults) == 1 && faults[0].Marker.Line == 3
		if !isRight || !strings.Contains(faults[0].Error(), c.says) {
			t.Errorf("%s on %v gives %v; want one fault on line 3 that says %q", c.items, c.values, faults, c.says)
		}
	}
}

// Whatever an author writes of whatever value, it is drawn or reported.
func TestNoHintPanicsOnAnyValue(t *testing.T) {
	ring := &node{}
	ring.right = ring
	values := []any{
		nil, 1, -1, 'a', 0.5, "", "ab", true, func() {}, cell{}, edge{9, 9}, struct{}{}, (*edge)(nil), (*[]int)(nil), ring,
		[]int{}, []int{1, -5}, [2]int{}, [40]int{}, []bool{true}, []string{"", "a"}, []any{1, "a", nil, cell{}}, []*cell{nil},
		[]struct{}{{}}, [][]int{nil, {0}}, board, [][]any{{nil, 1}}, []*[2]int{nil}, [][]edge{{{0, 1}}}, [][][]int{{nil}},
		[2][2][2]int{}, [][][]bool{{{true}}}, [][]string{{"a"}}, [][3]int{{1, 0, 0}}, struct{ x, y, z int }{},
		[0][0]int{}, [3][0]int{}, map[int]int{0: 0}, map[cell][]cell{{}: {{1, 1}}}, map[string]*node{"": nil},
		&pile{}, []*node{nil, ring},
		struct{ parent []string }{}, struct{ q *[]int }{}, []struct{ u, v *int }{{}}, [][]struct{ to *int }{{{}}},
	}
	items := []string{"a, b in a", "a, (i, j) in a", "a as graph, b on a", "a as tree, b on a", "a as heap, b on a", "a, b"}
	for _, hint := range []string{"graph", "undirected matrix", "graph edges", "graph (w, v)", "graph (w, u, v)",
		"tree", "tree from 'a'", "heap", "table", "row", "points"} {
		items = append(items, "a as "+hint+", b in a", "a as "+hint+", (i, j) in a")
	}
	for i := range items {
		items[i] += "\n_ = a[b.z][b.y][b.x] + a[b[1]][b[0]] + a[b]"
	}
	recorded := recordEach(t, values)
	drawn := 0
	for i, m := range markersOf(t, items...) {
		for a := range values {
			for b := (a + i) % 3; b < len(values); b += 3 { // a third of the pairs, and another for each marker
				if tryPair(t, items[i], m, recorded[a], recorded[b]) {
					drawn++
				}
			}
		}
	}
	if drawn < 1000 {
		t.Errorf("only %d of the combinations were drawn", drawn)
	}
}
