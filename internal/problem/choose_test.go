package problem

import (
	"path"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
)

// programsIn returns the programs with these names in a folder. One with "!" after its name is expected to fail.
func programsIn(dir, names string) tree {
	texts := tree{".go": program, ".cpp": "int main() {}\n", ".py": "print()\n", ".java": "class A { void main() {} }\n"}
	blog := tree{}
	for _, name := range strings.Fields(names) {
		name, fails := strings.CutSuffix(name, "!")
		text := texts[path.Ext(name)]
		switch {
		case fails && path.Ext(name) == ".py":
			text += "# pulgo:expect WA\n"
		case fails:
			text += "//pulgo:expect TLE\n"
		}
		blog[path.Join(dir, name)] = text
	}
	return blog
}

func spell(solutions []*Solution, name func(*Solution) string) string {
	var names []string
	for _, s := range solutions {
		names = append(names, name(s))
	}
	return strings.Join(names, " ")
}

func TestWhichProgramAProblemMeans(t *testing.T) {
	for _, c := range []struct{ programs, chosen, inOtherLanguages string }{
		{"a/main.go z.go", "z.go", ""},
		{"fast/main.go z.py", "z.py", "fast/main.go"},
		{"main.go! fast/z.py", "fast/z.py", ""},
		{"main.go! a/main.go!", "main.go", ""},
		{"1000.go a.go main.go solution.go", "main.go", ""},
		{"1000.go a.go solution.go", "solution.go", ""},
		{"1.go 1000.go a.go", "1000.go", ""},
		{"A.java Main.java", "Main.java", ""},
		{"a.py SOLUTION.py", "SOLUTION.py", ""},
		{"brute.py main.py", "main.py", ""},
		{"main.cpp main.go main.py", "main.go", "main.cpp main.py"},
		{"main.py solution.go", "main.py", "solution.go"},
		{"main.cpp main.py", "main.cpp main.py", ""},
		{"bfs.go dfs.go", "bfs.go dfs.go", ""},
		{"v10/main.go v2/main.go", "v2/main.go v10/main.go", ""},
		{"main.go main.py!", "main.go", ""},
		{"main.go main.py! other/z.py", "main.go", "other/z.py"},
		{"a.py b.py main.go slow/main.py", "main.go", "a.py b.py"},
	} {
		blog := programsIn("boj/1000", c.programs)
		blog["boj/1000/problem.toml"] = ""
		candidates := load(t, blog).Problems[0].Solutions
		if got := spell(Choose(candidates), (*Solution).Name); got != c.chosen {
			t.Errorf("of %s: got %q, want %q", c.programs, got, c.chosen)
		}
		want := strings.TrimSpace(c.chosen + " " + c.inOtherLanguages)
		if got := spell(ChoosePerLanguage(candidates), (*Solution).Name); got != want {
			t.Errorf("of %s, per language: got %q, want %q", c.programs, got, want)
		}
	}
	if got := ChoosePerLanguage(nil); got != nil {
		t.Errorf("of none: got %v", got)
	}
}

func TestAScriptThatImportsTheSolutionDoesNotStandInForIt(t *testing.T) {
	for _, stem := range []string{"main", "solution"} {
		set := load(t, tree{"p/" + stem + ".py": "def f(): pass\nprint(f())", "p/brute.py": "from " + stem + " import f"})
		if got := spell(Choose(set.Solutions), (*Solution).Name); got != stem+".py" {
			t.Errorf("got %s, want %s.py", got, stem)
		}
	}
}

func TestNamed(t *testing.T) {
	blog := programsIn(".", "p/main.go p/slow/main.go p/gen/main.go p2/a.cpp p2/b.cpp silver/1018.go silver/2606.go")
	for _, name := range strings.Fields("p/problem.toml p/samples/1.in p/samples/1.out p/notes.txt p2/a.h silver/2606/1.in") {
		blog[name] = ""
	}
	blog["p/util.go"] = "package main"
	blog["p/main_test.go"] = "package main"
	set := load(t, blog)
	const solutionsOfP = "p/main.go p/slow/main.go"
	for path, want := range map[string]string{
		"p/main.go":        "p/main.go",
		"p/util.go":        "p/main.go",
		"p/main_test.go":   "p/main.go",
		"p/slow":           "p/slow/main.go",
		"p/gen":            "p/gen/main.go",
		"p/gen/main.go":    "p/gen/main.go",
		"p":                "p/main.go p/gen/main.go p/slow/main.go",
		"p/problem.toml":   solutionsOfP,
		"p/samples":        solutionsOfP,
		"p/samples/1.out":  solutionsOfP,
		"p2/b.cpp":         "p2/b.cpp",
		"p2/a.h":           "p2/a.cpp p2/b.cpp",
		"silver":           "silver/1018.go silver/2606.go",
		"silver/1018":      "silver/1018.go",
		"silver/2606":      "silver/2606.go",
		"silver/2606/1.in": "silver/2606.go",

		"p/notes.txt":    "",
		"p/mian.go":      "",
		"p/samples/2.in": "",
		"silver/101":     "",
	} {
		named := set.Named(files.Path(config.SolutionsFolder).Join(path))
		if got := spell(named, func(s *Solution) string { return short(s.Main.Path) }); got != want {
			t.Errorf("%s names %q, want %q", path, got, want)
		}
	}
}
