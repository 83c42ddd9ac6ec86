package theme

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// load returns the theme of a blog under /blog/ that has these files in templates/.
func load(t *testing.T, files map[string]string) (*Theme, diag.List) {
	t.Helper()
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[Folder+"/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	root, err := source.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return Load(root, func(path string) string { return "/blog/" + path })
}

func (t *Theme) asset(name string) string { return string(t.Assets[t.paths[name]]) }

func TestAFileOverridesOnlyItsNamesake(t *testing.T) {
	theme, faults := load(t, map[string]string{
		"date.html": `{{template "parts/mine.html" .}}` + "\n", "parts/mine.html": `{{.Title}} {{url "tags/"}} {{asset "logo.png"}}`, "logo.png": "\x89PNG",
	})
	var out strings.Builder
	if err := theme.Render(&out, "titles.html", []map[string]string{{"Title": "<b>"}}); err != nil || faults != nil {
		t.Fatal(err, faults)
	}
	if want := regexp.MustCompile(`(?s)class="titles".* &lt;b&gt; /blog/tags/ /blog/assets/logo\.[0-9a-f]{10}\.png</li>`); !want.MatchString(out.String()) {
		t.Errorf("got %s; want %s", &out, want)
	}
	if got := theme.asset("logo.png"); got != "\x89PNG" {
		t.Errorf("the image became %q", got)
	}
}

func TestNewStylesComeLast(t *testing.T) {
	builtIn, _ := load(t, nil)
	theme, _ := load(t, map[string]string{"a.css": "a{}", "css/b.css": "b{}", "css/print.css": "own{}", ".hidden.css": "hidden{}"})
	style := theme.asset("style.css")
	if !strings.HasSuffix(style, "a{}\nb{}\n") || !strings.Contains(style, "own{}") || strings.Contains(style, "@media print") || strings.Contains(style, "hidden{}") {
		t.Errorf("style.css is\n%s", style)
	}
	if theme.paths["style.css"] == builtIn.paths["style.css"] {
		t.Error("a changed style sheet kept its name")
	}
}

func TestImportsLeadToHashedNames(t *testing.T) {
	scripts := map[string]string{"mine.js": `import "./js/element.js"; import { a } from './lib/a.js'; import("./lib/a.js")`, "lib/a.js": `import "../mine.js"`}
	before, _ := load(t, scripts)
	imports := 0
	for name, text := range before.Assets {
		for _, m := range regexp.MustCompile(`["']\.\.?/([^"']+)`).FindAllSubmatch(text, -1) {
			if imports++; before.Assets["assets/"+string(m[1])] == nil {
				t.Errorf("%s imports %s, which is not there", name, m[1])
			}
		}
	}
	if imports < 4 {
		t.Errorf("only %d imports", imports)
	}
	scripts["lib/a.js"] += "// changed"
	if after, _ := load(t, scripts); after.paths["mine.js"] == before.paths["mine.js"] {
		t.Error("a script kept its name though what it imports has another")
	}
}

func TestFaultsNameTheirFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		"\n{{if}}":                      "missing value for if",
		"\n{{nothing}}":                 `"nothing" not defined`,
		"\n{{.Title.Nothing}}":          "Nothing",
		"\n" + `{{asset "stile.css"}}`:  "style.css",
		"\n" + `{{template "no.html"}}`: "no.html",
	} {
		theme, faults := load(t, map[string]string{"date.html": text})
		if faults == nil { // titles.html uses date.html
			d, _ := errors.AsType[diag.Diagnostic](theme.Render(&strings.Builder{}, "titles.html", []map[string]string{{"Title": "a"}}))
			faults.Add(d)
		}
		if d := faults[0]; d.Pos != (diag.Pos{File: "templates/date.html", Line: 2}) || !strings.Contains(d.Message, want) {
			t.Errorf("%q: %v; want templates/date.html:2, and %q", text, d, want)
		}
	}
}

// A reader who sees the word must be able to trust that the judge said it.
func TestOnlyVerdictsSpeakOfPassing(t *testing.T) {
	files, _, _ := readFiles(nil)
	for name, text := range files {
		if strings.Contains(text, "통과") {
			t.Errorf("%s has the word 통과", name)
		}
	}
	if len(files) == 0 {
		t.Error("the theme has no files")
	}
}
