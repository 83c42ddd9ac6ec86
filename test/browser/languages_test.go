//go:build all

package browser

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// inFourLanguages are the algorithms that testdata/languages.txtar has beside Go's.
var inFourLanguages = []string{"dijkstra", "union-find", "heap", "two-pointers", "lcs", "queens", "tree-walk", "maze"}

var polyglot builtOnce

// languagesBlog returns the gallery with testdata/languages.txtar over it and npm's Pyodide, built once.
func languagesBlog(t *testing.T) blog {
	t.Helper()
	return polyglot.get(t, "languages", func(b blog) {
		b.unpack(t, "gallery.txtar")
		must(t, os.RemoveAll(b.path("content")))
		b.unpack(t, "languages.txtar")
		for _, name := range inFourLanguages {
			b.write(t, "content/2026-01-05-all-"+name+".md", "[모두](/solutions/"+name+`/ "trace")`)
		}
		b.write(t, "pulgo.toml", `pyodide = "pyodide"`)
		must(t, os.CopyFS(b.path("static/pyodide"), os.DirFS(nodeModules+"/pyodide")))
	})
}

func TestEachLanguageHasTheFramesOfGo(t *testing.T) {
	t.Parallel()
	b := languagesBlog(t)
	type pictures struct{ Frames, Layouts []any }
	read := func(solution, source string) (p pictures) {
		must(t, json.Unmarshal([]byte(b.read(t, "public/solutions/"+solution+"/"+source+".1.trace.json")), &p))
		return p
	}
	for _, solution := range inFourLanguages {
		want := read(solution, "main.go")
		for _, source := range []string{"main.py", "Main.java", "main.cpp"} {
			if got := read(solution, source); len(want.Frames) < 7 || !reflect.DeepEqual(got, want) {
				t.Errorf("%s/%s has\n%.2000v\nand Go has\n%.2000v", solution, source, fmt.Sprint(got), fmt.Sprint(want))
			}
		}
	}
}

func TestEachTabHasItsOwnPlayer(t *testing.T) {
	t.Parallel()
	p := host(t, languagesBlog(t))
	p.open("posts/maze/")
	p.expect(`$$(".pulgo-player .caption").map((e) => e.textContent)`, slices.Repeat([]string{"거리 1인 칸을 꺼낸다"}, 4))
	p.expect(`$$(".pulgo-runner").map((form) => form.dataset.program.match(/main\.\w+/)[0])`, []string{"main.go", "main.py"})
	if p.fetched("pyodide", "worker") > 0 {
		t.Error("Pyodide was fetched before the button was pressed")
	}
}

func TestPythonRunsAsForTheJudge(t *testing.T) {
	t.Parallel()
	p := host(t, languagesBlog(t))
	p.open("posts/python/")
	for _, c := range []struct{ input, output, message string }{
		{"input\n1 2", "3\n", finished},
		{"readline\n2 99999999999999999999", "100000000000000000001\n", finished},
		{"lines\n1\n2\n3", "6\n", finished},
		{"file\n4\n5", "9\n", finished},
		{"guess", "LookupError: 그런 방법은 없다\nways.py 13번째 줄", "런타임 에러"},
		{"exit", "9223372036854775807", "종료 코드 3"},
		{"flood", "xxx", "출력 초과"},
	} {
		output, message := p.run("#pulgo-1", c.input)
		if !strings.HasPrefix(output, c.output) || !strings.Contains(message, c.message) {
			t.Errorf("%q prints %.200q and says %q; want %q and %q", c.input, output, message, c.output, c.message)
		}
	}

	if _, message := p.run("#pulgo-1", "hang"); !strings.Contains(message, "시간 초과") {
		t.Errorf("an endless loop ends with %q", message)
	}

	p.open("posts/function/")
	if output, _ := p.run("#pulgo-1", `["다", "b", "라"]`); output != "\"다b라\"\n" {
		t.Errorf("the function returns %q", output)
	}
	p.goTo(3)
	p.expect(picture, []string{"다 b (라)!"})
}

func TestThePinnedPyodideIsTheNpmPackage(t *testing.T) {
	t.Parallel()
	var about struct{ Version string }
	must(t, json.Unmarshal([]byte(blog(nodeModules).read(t, "pyodide/package.json")), &about))
	page := galleryBlog(t).read(t, "public/posts/own/index.html")
	if want := `/npm/pyodide@` + about.Version + `/"`; !strings.Contains(page, want) {
		t.Errorf("a blog without its own copy does not name %s", want)
	}
}
