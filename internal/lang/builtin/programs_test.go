package builtin

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
)

type tree = filestest.Files

// sourcesIn returns a language's sources, folder by folder.
func sourcesIn(dir *files.File, language lang.Language) []*files.File {
	inside, _ := dir.Files()
	sources := files.Filter(inside, func(f *files.File) bool { return slices.Contains(language.Entry().Extensions, f.Ext()) })
	for _, f := range inside {
		sources = append(sources, sourcesIn(f, language)...)
	}
	return sources
}

func usualFunction(*files.File) lang.Wanted { return lang.Wanted{Name: lang.UsualFunction} }

// programsIn spells each program as its entry point and its helpers: "a.py[b.py c.py]".
func programsIn(t *testing.T, language lang.Language, blog tree) string {
	t.Helper()
	var spelt []string
	for _, p := range language.Programs(sourcesIn(filestest.Blog(t, blog), language), usualFunction) {
		var helpers []files.Path
		for _, f := range slices.Concat(p.Files, p.Nearby) {
			if f != p.Main {
				helpers = append(helpers, f.Path)
			}
		}
		slices.Sort(helpers)
		spelt = append(spelt, fmt.Sprintf("%s%s", p.Main.Path, helpers))
	}
	return strings.Join(spelt, " ")
}

func TestPythonImports(t *testing.T) {
	for text, isHelper := range map[string]bool{
		"import b":                              true,
		"import sys, b as c":                    true,
		"from b import *":                       true,
		"from . import b":                       true,
		"from . import (\n  c,  # one\n  b,\n)": true,
		"import sys, \\\n  b":                   true,
		"x = 1; import b":                       true,
		"try: import b\nexcept: pass":           true,
		"def f():\n    from b import g":         true,
		"importlib.import_module('b')":          true,

		"# import b":         false,
		"'''\nimport b\n'''": false,
		"import bisect":      false,
		"import c as b":      false,
		"from c import b":    false,
		"reimport = b":       false,
		"# __import__('b')":  false,
	} {
		want := "a.py[] b.py[]"
		if isHelper {
			want = "a.py[b.py]"
		}
		if got := programsIn(t, languageOf("a.py"), tree{"a.py": text, "b.py": "x = 1"}); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestPythonPrograms(t *testing.T) {
	const code = "x = 1"
	for want, blog := range map[string]tree{
		"a.py[b.py 도구.py]":            {"a.py": "import b", "b.py": "import 도구", "도구.py": "import b"},
		"brute.py[main.py] main.py[]": {"main.py": code, "brute.py": "from main import f"},
		"main.py[solution.py]":        {"main.py": "import solution", "solution.py": code},
		"a.py[]":                      {"a.py": code, "test_a.py": "import a", "a_test.py": "import a", "empty.py": "\n"},
		"a.py[lib/b.py]":              {"a.py": "from lib import b", "lib/b.py": code},
		"p/a.py[] q/b.py[]":           {"p/a.py": "import b", "q/b.py": code},
		"p/a.py[b.py]":                {"p/a.py": "sys.path.append('..')\nimport b", "b.py": code},
		"broken.py[]":                 {"broken.py": "\xff\xff\xff"},
		"a.py[lib/__init__.py lib/b.py lib/c.py]": {
			"a.py": "import lib.b", "lib/__init__.py": "", "lib/b.py": "from .c import x",
			"lib/c.py": code, "lib/unused.py": code,
		},
	} {
		if got := programsIn(t, languageOf("a.py"), blog); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestJavaPrograms(t *testing.T) {
	main := func(class, body string) string {
		return "public class " + class + " { public static void main(String[] a) { " + body + " } }\n"
	}
	const node = "class Node {}"
	for name, c := range map[string]struct {
		blog tree
		want string
	}{
		"helpers of helpers": {
			tree{"A.java": main("A", "new Tree();"), "T.java": "class Tree { Node n; }", "U.java": node, "V.java": "enum V {}"},
			"A.java[T.java U.java]",
		},
		"a name that is no code":   {tree{"A.java": main("A", `f("Node"); /* Node */ Nodes n;`), "Node.java": node}, "A.java[]"},
		"a main that is no code":   {tree{"A.java": "class A {} // void main() {}"}, ""},
		"its own class first":      {tree{"A.java": main("A", "Node n;") + node, "Node.java": node}, "A.java[]"},
		"two named Main":           {tree{"1.java": main("Main", ""), "Main.java": main("Main", "")}, "1.java[] Main.java[]"},
		"another solution's class": {tree{"A.java": main("A", "Node n;"), "B.java": main("B", "") + node}, "A.java[] B.java[]"},
		"another solution":         {tree{"A.java": main("A", "B.f();"), "B.java": main("B", "")}, "A.java[B.java] B.java[]"},
		"another folder":           {tree{"p/A.java": main("A", "Node n;"), "q/Node.java": node}, "p/A.java[]"},
		"a package that is imported": {
			tree{"s/p/A.java": "package p; import lib.*;" + main("A", "Node n;"), "s/lib/Node.java": "package lib;" + node},
			"s/p/A.java[s/lib/Node.java]",
		},
		"a package that is not": {
			tree{"s/A.java": main("A", "Node n;"), "s/lib/Node.java": "package lib;" + node},
			"s/A.java[]",
		},
	} {
		if got := programsIn(t, languageOf("A.java"), c.blog); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestScriptsOfAnAddedLanguage(t *testing.T) {
	blog := tree{"a.js": "const b = require('./b')", "b.js": `import c from "./c.js"`, "c.js": "1", "d.js": "1"}
	if got, want := programsIn(t, languageOf("a.js"), blog), "a.js[b.js c.js] d.js[]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
