package problem

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/problem/pushed"
)

type tree = filestest.Files

// load writes files below solutions/, and loads them.
func load(t testing.TB, texts tree) *Set {
	t.Helper()
	dir := t.TempDir()
	filestest.Write(t, filepath.Join(dir, config.SolutionsFolder), texts)
	root := filestest.Open(t, dir)
	cfg, _ := config.Load(root, builtin.Languages)
	return Load(root, cfg)
}

const program = "package main\n\nfunc main() {}\n"

// short drops "solutions/" from a path.
func short[Text ~string](path Text) string {
	return strings.TrimPrefix(string(path), config.SolutionsFolder+"/")
}

// codesOf returns the place and the code of each fault, as in "p/1.in:2 not-text".
func codesOf(faults diag.List) (codes []string) {
	for _, d := range faults.Sorted() {
		codes = append(codes, fmt.Sprintf("%s:%d %s", short(d.File), d.Line, d.Code))
	}
	return codes
}

// allFaults returns the faults of a set, of its problems and of its programs.
func allFaults(set *Set) diag.List {
	faults := slices.Clone(set.Faults)
	for _, p := range set.Problems {
		faults.Add(p.Faults...)
	}
	for _, s := range set.Programs {
		faults.Add(slices.Concat(s.Faults, s.MarkerFaults)...)
	}
	return faults
}

func namesOf(list []*files.File) (names []string) {
	for _, f := range list {
		names = append(names, f.Name)
	}
	return names
}

func TestFindsSolutionsAndTheirProblems(t *testing.T) {
	set := load(t, tree{
		"boj/1/main.go": program, "boj/1/util.go": "package main", "boj/1/main_test.go": "package main",
		"boj/1/samples/1.in": "1", "boj/1/slow/main.go": program, "boj/1/slow/deep/main.go": program,
		"boj/1/gen/main.go": program, "boj/1/brute/main.go": program, "boj/1/checker/main.go": program,

		"flat/2.go": program, "flat/10.go": "func solution() int { return 0 }", "flat/util.go": "package main",
		"flat/2/1.in": "1",

		"calls/main.go": "package main\nfunc main() { run() }", "calls/s.go": "package main\nfunc solution() {}",
		"calls/io.go": "package main\nfunc run() { solution() }",

		"broken/main.go":  "package main\nfunc f() {\nfunc main() {",
		"notes/a.go":      "package main\n// func main() {}\nfunc (x) main() {}",
		"lib/queue.go":    "package lib",
		"gen/main.go":     program,
		".hidden/main.go": program,

		"two/main.cpp": "int main(void) {}", "two/main.go": program, "two/old.cpp": "// int main() {}", "two/a.h": "",

		"py/main.py": "import util", "py/util.py": "x = 1", "py/test_util.py": "import util", "py/__init__.py": "",
		"py2/main.py": "import a as b, lib # not slow", "py2/slow.py": "from main import f", "py2/lib.py": "import deep",
		"py2/deep.py": "x", "py2/1.py": "from collections import deque", "py2/deque.py": "x",

		"tools/gen/main.go": program, "tools/brute/main.go": program, "tools/slow/main.go": program,
	})
	var got []string
	for _, s := range set.Solutions {
		sources := namesOf(slices.Concat(s.Files, s.Nearby))
		got = append(got, fmt.Sprintf("%s %s of %s, cases: %d", short(s.Path), sources, short(s.Problem.Path), len(s.Cases)))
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
		"two/main.cpp [main.cpp old.cpp a.h] of two, cases: 0",
		"two/main.go [main.go] of two, cases: 0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	p := set.Solutions[0].Problem
	if p.Gen == nil || p.Brute == nil || p.Checker == nil || p.URL != "https://www.acmicpc.net/problem/1" {
		t.Errorf("tools or address missing: %+v", p)
	}
}

func TestCasesActAlikeHoweverTheyAreSaved(t *testing.T) {
	const clean = "가 1\n나 2\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	cp949, _ := korean.EUCKR.NewEncoder().String(crlf)
	texts := tree{"p/main.go": program}
	for i, text := range []string{"\uFEFF" + clean, crlf, utf16, cp949, strings.TrimSpace(clean)} {
		texts[fmt.Sprintf("p/%d.in", i)], texts[fmt.Sprintf("p/%d.out", i)] = text, text
	}
	cases := load(t, texts).Solutions[0].Cases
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
	withTable := func(text string) tree { return tree{"p/main.go": function, "p/samples.md": text} }
	for _, c := range []struct {
		code, text string
		blog       tree // with p/main.go, unless it has a solution of its own
	}{
		{"p/1.out:1 two-answers", "1: this and 1.ans are different answers", tree{"p/1.in": "1", "p/1.out": "1", "p/1.ans": "2"}},
		{"p/1.in:1 empty-case", "warning: this case is empty", tree{"p/1.in": "", "p/1.out": "\n"}},
		{"p/1.out:1 unused-case", "warning: this answer has no input", tree{"p/1.out": "1"}},
		{"p/1.in:2 not-text", "2: this line is not text", tree{"p/1.in": "1\n\xff\xff"}},
		{"p/checker:1 bad-tool-folder", "checker/ holds no program", tree{"p/1.in": "1", "p/checker/main.go": "package main"}},
		{"p/gen/b.go:3 bad-tool-folder", "gen/ already has a program", tree{"p/gen/a.go": program, "p/gen/b.go": program}},
		{"go.mod:2 bad-go-mod", "2: unknown directive", tree{"go.mod": "module m\ngoo 1.22"}},
		{"p/samples.md:1 case-misfit", "1: the columns are a, result, but", withTable("a\tresult\n1\ttrue")},
		{"p/samples.md:1 bad-table", "1: this row holds values", withTable("1\t\"a\"\tfalse\n2\t\"b\"\ttrue")},
		{"p/samples.md:5 case-misfit", "5: column 1 ", withTable("|a| <= 100\n\na|b|result\n-|-|-\n1.5|\"\"|true")},
		{"p/samples.md:2 bad-table", "2: this row has 2 cells", withTable("a|b|result\n1|true")},
		{"p/samples.md:2 case-misfit", "2: column 2 (`b`, from character 5): `", withTable("a|b|result\n1 | 'x | true")},
		{"p/tests/a.in:2 case-misfit", "2: argument `b`: 2 does not fit", tree{"p/main.go": function, "p/tests/a.in": "1\n2"}},
		{
			"p/main.go:1 bad-signature", "1: `solution` uses the type *Node",
			tree{"p/main.go": "func solution(n *Node) int { return 0 }"},
		},
		{
			"p/main.py:1 unused-case", "are for a function `solution`; this file runs by itself",
			tree{"p/main.py": "print(input())", "p/samples.md": "a|result"},
		},
		{"p/main.go:4 bad-expect", `needs a verdict: "slow" is no verdict`, tree{"p/main.go": program + "//pulgo:expect slow\n"}},
		{"p/main.go:4 bad-marker", "region `a` is never closed", tree{"p/main.go": program + "//pulgo:region a\n"}},
	} {
		if c.blog["p/main.go"] == "" && c.blog["p/main.py"] == "" {
			c.blog["p/main.go"] = program
		}
		faults := allFaults(load(t, c.blog))
		if got := codesOf(faults); !slices.Equal(got, []string{c.code}) || !strings.Contains(fmt.Sprint(faults), c.text) {
			t.Errorf("got %s: %v\nwant %s: %s", got, faults, c.code, c.text)
		}
	}
}

func TestMainOutsidePackageMainIsReported(t *testing.T) {
	set := load(t, tree{"p/main.go": "package boj\nfunc main() {}", "p/1.in": "1"})
	filestest.WantFault(t, set.Faults, "solutions/p/main.go:2: this `func main` is in package boj")
	if got := codesOf(set.Faults); len(set.Solutions) != 0 || !slices.Equal(got, []string{"p/main.go:2 main-not-main"}) {
		t.Errorf("%d solutions, and the faults %s", len(set.Solutions), got)
	}
}

func TestParseTier(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Gold IV": {"Gold IV", "골드 4", "gold4", "G4", "GOLD iv", "골4", "골드 Ⅳ"}, "Silver I": {"실버1", "s1"},
		"Platinum V": {"플래티넘 5", "plat 5"}, "Ruby": {"루비"}, "Lv. 2": {"Lv.2", "level 2", "레벨 2"}, "Medium": {"medium"},
	} {
		for _, text := range spellings {
			if got, ok := ParseTier(text, nil); !ok || got.Name != want {
				t.Errorf("%s: got %q, want %q", text, got.Name, want)
			}
		}
	}
	rank := 0
	for _, text := range []string{"B5", "B1", "S5", "G5", "G4", "R1"} {
		tier, _ := ParseTier(text, nil)
		if tier.Rank <= rank {
			t.Errorf("%s is not above the one before", text)
		}
		rank = tier.Rank
	}
	if _, ok := ParseTier("Gold 6", nil); ok {
		t.Error("Gold 6 is a tier")
	}
}

