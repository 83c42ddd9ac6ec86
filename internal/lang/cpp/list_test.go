package cpp

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
)

func TestReadRules(t *testing.T) {
	for makefile, want := range map[string][][]string{
		"":                                  nil,
		"pulgo-rule:\n":                     nil,
		"pulgo-rule: a.cpp \\\n /usr/b.h\n": {{"a.cpp", "/usr/b.h"}},
		"pulgo-rule: a.cpp b.h\npulgo-rule: c.cpp\n":              {{"a.cpp", "b.h"}, {"c.cpp"}},
		`pulgo-rule: 1.\ A／B/a.cpp c\#$$.h`:                       {{"1. A／B/a.cpp", "c#$.h"}},
		"pulgo-rule: 1008.\u2005뱀/a.cpp":                          {{"1008.\u2005뱀/a.cpp"}},
		"pulgo-rule: a.cpp \\\r\n C:\\my\\ lib\\b.h D\\:/c.h\r\n": {{"a.cpp", `C:\my lib\b.h`, "D:/c.h"}},
	} {
		if diff := cmp.Diff(want, readRules(makefile)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", makefile, diff)
		}
	}
}

func TestASourceThatIsIncludedIsNotCompiledAgain(t *testing.T) {
	root := filestest.Blog(t, filestest.Files{"main.cpp": "", "in.cpp": "", "other.cpp": "", "a.h": "", "latin.h": "\xe9 \xff"})
	find := func(name string) *files.File { return root.Find(files.Path(name)) }
	p := &lang.Program{Main: find("main.cpp"), Files: []*files.File{find("in.cpp"), find("main.cpp"), find("other.cpp")}}
	rules := [][]string{{"in.cpp", "a.h"}, {"main.cpp", "vector", "in.cpp", "a.h", "latin.h"}, {"other.cpp"}}
	inputs := inputsOf(p, rules, find)
	got := [][]files.Path{pathsOf(inputs.Sources), pathsOf(inputs.Included), pathsOf(inputs.Data)}
	if diff := cmp.Diff([][]files.Path{{"main.cpp", "other.cpp"}, {"a.h", "in.cpp"}, {"latin.h"}}, got); diff != "" {
		t.Errorf("sources, included and data (-want +got):\n%s", diff)
	}
}

func pathsOf(list []*files.File) (paths []files.Path) {
	for _, f := range list {
		paths = append(paths, f.Path)
	}
	return paths
}

// pathsForP returns the include paths of the programs in solutions/p, and the blog's place on disk.
func pathsForP(t *testing.T) (includePaths, string) {
	t.Helper()
	root := filestest.Blog(t, filestest.Files{
		"solutions/p/inc/a.h": "", "solutions/lib/a.h": "", "inc/a.h": "", "vendor/a.h": "", "system/a.h": "",
		"vendor/libmine.a": "", "vendor/libother.a": "",
	})
	tools := &lang.Toolchain{Own: []string{filepath.Join(root.Disk(), "system")}}
	return includePaths{files.NewView(root, "solutions"), tools, root.Find("solutions/p")}, root.Disk()
}

func bracketed(path files.Path) string { return "<" + string(path) + ">" }

func TestIncludeFlagsLeadIntoTheCopy(t *testing.T) {
	paths, dir := pathsForP(t)
	for typed, want := range map[string]string{
		"-Iinc":                       "-I<solutions/p/inc>",
		"-I ../lib -O2":               "-I <solutions/lib> -O2",
		"-isystem vendor -iquote.":    "-isystem <vendor> -iquote<solutions/p>",
		"-include vendor/a.h":         "-include <vendor/a.h>",
		"-I$BLOG/inc":                 "-I<inc>",
		"-I$BLOG/system -Imissing":    "-I$BLOG/system -Imissing",
		"-I{dir} -D inc -o vendor -I": "-I{dir} -D inc -o vendor -I",
	} {
		command := func(flags string) (words []string) {
			for word := range strings.FieldsSeq("g++ " + flags) {
				words = append(words, strings.ReplaceAll(word, "$BLOG", dir))
			}
			return words
		}
		if got, env := paths.rewrite(command(typed), bracketed); !slices.Equal(got, command(want)) || env != nil {
			t.Errorf("%s: got %q and %q, want %s", typed, got, env, want)
		}
	}
}

func TestIncludeVariablesLeadIntoTheCopy(t *testing.T) {
	paths, dir := pathsForP(t)
	const then = string(filepath.ListSeparator)
	paths.tools.Env = []string{"CPATH=inc", "PATH=vendor", "CPATH=" + filepath.Join(dir, "vendor") + then + "missing"}
	want := []string{"CPATH=<vendor>" + then + "missing"}
	if _, got := paths.rewrite([]string{"g++"}, bracketed); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheAuthorsLibrariesAreInputs(t *testing.T) {
	paths, dir := pathsForP(t)
	vendor := filepath.Join(dir, "vendor")
	for _, command := range [][]string{{"g++", "-L" + vendor, "-lmine", "-lm"}, {"g++", "-lmine", "-L", vendor, "-Lmissing"}} {
		if got := pathsOf(paths.libraries(command)); !slices.Equal(got, []files.Path{"vendor/libmine.a"}) {
			t.Errorf("%q: got %q", command, got)
		}
	}
}
