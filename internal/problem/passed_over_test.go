package problem

import (
	"path"
	"path/filepath"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
)

// passedOver returns what is said of a solved problem p beside some further files.
func passedOver(t *testing.T, names string, texts tree) string {
	t.Helper()
	blog := tree{"p/main.go": program, "p/samples/1.in": "1", "p/samples/1.out": "1"}
	for _, name := range strings.Fields(names) {
		blog[name] = "1"
	}
	for name, text := range texts {
		blog[name] = text
	}
	set := load(t, blog)
	faults := allFaults(set)
	for _, stray := range set.Strays {
		faults.Add(set.StrayFault(stray)...)
	}
	if faults.HasErrors() {
		t.Errorf("%s: %v stops a build", names, faults)
	}
	return strings.Join(codesOf(faults), ", ")
}

func TestAFileThatLooksLikeACaseIsNamed(t *testing.T) {
	for _, name := range strings.Fields(`
		p/samples/2.out p/samples/2.txt p/samples/2 p/samples/input.txt p/tests/big.dat p/test/2.in.txt p/tests/tests/1.in
		p/2.out.txt p/1.input p/sample_input_1.txt p/예제1.txt p/반례.txt p/input2.txt p/output2.txt p/in1 p/slow/2.ans q/1.out`) {
		if got, want := passedOver(t, name, nil), name+":1 unused-case"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFolderOfCasesIsNamedOnce(t *testing.T) {
	for _, dir := range []string{"p/cases", "p/예제", "p/samples/more", "p/tests/1", "p/data/large", "p/testdata"} {
		names := strings.ReplaceAll("DIR/1.in DIR/1.out DIR/2.in DIR/2.out", "DIR", dir)
		if got, want := passedOver(t, names, nil), dir+":1 unused-case"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFolderThatIsNamedForCasesIsNamed(t *testing.T) {
	for _, name := range []string{"p/input/1.txt", "p/out/1", "p/예제/1_답.txt", "p/TestCases/a.txt"} {
		if got, want := passedOver(t, name, nil), path.Dir(name)+":1 unused-case"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASourceOfNoProgramIsNamed(t *testing.T) {
	for name, text := range (tree{
		"p/main.rs":   "fn main() {}",
		"q/Main.kt":   "fun main() {}",
		"q/main.go":   "package main\nfunc Main() {}",
		"p/Util.java": "class Util {}",
		"p/util.cpp":  "int f() {}",
	}) {
		if got, want := passedOver(t, "", tree{name: text}), name+":1 unused-source"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatIsPassedOverQuietly(t *testing.T) {
	for name, c := range map[string]struct {
		names string
		texts tree
	}{
		"judged cases":             {"p/tests/a.in p/tests/a.ans p/test/sample-1.in p/2.in p/input3.txt p/output3.txt", nil},
		"scratch input":            {"p/input.txt", nil},
		"a compiler's output":      {"p/a.out p/main p/main.exe p/Main.class", nil},
		"notes and pictures":       {"p/README.md p/samples/README.md p/notes.txt p/graph.png p/main.txt p/contest.txt", nil},
		"build files":              {"p/CMakeLists.txt p/Makefile requirements.txt p/go.sum", nil},
		"hidden files":             {"p/samples/.gitkeep p/.cph/1.in p/.old.rs", nil},
		"other tools' folders":     {"p/__pycache__/a.py node_modules/a/index.js p/venv/a.py", nil},
		"an unsolved problem":      {"q/samples/1.in q/samples/1.out", nil},
		"a part with its settings": {"p/hard/1.in", tree{"p/hard/problem.toml": ""}},
		"the data of unit tests":   {"p/testdata/1.in", tree{"p/main_test.go": "package main"}},
		"an empty source":          {"", tree{"q/main.go": "\n", "q/__init__.py": ""}},
		"helpers":                  {"", tree{"p/util.go": "package main", "q/main.py": "import util", "q/util.py": "x = 1"}},
		"a shared package":         {"", tree{"lib/a.go": "package lib", "lib/a_test.go": "package lib"}},
	} {
		if got := passedOver(t, c.names, c.texts); got != "" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestASymbolicLinkThatLeadsNowhereIsNamed(t *testing.T) {
	root := filestest.Blog(t, tree{"solutions/p/main.go": program})
	filestest.Symlink(t, "missing", filepath.Join(root.Disk(), config.SolutionsFolder, "p", "lib"))
	root = filestest.Open(t, root.Disk())
	cfg, _ := config.Load(root, builtin.Languages)
	if got := strings.Join(codesOf(allFaults(Load(root, cfg))), ", "); got != "p/lib:1 bad-symlink" {
		t.Errorf("got %q", got)
	}
}
