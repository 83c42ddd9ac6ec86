package excerpt

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/builtin"
)

const sample = `package main

// moves는 방향이다.
var (
	unused = 0
	// 네 방향
	moves = [4]int{}
)

const (
	up = iota
	down
)

type board[T any] struct{}

// fall은 떨어뜨린다.
func (b *board[T]) fall() {}

func init() {}
func init() {}

func main() {
	text := ` + "`\n//pulgo:region fake\n`" + `
	//pulgo:region 바깥
	for range text {
		//pulgo:region 안
		println(1) //pulgo:frame text

		//pulgo:frame text

		println(2)
		//pulgo:end
		//pulgo:end
	}
}
`

// source saves a text as solutions/p/NAME.
func source(t *testing.T, name, text string) (*files.File, lang.Language) {
	t.Helper()
	path := "solutions/p/" + name
	root := filestest.Blog(t, filestest.Files{path: text})
	cfg, _ := config.Load(root, builtin.Languages)
	f := root.Find(files.Path(path))
	return f, cfg.LanguageOf(f)
}

func numbered(e Excerpt) string {
	var lines []string
	for i, line := range e.Lines {
		lines = append(lines, fmt.Sprint(e.Numbers[i], " ", line))
	}
	return strings.Join(lines, "|")
}

func TestCut(t *testing.T) {
	f, language := source(t, "main.go", sample)
	for name, want := range map[string]string{
		"moves":         "3 // moves는 방향이다.|4 var (|6 \t// 네 방향|7 \tmoves = [4]int{}|8 )",
		"down":          "10 const (|11 \tup = iota|12 \tdown|13 )",
		"board":         "15 type board[T any] struct{}",
		"board.fall":    "17 // fall은 떨어뜨린다.|18 func (b *board[T]) fall() {}",
		"(*board).fall": "17 // fall은 떨어뜨린다.|18 func (b *board[T]) fall() {}",
		"안":             "30 println(1)|31 |34 println(2)",
		"바깥":            "28 for range text {|30 \tprintln(1)|31 |34 \tprintln(2)",
		"fall":          "no declaration or region `fall`; did you mean `board.fall`?",
		"mian":          "no declaration or region `mian`; did you mean `main`?",
		"바깟":            "no declaration or region `바깟`; did you mean `바깥`?",
		"fake":          "no declaration or region `fake`",
		"init":          "solutions/p/main.go declares `init` 2 times",
		"L10-L20":       "line numbers such as #L10-L20 go wrong silently",
	} {
		e, err := cutPart(f, language, name)
		if got := numbered(e); got != want && (err == nil || !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("#%s: got %q, %v\nwant %q", name, got, err, want)
		}
	}
}

func TestARegionMayNotBeNamedLikeAFunctionInAnyLanguage(t *testing.T) {
	f, language := source(t, "main.py", "def a():\n    # pulgo:region a\n    return 1\n    # pulgo:end\n")
	if e, err := cutPart(f, language, "a"); err == nil || !strings.Contains(err.Error(), "rename the region") {
		t.Errorf("#a: got %q, %v", numbered(e), err)
	}
}

func TestDedentingGoesByColumnsAndLeavesStringsAlone(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"A.java", "class A {\n\tvoid f() {\n        g();\n\t\th();\n    }\n}\n", "2 void f() {|3     g();|4 \th();|5 }"},
		{"a.cpp", "struct A {\n  void f() {\n\tg();\n  }\n};\n", "2 void f() {|3   g();|4 }"},
		{"a.py", "class A:\n    def f():\n        return \"\"\"a\n      b\nc\"\"\"\n",
			"2 def f():|3     return \"\"\"a|4       b|5 c\"\"\""},
		{"a.js", "class A {\n  f() {\n    return `a\n    b`;\n  }\n}\n", "2 f() {|3   return `a|4     b`;|5 }"},
		{"a.go", "package a\nfunc g() {\n\t//pulgo:region f\n\t_ = `a\n\tb`\n\t//pulgo:end\n}\n", "4 _ = `a|5 \tb`"},
	} {
		f, language := source(t, c.file, c.text)
		if e, err := cutPart(f, language, "f"); numbered(e) != c.want {
			t.Errorf("%s: got %q, %v\nwant %q", c.file, numbered(e), err, c.want)
		}
	}
}

const markerWord = "pulgo:"

// Whatever a file holds, each line of an excerpt is the file's line of that
// number, less the same indentation and less a marker; and the whole file loses no code.
func FuzzCut(f *testing.F) {
	f.Add(sample, "바깥")
	f.Add(sample, "moves")
	f.Add("func solution() {\n//line x.go:900\n\t//pulgo:region a\n  x\n\ty", "a")
	f.Add("package main\nvar (a = 1; b = 2)\nfunc f( {", "f")
	f.Add("", "")
	f.Fuzz(func(t *testing.T, text, name string) {
		file, language := source(t, "main.go", text)
		text, _ = file.Text()
		lines := strings.Split(text, "\n")
		part, _ := cutPart(file, language, name)
		whole := Whole(file, language)
		for _, e := range []Excerpt{part, whole} {
			shifts := map[int]bool{}
			for i, shown := range e.Lines {
				line := lines[e.Numbers[i]-1]
				indent, rest, found := strings.Cut(line, strings.TrimLeft(shown, " \t"))
				if i > 0 && e.Numbers[i] <= e.Numbers[i-1] || !found {
					t.Fatalf("line %d shows as %q", e.Numbers[i], shown)
				}
				if strings.TrimSpace(shown) == "" {
					continue
				}
				if !slices.Contains(language.LinesInStrings(file.Content), e.Numbers[i]) {
					shifts[widthOf(indentOf(line))-widthOf(indentOf(shown))] = true
				}
				losesCode := strings.TrimSpace(indent) != "" || rest != "" && !strings.Contains(rest, markerWord)
				if len(shifts) > 1 || losesCode {
					t.Fatalf("line %d shows as %q", e.Numbers[i], shown)
				}
			}
		}
		for _, n := range whole.Numbers {
			lines[n-1] = ""
		}
		for i, line := range lines {
			line = strings.TrimSpace(line)
			if line != "" && line != "//" && !strings.Contains(line, markerWord) {
				t.Fatalf("line %d is lost", i+1)
			}
		}
	})
}
