package trace

import (
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// instrument returns the copy of a program whose main has this body, from line 3 on, and the copy's text.
func instrument(t *testing.T, body string) (*Copy, string, diag.List) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"main.go": {Data: []byte("package main\nfunc main() {\n" + body + "\n}\n")}}); err != nil {
		t.Fatal(err)
	}
	root, err := source.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	f := root.Find("main.go")
	c, faults := Instrument(&problem.Solution{Files: []*source.File{f}})
	return c, c.Texts[f], faults
}

func TestMarkersBecomeStatementsOnTheirOwnLines(t *testing.T) {
	c, text, faults := instrument(t, "//pulgo:frame a, f(b, c)\nx++ //pulgo:frame m[\"//\"]\n_ = `\n//pulgo:frame quoted`\nlast()")
	if _, err := parser.ParseFile(token.NewFileSet(), "", text, 0); err != nil || faults != nil || len(c.Markers) != 2 {
		t.Fatal(err, faults, c.Markers)
	}
	lines := strings.Split(text, "\n")
	for line, want := range map[int]string{3: "Frame(0, a, f(b, c))", 4: `x++ ; if pulgoTrace.On() { pulgoTrace.Frame(1, m["//"])`, 6: "frame quoted", 7: "last()"} {
		if !strings.Contains(lines[line-1], want) {
			t.Errorf("line %d is %q; want %q in it", line, lines[line-1], want)
		}
	}
}

func TestExpressions(t *testing.T) {
	for list, want := range map[string][]string{
		"판, []int{1, 2}":    {"판", "[]int{1, 2}"},
		"a, b // why (not)": {"a", "b"},
		`m["//"], b // why`: {`m["//"]`, "b"},
		"a /* why */, b":    {"a", "b"},
		"":                  nil,
		"a b":               nil,
		"a)(b":              nil,
		"a) + f(b":          nil,
	} {
		if got := expressions(list); !slices.Equal(got, want) {
			t.Errorf("%q gives %q; want %q", list, got, want)
		}
	}
}

func TestABadMarkerIsReportedAtItsLine(t *testing.T) {
	if _, _, faults := instrument(t, "\n//pulgo:frame a b"); len(faults) != 1 || faults[0].Line != 4 {
		t.Errorf("got %v; want one fault, on line 4", faults)
	}
}

func TestInt32MeansRuneUnlessTheProgramNamesIt(t *testing.T) {
	for body, want := range map[string]string{"var a []rune": "New(true)", "var a []int32": "New(false)"} {
		if c, _, _ := instrument(t, body); !strings.Contains(c.Support("m", "p")["p/begin.go"], want) {
			t.Errorf("%s: the setup lacks %s", body, want)
		}
	}
}

func TestRead(t *testing.T) {
	const frame = `{"marker":0,"values":[{"kind":"text","text":"1"}]}` + "\n"
	c := &Copy{Markers: []Marker{{Labels: []string{"a"}}}}
	for data, cut := range map[string]bool{frame + frame: false, frame + frame + "null\n": true} {
		if got, err := c.Read([]byte(data)); err != nil || len(got.Frames) != 2 || got.Cut != cut {
			t.Errorf("%q gives %+v, %v", data, got, err)
		}
	}
	for _, data := range []string{frame[:20], `{"marker":1,"values":[{}]}`, `{"marker":-1}`, `{"marker":0,"values":[]}`} {
		if _, err := c.Read([]byte(data)); err == nil {
			t.Errorf("%q was taken for a trace", data)
		}
	}
}
