package golang

import (
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/marker"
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
	variant, markers, faults := golang.Instrument(p, marker.Frames(p))
	return tracedCopy{variant.Texts[f], variant.Added, markers, faults}
}

func TestMarkersBecomeStatementsOnTheirOwnLines(t *testing.T) {
	c := instrument(t, "//pulgo:frame a, f(b, c)\nx++ //pulgo:frame m[\"//\"]\n_ = `\n//pulgo:frame quoted`\nlast()")
	if _, err := parser.ParseFile(token.NewFileSet(), "", c.text, 0); err != nil || c.faults != nil || len(c.markers) != 2 {
		t.Fatal(err, c.faults, c.markers)
	}
	lines := strings.Split(c.text, "\n")
	for line, want := range map[int]string{
		3: "Frame(0, a, f(b, c))",
		4: `x++ ; if pulgoTrace.On() { pulgoTrace.Frame(1, m["//"])`,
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
	faults := instrument(t, "\n//pulgo:frame a b").faults
	if len(faults) != 1 || faults[0].Line != 4 || faults[0].Code != "bad-frame-item" {
		t.Errorf("got %#v; want one bad-frame-item, on line 4", faults)
	}
}

func TestInt32MeansRuneUnlessTheProgramNamesIt(t *testing.T) {
	for body, want := range map[string]string{"var a []rune": "New(true)", "var a []int32": "New(false)"} {
		if !strings.Contains(instrument(t, body).added["begin.go"], want) {
			t.Errorf("%s: the setup lacks %s", body, want)
		}
	}
}
