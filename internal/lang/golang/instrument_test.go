package golang

import (
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/marker"
	"example.com/pulgo.git/internal/trace"
)

// A tracedCopy is what came of instrumenting a program of one file.
type tracedCopy struct {
	text    string
	added   map[string]string
	markers []trace.Marker
	faults  diag.List
}

// instrument copies a program whose main has this body, from line 3 on.
func instrument(t *testing.T, body string) tracedCopy {
	t.Helper()
	f := filestest.Blog(t, filestest.Files{"main.go": "package main\nfunc main() {\n" + body + "\n}\n"}).Find("main.go")
	golang := &language{Entry()}
	p := &lang.Program{Language: golang, Main: f, Files: []*files.File{f}}
	b := &lang.Build{Program: p, Inputs: lang.Inputs{Sources: p.Files}}
	variant, markers, faults := golang.Instrument(b, marker.Frames(p.Files, golang))
	return tracedCopy{variant.Texts[f], variant.Added, markers, faults}
}

func TestMarkersBecomeStatementsOnTheirOwnLines(t *testing.T) {
	c := instrument(t, "//pulgo:frame a, f(b, c)\nx++ //pulgo:frame m[\"//\"]\n_ = `\n//pulgo:frame quoted`\nlast()")
	if _, err := parser.ParseFile(token.NewFileSet(), "", c.text, 0); err != nil || c.faults != nil || len(c.markers) != 2 {
		t.Fatal(err, c.faults, c.markers)
	}
	lines := strings.Split(c.text, "\n")
	for line, want := range map[int]string{
		3: "Frame(0, 0, a, f(b, c))",
		4: `x++ ; if pulgoTrace.Run.On() { pulgoTrace.Run.Frame(1, 0, m["//"])`,
		6: "frame quoted",
		7: "last()",
	} {
		if !strings.Contains(lines[line-1], want) {
			t.Errorf("line %d is %q; want %q in it", line, lines[line-1], want)
		}
	}
}

func TestExpressions(t *testing.T) {
	for list, want := range map[string][]string{
		"판, []int{1, 2}":            {"판", "[]int{1, 2}"},
		"a, b // why (not)":         {"a", "b"},
		`m["//"], b // why`:         {`m["//"]`, "b"},
		"a /* why */, b,":           {"a", "b"},
		"in, on[as], x + in, s.in":  {"in", "on[as]", "x + in", "s.in"},
		"in, in[0] in in":           {"in", "in[0]"},
		"a[i:j], 합: m[\":\"]":       {"a[i:j]", `m[":"]`},
		"a, (i), (i, f(j, k)) in a": {"a", "(i)", "[]interface{}{i, f(j, k)}"},
		`"{a} {{b}} {T{1}.x}", "c"`: {"a", "T{1}.x", `"c"`},
		`"only words"`:              nil,
	} {
		if _, got, err := trace.ReadMarker(list, frameSyntax); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %q, %v; want %q", list, got, err, want)
		}
	}
}

