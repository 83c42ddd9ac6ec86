package theme

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
)

// load returns the theme of a blog under /blog/ that has these files in templates/.
func load(t *testing.T, own filestest.Files) (*Theme, diag.List) {
	t.Helper()
	blog := filestest.Files{}
	for name, text := range own {
		blog[Folder+"/"+name] = text
	}
	root := filestest.Blog(t, blog)
	return Load(root, func(path string) string { return "/blog/" + path })
}

func (t *Theme) asset(name string) string { return string(t.Assets[t.paths[name]]) }

func TestAFileOverridesOnlyItsNamesake(t *testing.T) {
	theme, faults := load(t, map[string]string{
		"date.html":       `{{template "parts/mine.html" .}}` + "\n",
		"parts/mine.html": `{{.Title}} {{url "tags/"}} {{asset "logo.png"}}`,
		"logo.png":        "\x89PNG",
	})
	var out strings.Builder
	err := theme.Render(&out, "titles.html", []map[string]string{{"Title": "<b>"}})
	if err != nil || faults != nil {
		t.Fatal(err, faults)
	}
	want := regexp.MustCompile(`(?s)class="titles".* &lt;b&gt; /blog/tags/ /blog/assets/logo\.[0-9a-f]{10}\.png</li>`)
	if !want.MatchString(out.String()) {
		t.Errorf("got %s; want %s", &out, want)
	}
	if got := theme.asset("logo.png"); got != "\x89PNG" {
		t.Errorf("the image became %q", got)
	}
}

func TestNewStylesComeLast(t *testing.T) {
	builtIn, _ := load(t, nil)
	theme, _ := load(t, map[string]string{
		"a.css":         "a{}",
		"css/b.css":     "b{}",
		"css/print.css": "own{}",
		".hidden.css":   "hidden{}",
	})
	style := theme.asset("style.css")
	newComeLast := strings.HasSuffix(style, "a{}\nb{}\n")
	printIsReplaced := strings.Contains(style, "own{}") && !strings.Contains(style, "@media print")
	if !newComeLast || !printIsReplaced || strings.Contains(style, "hidden{}") {
		t.Errorf("style.css is\n%s", style)
	}
	if theme.paths["style.css"] == builtIn.paths["style.css"] {
		t.Error("a changed style sheet kept its name")
	}
}

func TestImportsLeadToHashedNames(t *testing.T) {
	scripts := map[string]string{
		"mine.js":  `import "./js/element.js"; import { a } from './lib/a.js'; import("./lib/a.js")`,
		"lib/a.js": `import "../mine.js"`,
	}
	before, _ := load(t, scripts)
	imports := 0
	for name, text := range before.Assets {
		for _, m := range regexp.MustCompile(`["']\.\.?/([^"']+)`).FindAllSubmatch(text, -1) {
			imports++
			if before.Assets["assets/"+string(m[1])] == nil {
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
	for _, c := range []struct {
		template string
		code     diag.Code
		mentions string
	}{
		{`{{if}}`, codeTemplateSyntax, "missing value for if"},
		{`{{nothing}}`, codeTemplateSyntax, `"nothing" not defined`},
		{`{{.Title.Nothing}}`, codeTemplateFailed, "Nothing"},
		{`{{asset "stile.css"}}`, codeTemplateFailed, "style.css"},
		{`{{template "no.html"}}`, codeTemplateFailed, "no.html"},
	} {
		theme, faults := load(t, map[string]string{"date.html": "\n" + c.template})
		if faults == nil { // titles.html uses date.html
			err := theme.Render(&strings.Builder{}, "titles.html", []map[string]string{{"Title": "a"}})
			d, _ := errors.AsType[diag.Diagnostic](err)
			faults.Add(d)
		}
		got := faults[0]
		at := diag.Pos{File: "templates/date.html", Line: 2}
		if got.Pos != at || got.Code != c.code || !strings.Contains(got.Message.Error(), c.mentions) {
			t.Errorf("%s: %v (%s); want %v, %q and the code %s", c.template, got, got.Code, at, c.mentions, c.code)
		}
	}
}

// A reader who sees the word must be able to trust that the judge said it.
func TestOnlyVerdictsSpeakOfPassing(t *testing.T) {
	builtIn := readBuiltIn()
	for _, f := range builtIn {
		if strings.Contains(f.text, "통과") {
			t.Errorf("%s has the word 통과", f.name)
		}
	}
	if len(builtIn) == 0 {
		t.Error("the theme has no files")
	}
}

func TestEveryBuiltInStyleAndScriptIsMinified(t *testing.T) {
	checked := 0
	for _, f := range readBuiltIn() {
		if strings.HasSuffix(f.name, ".css") || strings.HasSuffix(f.name, ".js") {
			checked++
			if strings.Contains(f.text, "\n  ") || strings.Contains(f.text, "/* ") || strings.Contains(f.text, "/**") {
				t.Errorf("%s still has its comments or its indentation", f.name)
			}
		}
	}
	if checked == 0 {
		t.Error("the theme has no styles or scripts")
	}
}

func TestAnOwnTemplateMustHaveWhatTheBuiltInScriptNeeds(t *testing.T) {
	const without, with = `<form data-program="x"></form>`, `<form data-program="x"><button data-do='restore'></form>`
	for name, test := range map[string]struct {
		own   filestest.Files
		fails bool
	}{
		"the built-in one":    {nil, false},
		"with the control":    {filestest.Files{"runner.html": with}, false},
		"without it":          {filestest.Files{"runner.html": without}, true},
		"with an own script":  {filestest.Files{"runner.html": without, "js/runner.js": "start();"}, false},
		"starting no program": {filestest.Files{"runner.html": "<p>실행할 수 없습니다.</p>"}, false},
	} {
		theme, _ := load(t, test.own)
		if err := theme.RequireRunner(); (err != nil) != test.fails {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
