package draw

import (
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/trace"
)

type road struct{ a, b, cost int }

func TestMarksOnAListOfEdges(t *testing.T) {
	roads := []road{{1, 2, 5}, {1, 2, 5}, {2, 3, 7}}
	const second = "{1 2 3 | 1-2:5 1-2:5* 2-3:7}"
	const vertex = "{1* 2 3 | 1-2:5 1-2:5 2-3:7}"
	const read = " <간선으로 읽음>"
	flags := []bool{false, true, false}
	check(t, map[string]example{
		"an index":         {"es as undirected, n in es\n_ = es[n]", once(roads, 1), second + " ; 1" + read},
		"an index by name": {"es as undirected, i in es", once(roads, 1), second + " ; 1" + read},
		"beyond the list":  {"es as undirected, i in es", once(roads, 3), "{1 2 3 | 1-2:5 1-2:5 2-3:7} ; 3 <간선으로 읽음 · 그린 범위 밖>"},
		"a vertex":         {"es as undirected, u in es", once(roads, 1), vertex + " ; 1"},
		"flags":            {"es as undirected, used in es", once(roads, flags), second + " ; [false true false]" + read},
		"flags of vertices": {
			"es as undirected, seen in es\nseen[e.a] = true", once(roads, flags), vertex + " ; [false true false]",
		},
		"longer flags": {
			"es as undirected, used in es\nfor i := range es { used[i] = true }", once(roads, append(flags, false)),
			second + " ; [false true false false]" + read,
		},
		"flags by any variable": {
			"es as undirected, used in es\nfor _, id := range adj[u] { used[id] = es[id].a > 0 }", once(roads, flags),
			second + " ; [false true false]" + read,
		},
		"indices": {
			"es as undirected, mst in es\nfor i := range es { mst = append(mst, i) }", once(roads, []int{1}),
			second + " ; [1]" + read,
		},
	})

	// The i of the marker's own loop counts vertices.
	markers := markersOf(t, "x\nfor i := range es {}\nfor i := 1; i <= n; i++ { dist[i] = 0", "es as undirected, i in es\n}")
	if got := markers[1].Items[1].Indexed; got != trace.Otherwise {
		t.Errorf("i is indexed as %q", got)
	}
}

func TestTheOrderOfAnEdgesNumbers(t *testing.T) {
	costFirst := [][3]int{{8, 1, 2}, {9, 2, 3}}
	adj := [][]pair{nil, {{8, 2}}, {{9, 1}}}
	const inf = 999999
	var spare [12][12]int
	spare[0][1] = 5
	check(t, map[string]example{
		"edges": {
			"es as undirected (w, u, v), e in es, mst in es", once(costFirst, costFirst[1], costFirst[:1]),
			"{1 2 3 | 1-2:8* 2-3:9*} ; [9 2 3] ; [[8 1 2]]",
		},
		"lists": {
			"g as graph (w, v), (u, e) in g", once(adj, frame{2, adj[2][0]}), "{1 2 | 1>2:8 2>1:9*} <쓰이지 않는 0번은 뺌> ; (2, [9 1])",
		},
		"no edge to the root": {
			"g as graph (w, v), (p, v) in g", once(adj, frame{0, 1}), "{1 2 | 1>2:8 2>1:9} <쓰이지 않는 0번은 뺌> ; (0, 1) <그린 범위 밖>",
		},
		"a struct":                 {"g as graph (w, v)", once([][]xy{{{8, 1}}, nil}), "{0 1 | 0>1:8}"},
		"a part that is neither":   {"es as graph (u, _, v)", once(costFirst), "{2 3 8 9 | 8>2 9>3}"},
		"as stated, though sparse": {"es as graph (u, v, w)", once(costFirst), "{1 2 8 9 | 8>1:2 9>2:3}"},
		"a matrix's own INF": {
			"g as graph", once([][]int{{0, 4, inf}, {inf, 0, 2}, {inf, inf, 0}}),
			"{0 1 2 | 0>1:4 1>2:2} <인접 행렬로 읽음 · 0과 ∞는 간선 없음>",
		},
		"one heavy edge": {
			"g as graph", slices.Repeat(once([][]int{{0, 1200}, {3, 0}}), 2), "{0 1 | 0>1:1200 1>0:3} <인접 행렬로 읽음 · 0과 ∞는 간선 없음>",
		},
		"a small array with room": {"g as graph", once(&spare), "{0 1 | 0>1:5} <인접 행렬로 읽음 · 0과 ∞는 간선 없음 · 12칸 중 쓰인 부분>"},
	})
}

