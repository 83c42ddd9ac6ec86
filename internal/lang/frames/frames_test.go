package frames_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/problem/marker"
	"example.com/pulgo.git/internal/trace"
)

// instrument returns the traced copy of a program of one file, which is in the language of its name.
func instrument(t *testing.T, name, text string) (string, []trace.Marker, diag.List) {
	t.Helper()
	f := filestest.Blog(t, filestest.Files{name: text}).Find(files.Path(name))
	entries := builtin.Languages.Entries()
	isIt := func(e *lang.Entry) bool { return slices.Contains(e.Extensions, f.Ext()) }
	language := builtin.Languages.For(entries[slices.IndexFunc(entries, isIt)])
	p := &lang.Program{Language: language, Main: f, Files: []*files.File{f}}
	b := &lang.Build{Program: p, Inputs: lang.Inputs{Sources: p.Files}}
	variant, markers, faults := language.(lang.Tracer).Instrument(b, marker.Frames(p.Files, language))
	return variant.TextOf(f), markers, faults
}

// dijkstras each take (cost, vertex) from pq, and put (x, y) into q while they index by [y][x].
var dijkstras = map[string]string{
	"a.go": `package main
func main() {
	for i, e := range edges {
		top := heap.Pop(&pq).([2]int)
		for _, next := range adj[top[1]] { q = append(q, [2]int{nx, ny}); seen[ny][nx] = true }
		//pulgo:frame adj as graph, pq in adj, seen, q in seen, edges, i in edges
	}
}`,
	"a.py": `for i, e in enumerate(edges):
    d, u = heapq.heappop(pq)
    for v, w in adj[u]:
        q.append((nx, ny)); seen[ny][nx] = True
    #pulgo:frame adj as graph, pq in adj, seen, q in seen, edges, i in edges
`,
	"A.java": `class A { void f() {
    for (int i = 0; i < m; i++) {
        int[] top = pq.poll(), e = edges.get(i);
        int d = top[0], u = top[1];
        for (int[] next : adj.get(u)) { q.add(new int[] {nx, ny}); seen.get(ny).get(nx); }
        //pulgo:frame adj as graph, pq in adj, seen, q in seen, edges, i in edges
    }
} }`,
	"a.cpp": `#define Y second
struct E { int a, b[2]; };
int main() {
    for (int i = 0; i < m; i++) {
        auto top = pq.top(); E e = edges[i];
        for (auto [v, w] : adj[top.Y]) q.emplace(nx, ny), seen[ny][nx] = true;
        //pulgo:frame adj as graph, pq in adj, seen, q in seen, edges, i in edges
    }
}`,
}

func TestEachLanguageTellsHowItUsesAnItem(t *testing.T) {
	for name, text := range dijkstras {
		_, markers, faults := instrument(t, name, text)
		if faults != nil {
			t.Fatal(name, faults)
		}
		pq, q, i := markers[0].Items[1], markers[0].Items[3], markers[0].Items[5]
		if place, _, _ := strings.Cut(pq.TargetIndex, "/"); place != "1" {
			t.Errorf("%s indexes the graph by the part %q", name, pq.TargetIndex)
		}
		if !slices.Contains(q.Indexings, "1 0") || slices.Contains(q.Indexings, "0 1") {
			t.Errorf("%s indexes its grid by %q", name, q.Indexings)
		}
		if i.Indexed != trace.LikeTarget {
			t.Errorf("%s indexes by i: %q", name, i.Indexed)
		}
	}
}

func TestItemsOfOtherLanguages(t *testing.T) {
	for _, c := range []struct{ name, marker, labels string }{
		{"a.cpp", `//pulgo:frame a ? b : c, 큰 쪽: a ? b : c, std::max(a, b), pair<int, int>{1, 2} // d`,
			"a ? b : c|큰 쪽|std::max(a, b)|pair<int, int>{1, 2}"},
		{"a.cpp", `//pulgo:frame a < b, c > d, it->first`, "a < b|c > d|it->first"},
		{"A.java", `//pulgo:frame "it\'s {a}", ',', new int[] {1, 2}`, "','|new int[] {1, 2}"},
		{"a.py", `#pulgo:frame f'{a}, "b"', (x in s), a[1:], '이름': b # c`, "(x in s)|a[1:]|이름"},
	} {
		_, markers, faults := instrument(t, c.name, c.marker+"\n")
		if faults != nil {
			t.Fatal(c.marker, faults)
		}
		var labels []string
		for _, item := range markers[0].Items {
			labels = append(labels, item.Label)
		}
		if got := strings.Join(labels, "|"); got != c.labels {
			t.Errorf("%s has the items %s", c.marker, got)
		}
	}
}

func TestAPythonMarkerNeedsTheIndentationOfABlock(t *testing.T) {
	const marker = "#pulgo:frame a\n"
	for text, fits := range map[string]bool{
		"if a:\n  " + marker + "  b\n":                  true,
		"if a:\n  b\n  " + marker + "else:\n  c\n":      true,
		"if a:\n  if b:\n    c\n  " + marker:            true,
		"if a:\n  b " + marker + "  c\n":                true,
		"if a:\n" + marker + "  b\n":                    false,
		"if a:\n  b\n" + marker + "  c\n":               false,
		"if a:\n  b\n" + marker + "else:\n  c\n":        false,
		"if a:\n  b\n\t" + marker:                       false,
		"if a: " + marker + "  b\n":                     false,
		"a = [\n" + marker + "]\n":                      false,
		"for a in b:\n  c\n   " + marker + "print(a)\n": false,
	} {
		if _, _, faults := instrument(t, "a.py", text); (faults == nil) != fits {
			t.Errorf("%q gives %v", text, faults)
		}
	}
}

// A solution is instrumented before anyone knows that it compiles.
func TestABrokenSourceKeepsItsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Split(`( ) [ ] { } ; , = : " ' . for if else do struct range `+"\n", " ")
	for _, name := range []string{"a.go", "a.py", "A.java", "a.cpp"} {
		for range 150 {
			text := dijkstras[name]
			for range 1 + random.IntN(4) {
				start := random.IntN(len(text))
				end := min(len(text), start+random.IntN(1<<random.IntN(7)))
				text = text[:start] + pieces[random.IntN(len(pieces))] + text[end:] + " "
			}
			if traced, _, _ := instrument(t, name, text); strings.Count(traced, "\n") != strings.Count(text, "\n") {
				t.Fatalf("a line has moved in\n%s", traced)
			}
		}
	}
}
