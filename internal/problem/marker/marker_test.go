package marker

import (
	"maps"
	"slices"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/builtin"
)

const settings = `
[languages.lua]
extensions = [".lua"]
run = ["lua", "{source}"]

[languages.unheard]
extensions = [".unheard"]
run = ["unheard", "{source}"]
`

func read(t *testing.T, name, text string) *Markers {
	t.Helper()
	root := filestest.Blog(t, filestest.Files{name: text, config.FileName: settings})
	cfg, _ := config.Load(root, builtin.Languages)
	f := root.Find(files.Path(name))
	return Read(f, cfg.LanguageOf(f))
}

func TestFaults(t *testing.T) {
	const program = "package main\n\nfunc main() {}\n"
	for _, c := range []struct {
		text string
		code diag.Code
		want string
	}{
		{"//pulgo:region a\n", "bad-marker", "4: region `a` is never closed"},
		{"//pulgo:end\n", "bad-marker", "4: `pulgo:end` closes no region"},
		{"//pulgo:regoin a\n", "bad-marker", "4: unknown marker `pulgo:regoin`; did you mean `region`?"},
		{"//pulgo:region\n//pulgo:end\n", "bad-marker", "4: this region has no name"},
		{"//pulgo:region a\n//pulgo:end\n//pulgo:region a\n//pulgo:end\n", "bad-marker", "6: line 4 already opens"},
		{"//pulgo:expect WA\n//pulgo:expect TLE\n", "bad-marker", "5: line 4 already has"},
		{"// f does.\n//\n//pulgo:region f\nfunc f() {}\n\n//pulgo:end\n", "drifting-marker", "6: warning: gofmt moves a marker"},
	} {
		faults := read(t, "main.go", program+c.text).Faults
		filestest.WantFault(t, faults, "main.go:"+c.want)
		if len(faults) > 0 && faults[0].Code != c.code {
			t.Errorf("%q: got the code %s, want %s", c.text, faults[0].Code, c.code)
		}
	}
}

func TestMarkersAreReadAndTakenOut(t *testing.T) {
	m := read(t, "main.go", `//pulgo:expect TLE since it is quadratic
// pulgo:region `+norm.NFD.String("바깥")+`
	//pulgo:region inner
	a++ //pulgo:frame a, b
	//pulgo:end
// see pulgo:end
//pulgo:end
`)
	if m.Expect != "TLE" || m.ExpectAt.Line != 1 || m.Faults != nil {
		t.Errorf("expects %q at %v, with the faults %v", m.Expect, m.ExpectAt, m.Faults)
	}
	if want := (map[string]lang.Span{"바깥": {First: 3, Last: 7}, "inner": {First: 4, Last: 5}}); !maps.Equal(m.Regions, want) {
		t.Errorf("got the regions %v, want %v", m.Regions, want)
	}
	want := []lang.FrameMarker{{Comment: lang.Comment{Line: 4, Offset: 5}, Items: "a, b"}}
	if !slices.Equal(m.Frames, want) {
		t.Errorf("got the frames %v, want %v", m.Frames, want)
	}
	var shown []string
	for i, line := range m.Lines {
		if !m.Hidden[i+1] {
			shown = append(shown, line)
		}
	}
	if want := []string{"\ta++", "// see pulgo:end"}; !slices.Equal(shown, want) {
		t.Errorf("got the lines %q, want %q", shown, want)
	}
}

func TestOnlyARealCommentIsAMarker(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.go", "_ = `\n//pulgo:expect RE\n`\n//pulgo:expect WA", "WA"},
		{"a.cpp", "/*\n//pulgo:expect RE\n*/\n#pulgo:expect RE\n// pulgo:expect WA", "WA"},
		{"A.java", "s = \"\"\"\n//pulgo:expect RE\n\"\"\"; //pulgo:expect WA", "WA"},
		{"a.py", "'''\n# pulgo:expect RE\n'''\na //pulgo:expect RE\n# pulgo:expect WA", "WA"},
		{"a.lua", "s = [[\n-- pulgo:expect RE\n]]\n-- pulgo:expect WA", "WA"},
		{"a.unheard", "say \" # pulgo:expect RE\"\n#pulgo:expect WA", "WA"},
		{"a.txt", "//pulgo:expect WA", ""},
	} {
		if m := read(t, c.name, c.text); m.Expect != c.want || m.Faults != nil {
			t.Errorf("%s: got %q, %v; want %q", c.name, m.Expect, m.Faults, c.want)
		}
	}
}
