package problem

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
)

// load writes files below solutions/, and loads them.
func load(t testing.TB, files map[string]string) *Set {
	t.Helper()
	dir := t.TempDir()
	filestest.Write(t, filepath.Join(dir, Folder), files)
	root := filestest.Open(t, dir)
	cfg, _ := config.Load(root)
	return Load(root, cfg)
}

const program = "package main\n\nfunc main() {}\n"

func TestFindsSolutionsAndTheirProblems(t *testing.T) {
	set := load(t, map[string]string{
		"boj/1/main.go": program, "boj/1/util.go": "package main", "boj/1/main_test.go": "package main", "boj/1/samples/1.in": "1",
		"boj/1/slow/main.go": program, "boj/1/slow/deep/main.go": program,
		"boj/1/gen/main.go": program, "boj/1/brute/main.go": program, "boj/1/checker/main.go": program,
		"flat/2.go": program, "flat/10.go": "func solution() int { return 0 }", "flat/util.go": "package main", "flat/2/1.in": "1",
		"calls/main.go": "package main\nfunc main() { run() }", "calls/s.go": "package main\nfunc solution() {}",
		"broken/main.go": "package main\nfunc f() {\nfunc main() {",
		"notes/a.go":     "package main\n// func main() {}\nfunc (x) main() {}",
		"lib/queue.go":   "package lib",
		"gen/main.go":    program,
		"two/main.cpp":   "int main(void) {}", "two/main.go": program, "two/old.cpp": "// int main() {}", "two/a.h": "",
		"py/main.py": "import util", "py/util.py": "x = 1", "py/test_util.py": "import util", "py/__init__.py": "",
		"py2/main.py": "import a as b, lib # not slow", "py2/slow.py": "from main import f", "py2/lib.py": "import deep", "py2/deep.py": "x",
		"py2/1.py": "from collections import deque", "py2/deque.py": "x",
		"calls/io.go":       "package main\nfunc run() { solution() }",
		"tools/gen/main.go": program, "tools/brute/main.go": program, "tools/slow/main.go": program,
		".hidden/main.go": program,
	})
	var got []string
	for _, s := range set.Solutions {
		var files []string
		for _, f := range s.Files {
			files = append(files, f.Name)
		}
		got = append(got, strings.ReplaceAll(fmt.Sprint(s.Path, " ", files, " of ", s.Problem.Path, ", cases: ", len(s.Cases)), Folder+"/", ""))
	}
	want := []string{
		"boj/1 [main.go util.go] of boj/1, cases: 1",
		"boj/1/slow [main.go] of boj/1, cases: 1",
		"boj/1/slow/deep [main.go] of boj/1/slow/deep, cases: 0",
		"broken [main.go] of broken, cases: 0",
		"calls [io.go main.go s.go] of calls, cases: 0",
		"flat/2.go [2.go] of flat/2, cases: 1",
		"flat/10.go [10.go] of flat/10, cases: 0",
		"gen [main.go] of gen, cases: 0",
		"py [main.py util.py] of py, cases: 0",
		"py2/1.py [1.py] of py2/1, cases: 0",
		"py2/deque.py [deque.py] of py2, cases: 0",
		"py2/main.py [main.py lib.py deep.py] of py2, cases: 0",
		"py2/slow.py [slow.py main.py lib.py deep.py] of py2, cases: 0",
		"tools/slow [main.go] of tools, cases: 0",
		"two/main.cpp [a.h main.cpp old.cpp] of two, cases: 0",
		"two/main.go [main.go] of two, cases: 0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if p := set.Solutions[0].Problem; p.Gen == nil || p.Brute == nil || p.Checker == nil || p.URL != "https://www.acmicpc.net/problem/1" {
		t.Errorf("tools or address missing: %+v", p)
	}
}

func TestCasesActAlikeHoweverTheyAreSaved(t *testing.T) {
	const clean = "가 1\n나 2\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	cp949, _ := korean.EUCKR.NewEncoder().String(crlf)
	files := map[string]string{"p/main.go": program}
	for i, text := range []string{"\uFEFF" + clean, crlf, utf16, cp949, strings.TrimSpace(clean)} {
		files[fmt.Sprintf("p/%d.in", i)], files[fmt.Sprintf("p/%d.out", i)] = text, text
	}
	cases := load(t, files).Solutions[0].Cases
	for _, c := range cases {
		if c.Input != clean || c.Answer != clean {
			t.Errorf("case %s: %q and %q", c.Name, c.Input, c.Answer)
		}
	}
	if len(cases) != 5 {
		t.Errorf("%d cases", len(cases))
	}
}