func TestWhatWouldBeDrawnFalselyIsRefused(t *testing.T) {
	costFirst := [][3]int{{8, 1, 2}, {9, 2, 3}}
	var roomy [100][]pair
	roomy[1], roomy[2] = []pair{{8, 2}}, []pair{{8, 1}}
	box := [][][]int{{{1}}}
	for _, c := range []struct {
		items  string
		values frame
		says   string
	}{
		{"es as undirected", frame{costFirst}, "write `as undirected (w, u, v)`, or `as undirected (u, v, w)` if they are"},
		{"es as undirected", frame{[][3]int{{1, 1, 2}, {2, 2, 3}}}, "write `as undirected (w, u, v)`"},
		{"es as graph\nes = append(es, [3]int{c, a, b})", frame{[][3]int{{2, 1, 3}, {1, 3, 2}}}, "write `as graph (w, u, v)`"},
		{"es as graph edges", frame{[][3]int{{1, 0, 1}, {2, 0, 2}, {3, 1, 2}}}, "write `as graph (w, u, v)`"},
		{"g as graph", frame{&roomy}, "write `as graph (w, v)`"},
		{"g as graph", frame{[][]pair{{{8, 1}}, nil}}, "in the order (v, w), 8 would be a vertex"},
		{"es as graph (u, v, w), p on es", frame{costFirst, make([]int, 4)}, "in the order (u, v, w), 8 would be a vertex"},
		{"es as graph (w, u, v)", frame{[][3]int{{1, 2, -4}}}, "write `as graph (u, v, w)`"},
		{"es as graph (u, v)", frame{[]pair{{1, -4}}}, "mend the order"},
		{"es as graph (u, v)", frame{costFirst}, "the order (u, v) has 2 parts"},
		{"es as graph edges", frame{[][3]int{{5, 1, 1}, {7, 1, 2}, {9, 2, 3}}}, "write `as graph (w, u, v)`"},
		{"es as graph, f in es\nf[e.id] = true", frame{slices.Repeat([]road{{1, 2, 5}}, 4), make([]bool, 4)}, "`f on es`"},
		{"b, (r, c) in b", frame{box, frame{0, 0}}, "give it `(h, r, c)`"},
		{"b, p in b", frame{box, xyz{}}, "nothing tells which fields"},
		{"g, d in g", frame{board, [][]int{{0, 1}, {1, 5}}}, "only a grid of flags marks cells"},
		{"h as heap\nq.n++; p.a[p.n] = x; swap(1, p.n); p.n--", frame{[9]int{}}, "`h[:size] as heap`"},
		{"p as tree from 'a'", frame{[]int{0, 0}}, "this tree has none"},
	} {
		_, misfits := drawFrames(t, c.items, c.values)
		if len(misfits) != 1 || !strings.Contains(misfits[0].Error(), c.says) {
			t.Errorf("%s on %v gives %v; want one fault that says %q", c.items, c.values, misfits, c.says)
		}
	}
}

func TestAHeapStrikesOutOnlyWhatWasPopped(t *testing.T) {
	drawn, _ := drawFrames(t, "h as heap\nn++; h[0] = h[n]; n--", frame{[]int{1, 5, 3}}, frame{[]int{3, 5}})
	p := drawn.Frames[1].Values[0]
	isStruckOut := func(v trace.Vertex) bool { return v.State == trace.Gone }
	if slices.ContainsFunc(p.Diagram.Vertices, isStruckOut) || !slices.Equal(p.Gone, []string{"1"}) {
		t.Errorf("the tree has %v, and %v is gone", p.Diagram.Vertices, p.Gone)
	}
}

func TestTries(t *testing.T) {
	type letters struct {
		next [26]*letters
		end  bool
	}
	root := &letters{}
	root.next[2] = &letters{next: [26]*letters{19: {end: true}}}
	var empty, pool [1000][26]int
	pool[0][2], pool[1][0] = 1, 2
	check(t, map[string]example{
		"letters": {"r as tree from 'a'", once(root), "{○ ○ ● | ○-○:c ○-●:t} <정점 안: end · " + dots + ">"},
		"slots":   {"r as tree", once(root), "{○ ○ ● | ○-○:2 ○-●:19} <정점 안: end · 간선의 수는 자식이 든 칸의 번호 · " + dots + ">"},
		"a pool":  {"p as tree from 'A'", once(&pool), "{0 1 2 | 0-1:C 1-2:A} <1,000칸 중 쓰인 부분>"},
		"rows":    {"p as tree from '0'", once([][]int{{0, 1}, {0, 0}}), "{0 1 | 0-1:1}"},
	})
	drawn, _ := drawFrames(t, "p as tree", frame{&empty}, frame{&pool})
	if got := spellFrame(drawn, 0); !strings.HasPrefix(got, "{0 | }") {
		t.Errorf("before its nodes are made, a pool is %s", got)
	}
}

func TestAParentArrayCountsAsTheGraphBesideItDoes(t *testing.T) {
	const up = " <화살표는 부모를 가리킴"
	check(t, map[string]example{
		"from 1": {
			"p as tree, es as graph", once([]int{0, 0, 1}, []road{{1, 2, 5}}),
			"{1 2 | 2>1}" + up + " · 그래프에 없는 0번은 뺌> ; {1 2 | 1>2:5}",
		},
		"an array with no room for the last vertex": {
			"p as tree, es as graph", once([]int{0, 0}, []road{{1, 2, 5}}), "{0 1 | 1>0}" + up + " · 0도 정점으로 읽음> ; {1 2 | 1>2:5}",
		},
		"from 0": {"p as tree, es as graph", once([]int{0, 1}, []road{{0, 1, 5}}), "{0 1 | }" + up + "> ; {0 1 | 0>1:5}"},
	})
}