func TestD2DependsOnTheWebsite(t *testing.T) {
	for dir, want := range map[string]string{"swea/1": "D2", "boj/1": "Diamond II", "other/1": "Diamond II"} {
		for name, text := range (tree{SettingsFile: `tier = "d2"`, pushed.FileName: "# [D2] 제목 - 1\n"}) {
			p := load(t, tree{dir + "/main.go": program, dir + "/" + name: text}).Problems[0]
			if p.Tier.Name != want || p.Faults != nil {
				t.Errorf("%s/%s: got %q, %v; want %q", dir, name, p.Tier.Name, p.Faults, want)
			}
		}
	}
}

func TestEachScaleOfTiersKeepsToItself(t *testing.T) {
	swea := &website.Website{HasLevelsD: true}
	rank := 0
	for _, text := range []string{"Bronze", "Diamond 2", "Ruby I", "Lv. 0", "Lv. 5", "easy", "hard", "D1", "D8", "800", "*3500"} {
		tier, _ := ParseTier(text, swea)
		if tier.Rank <= rank {
			t.Errorf("%s is not above the one before", text)
		}
		rank = tier.Rank
	}
	for text, on := range map[string]*website.Website{"D9": swea, "D6": nil, "G": nil} {
		if tier, ok := ParseTier(text, on); ok {
			t.Errorf("%s is the tier %s", text, tier.Name)
		}
	}
}

func TestARangeOfNumbersIsNoProblem(t *testing.T) {
	for name, want := range map[string]bool{
		"1000-5000번": true, "1000번 ~ 1999번": true, "boj_1_100": true, "1000번대": true, "20000번 이상": true, "10000~": true,
		"1000": false, "1000-2": false, "1-2": false, "12100-2048": false, "1000번 A+B": false, "2024. 이상": false,
	} {
		if website.IsRange(name) != want {
			t.Errorf("%s: got %t", name, !want)
		}
	}
}
