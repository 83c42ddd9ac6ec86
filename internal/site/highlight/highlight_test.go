package highlight

import (
	"html"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/google/go-cmp/cmp"
)

var span = regexp.MustCompile(`<span class="([ktfbsncpid])">([^<>]+)</span>`)

func TestLines(t *testing.T) {
	for _, c := range []struct {
		language, code string
		want           []string // with a span written as k(text)
	}{
		{"go", "", nil},
		{"go", "\n\n", []string{"", ""}},
		{"go", "func 풀이[T any](n int) { // <끝>\n", []string{"k(func) f(풀이)[T t(any)](n t(int)) { c(// &lt;끝&gt;)"}},
		{"go", "min := q.len + len(`a\n\nb`) + 0x1F", []string{"min := q.len + b(len)(s(`a)", "", "s(b`)) + n(0x1F)"}},
		{"go", "//go:embed a\n/* open", []string{"p(//go:embed a)", "c(/* open)"}},
		{"C++", "#include <map>\nint a = 1; // b", []string{"p(#include )s(&lt;map&gt;)", "t(int) a = n(1); c(// b)"}},
		{"파이썬", "def f(): return None\n", []string{"k(def) f(f)(): k(return) b(None)"}},
		{"diff", "-a\n+b\n", []string{"d(-a)", "i(+b)"}},
		{"no such", "if a < b && c\r\n", []string{"if a &lt; b &amp;&amp; c&#13;"}},
	} {
		got := Lines(c.language, c.code, new(Budget))
		for i := range got {
			got[i] = span.ReplaceAllString(got[i], "$1($2)")
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s %q: %s", c.language, c.code, diff)
		}
	}
}

func TestName(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Go":         {"go", "Golang", "{.go}", ".go", "language-go"},
		"C++":        {"cpp", "c++", "C++17", "cc", "hpp"},
		"C":          {"c", "C99", "h"},
		"C#":         {"c#", "cs", "csharp"},
		"Python":     {"py", "python3", "PyPy3", "파이썬"},
		"Java":       {"Java", "java 11", "자바"},
		"JavaScript": {"js", "node.js"},
		"Kotlin":     {"kt"},
		"Rust":       {"rs"},
		"SQL":        {"sql"},
		"Bash":       {"sh", "shell"},
		"YAML":       {"yml"},
		"":           {"", "text", "txt", "plaintext", "입력", "1"},
	} {
		for _, spelling := range spellings {
			if got := Name(spelling); got != want {
				t.Errorf("Name(%q) = %q, want %q", spelling, got, want)
			}
		}
	}
}

// TestGoAgainstChroma compares the class of every visible byte of real code.
func TestGoAgainstChroma(t *testing.T) {
	for _, name := range []string{"../../lang/lexer/go.go", "highlight.go", "language.go", "writer.go"} {
		code := readFile(t, name)
		theirs := colouredLines(lexers.Go, code)
		for i, ours := range Lines("go", code, new(Budget)) {
			if !slices.Equal(words(ours), words(theirs[i])) {
				t.Errorf("%s:%d:\n  ours %s\nchroma %s", name, i+1, ours, theirs[i])
			}
		}
	}
}

// words lists the coloured words of a line, each after its class.
func words(line string) (list []string) {
	for _, m := range span.FindAllStringSubmatch(line, -1) {
		for word := range strings.FieldsSeq(m[2]) {
			list = append(list, m[1]+" "+word)
		}
	}
	return list
}

func ownLanguages() []string { return slices.Sorted(maps.Keys(ownLexers)) }

func TestNoByteIsLost(t *testing.T) {
	pieces := []string{
		"\n", "\r", " ", "\t", "//", "/*", "*/", "`", `"`, "'", `\`, "func", "f(", ".", "0x", "1e", "_", "가", "<", "&",
		"\x00", "\xff", "\ufeff", "\u201c", "\u00a0", "//line a:1\n", `"""`, `f"`, `R"`, "rb", "${", "{", "}", "(", ")",
		"[[", "]", "/", ":", "!", "@", "1", "+", ">", "#include", "#if 0", "#endif", "#define ",
		";", "#", "class", "import ", "match", "int ",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 10000 {
		var code strings.Builder
		for range random.IntN(16) {
			code.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkOwnLexers(t, code.String())
		if i%20 == 0 {
			checkLines(t, []string{"rust", "kotlin", "sql", "html"}[i/20%4], code.String())
		}
	}
}

func FuzzNoByteIsLost(f *testing.F) {
	for _, seed := range []string{
		"package main\n", "a /*\r\n*\r/ */ `\r", "\ufeffx\x00'\xff", "x // c\r\n\"open",
		"#if 0\n#endif\n#define A \"a\" /* b */ \\\n[[c]] R\"x(d)x\" 1'0e+1", "f'{a!r:{b}}' @c\nmatch d:", "`${/[/]/g}` \"\"\"",
	} {
		f.Add(seed)
	}
	f.Fuzz(checkOwnLexers)
}

// checkOwnLexers checks each lexer by itself too, since Lines would make up for what it lost.
func checkOwnLexers(t *testing.T, code string) {
	for _, language := range ownLanguages() {
		next, _ := tokenise(find(language), code)
		var joined strings.Builder
		for token := range next.Stdlib() {
			if token.Value == "" {
				t.Fatalf("%s %q: an empty token follows %q", language, code, joined.String())
			}
			joined.WriteString(token.Value)
		}
		if joined.String() != code {
			t.Errorf("%s: the tokens of %q spell %q", language, code, joined.String())
		}
		checkLines(t, language, code)
	}
}

func checkLines(t *testing.T, language, code string) {
	lines := Lines(language, code, new(Budget))
	for i, line := range lines {
		lines[i] = span.ReplaceAllString(line, "$2")
		if strings.ContainsAny(lines[i], "<>\n") {
			t.Errorf("%s %q: a line is %q", language, code, line)
		}
	}
	if got := html.UnescapeString(strings.Join(lines, "\n")); got != strings.TrimSuffix(code, "\n") {
		t.Errorf("%s %q reads %q", language, code, got)
	}
}

func readFile(t testing.TB, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func BenchmarkLines(b *testing.B) {
	code := readFile(b, "highlight.go")
	for _, language := range append(ownLanguages(), "Rust", "unknown") {
		b.Run(language, func(b *testing.B) {
			b.SetBytes(int64(len(code)))
			b.ReportAllocs()
			for b.Loop() {
				Lines(language, code, new(Budget))
			}
		})
	}
}