func TestFaults(t *testing.T) {
	const function = "func solution(a int, b string) bool { return true }"
	for want, files := range map[string]map[string]string{
		"p/1.out:1: this and 1.ans are different answers":   {"p/main.go": program, "p/1.in": "1", "p/1.out": "1", "p/1.ans": "2"},
		"p/1.in:1: warning: this case is empty":             {"p/main.go": program, "p/1.in": "", "p/1.out": "\n"},
		"p/1.out:1: warning: this answer has no input":      {"p/main.go": program, "p/1.out": "1"},
		"p/1.in:2: this line is not text":                   {"p/main.go": program, "p/1.in": "1\n\xff\xff"},
		"checker/ holds no program":                         {"p/main.go": program, "p/1.in": "1", "p/checker/main.go": "package main"},
		"go.mod:2: unknown directive":                       {"p/main.go": program, "go.mod": "module m\ngoo 1.22"},
		"samples.md:1: the columns are b, a, result, but":   {"p/main.go": function, "p/samples.md": "b\ta\tresult\n1\t\"\"\ttrue"},
		"samples.md:1: this row holds values":               {"p/main.go": function, "p/samples.md": "1\t\"a\"\tfalse\n2\t\"b\"\ttrue"},
		"[solutions/p/samples.md:5: column 1 ":              {"p/main.go": function, "p/samples.md": "|a| <= 100\n\na|b|result\n-|-|-\n1.5|\"\"|true"},
		"samples.md:2: this row has 2 cells":                {"p/main.go": function, "p/samples.md": "a|b|result\n1|true"},
		"samples.md:2: column 2 (`b`, from character 5): `": {"p/main.go": function, "p/samples.md": "a|b|result\n1 | 'x' | true"},
		"tests/a.in:2: argument `b`: 2 does not fit":        {"p/main.go": function, "p/tests/a.in": "1\n2"},
		"main.go:1: `solution` uses the type *Node":         {"p/main.go": "func solution(n *Node) int { return 0 }"},
		"work only for a Go file with `func solution`":      {"p/main.py": "def solution(): pass", "p/samples.md": "a|result"},
		"main.go:4: region `a` is never closed":             {"p/main.go": program + "//pulgo:region a\n"},
		"main.go:4: `pulgo:end` closes no region":           {"p/main.go": program + "//pulgo:end\n"},
		"`pulgo:regoin`; did you mean `region`?":            {"p/main.go": program + "//pulgo:regoin a\n"},
		`needs a verdict, and "slow" is none`:               {"p/main.go": program + "//pulgo:expect slow\n"},
		"main.go:6: warning: gofmt moves a marker":          {"p/main.go": program + "// f does.\n//\n//pulgo:region f\nfunc f() {}\n\n//pulgo:end\n"},
	} {
		s := load(t, files).Solutions[0]
		if got := fmt.Sprint(s.Faults, s.Problem.Faults, s.MarkerFaults()); !strings.Contains(got, want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestMainOutsidePackageMainIsReported(t *testing.T) {
	set := load(t, map[string]string{"p/main.go": "package boj\nfunc main() {}", "p/1.in": "1"})
	if got := fmt.Sprint(set.Faults); len(set.Solutions) != 0 || !strings.Contains(got, "p/main.go:2: this `func main` is in package boj") {
		t.Errorf("%d solutions, and the faults %s", len(set.Solutions), got)
	}
}

func TestParseTier(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Gold IV": {"Gold IV", "골드 4", "gold4", "G4", "GOLD iv", "골4", "골드 Ⅳ"}, "Silver I": {"실버1", "s1"},
		"Platinum V": {"플래티넘 5", "plat 5"}, "Ruby": {"루비"}, "Lv. 2": {"Lv.2", "level 2", "레벨 2"}, "Medium": {"medium"},
	} {
		for _, text := range spellings {
			if got, ok := ParseTier(text); !ok || got.Name != want {
				t.Errorf("%s: got %q, want %q", text, got.Name, want)
			}
		}
	}
	rank := 0
	for _, text := range []string{"B5", "B1", "S5", "G5", "G4", "R1"} {
		tier, _ := ParseTier(text)
		if tier.Rank <= rank {
			t.Errorf("%s is not above the one before", text)
		}
		rank = tier.Rank
	}
	if _, ok := ParseTier("Gold 6"); ok {
		t.Error("Gold 6 is a tier")
	}
}