func TestItems(t *testing.T) {
	const list = `"{u}번", 길: s.adj as undirected edges from 1, d on 길, "대기 줄": pq as heap in s.adj, (u, v) in 길`
	m, _, err := trace.ReadMarker(list, frameSyntax)
	want := []trace.Item{
		{Label: "길", Hint: trace.Hint{As: trace.AsUndirected, Form: trace.Edges, From: "1"}},
		{Label: "d", Role: trace.On},
		{Label: "대기 줄", Hint: trace.Hint{As: trace.AsHeap}, Role: trace.In},
		{Label: "(u, v)", IsTuple: true, Role: trace.In},
	}
	if err != nil || !reflect.DeepEqual(m.Items, want) || !slices.Equal(m.Caption, []string{"", "번"}) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestHints(t *testing.T) {
	for item, want := range map[string]trace.Hint{
		"e as undirected (w, u, v)":      {As: trace.AsUndirected, Form: trace.Edges, Order: "wuv"},
		"g as graph lists(_,w,v) from 1": {As: trace.AsGraph, Form: trace.Lists, Order: "_wv", From: "1"},
		"t as tree from 'a'":             {As: trace.AsTree, FirstLetter: 'a'},
		`t as tree from "가"`:             {As: trace.AsTree, FirstLetter: '가'},
	} {
		if m, _, err := trace.ReadMarker(item+", x", frameSyntax); err != nil || m.Items[0].Hint != want {
			t.Errorf("%q gives %+v, %v", item, m.Items, err)
		}
	}
}

func TestWhichItemIsMarked(t *testing.T) {
	for list, want := range map[string]int{"g: d as graph, d, i in d": 1, "g as graph, d on g, d, i in d": 2} {
		if m, _, err := trace.ReadMarker(list, frameSyntax); err != nil || m.Items[len(m.Items)-1].Target != want {
			t.Errorf("%q gives %+v, %v; want item %d", list, m.Items, err, want)
		}
	}
}

func TestWhatIsWrongWithAMarkerIsSaid(t *testing.T) {
	for list, want := range map[string]string{
		"":                         "needs Go expressions",
		"a b":                      "`a b` is none",
		"a,, b":                    "needs Go expressions",
		"a)(b":                     "needs Go expressions",
		"a) + f(b":                 "needs Go expressions",
		"(a)(b, c) d":              "needs Go expressions",
		"(a,)":                     "needs Go expressions",
		"a; b":                     "needs Go expressions",
		"x:":                       "needs Go expressions",
		`"open`:                    "needs Go expressions",
		"n as grpah":               "`graph`",
		"n as":                     "use one of: graph, undirected, tree",
		"g as graph matrx":         "`matrix`",
		"g as tree from 2":         "write `from 0` or `from 1`",
		"g as graph (a, b, c)":     "is no order",
		"g as graph (u, u, v)":     "is no order",
		"g as graph (w, v":         "is no order",
		"g as graph matrix (w, v)": "remove `matrix`",
		"g as tree (w, v)":         "can't follow `as tree`",
		"g as heap from 'a'":       "`as tree from 'a'`",
		"g as text from 1":         "can't follow `as text`",
		"i in a":                   "add `a` to it",
		"i in i":                   "names no other item",
		"a, i in":                  "a name is missing",
		"a, d on a":                "draw it `as graph`",
		`"{1, 2} and more"`:        "write `{{`",
		`"never closed {", a`:      "write `{{`",
	} {
		if _, _, err := trace.ReadMarker(list, frameSyntax); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want an error with %q", list, err, want)
		}
	}
}

func TestTheFunctionAndTheLoopsAroundAMarkerReport(t *testing.T) {
	const body = "var dp [9]int\ndfs := func(u int, s []int, n *T) {//pulgo:frame u\nfor {}\nfor range s {\n//pulgo:frame dp\n}}"
	want := `var dp [9]int
dfs := func(u int, s []int, n *T) { pulgoTrace.Run.Enter("dfs", "u n", u, n); defer pulgoTrace.Run.Leave();` +
		`; if pulgoTrace.Run.On() { pulgoTrace.Run.Frame(0, 0, u) } //pulgo:frame u
for {}
for range s { pulgoTrace.Run.Turn(1);
; if pulgoTrace.Run.On() { pulgoTrace.Run.Frame(1, 1, &dp) } //pulgo:frame dp`
	if got := instrument(t, body).text; !strings.Contains(got, "func main() {\n"+want) {
		t.Errorf("got:\n%s", got)
	}
	if got := instrument(t, body+"\ngo dfs()").text; strings.Contains(got, "Enter") || strings.Contains(got, "Turn") {
		t.Errorf("a program with goroutines has no one stack, and yet:\n%s", got)
	}
}

func TestABadMarkerIsReportedAtItsLine(t *testing.T) {
	faults := instrument(t, "\n//pulgo:frame a b").faults
	if len(faults) != 1 || faults[0].Line != 4 || faults[0].Code != "bad-frame-item" {
		t.Errorf("got %#v; want one bad-frame-item, on line 4", faults)
	}
}

func TestInt32MeansRuneUnlessTheProgramNamesIt(t *testing.T) {
	for body, want := range map[string]string{"var a []rune": "true", "var a []int32": "false"} {
		c := instrument(t, body+" //pulgo:frame a")
		folder := "pulgo-begin-" + want
		if !strings.Contains(c.text, folder) || !strings.Contains(c.added[folder+"/begin.go"], "New("+want+")") {
			t.Errorf("%s: the recorder is not started with %s", body, want)
		}
	}
}
