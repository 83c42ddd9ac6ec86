package lang

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
)

func TestInAuthorsTerms(t *testing.T) {
	top := filepath.Join(t.TempDir(), "my (new) copy")
	at := func(name string) string { return filepath.Join(top, filepath.FromSlash(name)) }
	copies := NewCopies(at("p"))
	copies.Add(at("p/main.cpp"), "s/1. 뱀/main.cpp")
	copies.Add(at("p/Main.java"), "s/p/1018.java")
	copies.Add(at("p/a b.py"), "s/p/a b.py")
	copies.Add(at("p/heapq.py"), "s/p/heapq.py")
	copies.Add(at("p/util.h"), "s/p/util.h")
	copies.Add(at("lib/util.h"), "s/lib/util.h")
	foreign := func(dir string) string { return filepath.Join(filepath.Dir(top), dir, "heapq.py") }
	for log, want := range map[string]string{
		"./main.cpp:3:1: error: x\r\n":                          "s/1. 뱀/main.cpp:3:1: error: x\n",
		at("p/main.cpp") + ":3: see " + at("lib/util.h") + ":1": "s/1. 뱀/main.cpp:3: see s/lib/util.h:1",
		"In file included from ./../lib/util.h:2,":              "In file included from s/lib/util.h:2,",
		"util.h:2: x": "s/p/util.h:2: x",
		`  File "` + at("p/a b.py") + `", line 2`: `  File "s/p/a b.py", line 2`,
		"\tat Main.main(Main.java:5)":             "\tat Main.main(s/p/1018.java:5)",
		"\texample.com/m/main.cpp:7":              "\ts/1. 뱀/main.cpp:7",
		"can't write to " + at("p"):               "can't write to .",
		"\xff":                                    "\uFFFD",
	} {
		if got := copies.InAuthorsTerms(log); got != want {
			t.Errorf("%q: got %q, want %q", log, got, want)
		}
	}
	for name, log := range map[string]string{
		"a longer name":               "domain.cpp:3: x",
		"a name that two files share": "elsewhere/util.h:3: x",
		"the runtime's own file":      `File "` + foreign("lib") + `", line 2`,
		"such a file below a space":   `File "` + foreign("Program Files") + `", line 2`,
		"a very long line":            strings.Repeat("a ", 1000) + "b.c:",
	} {
		if got := copies.InAuthorsTerms(log); got != log {
			t.Errorf("%s: got %q, want %q", name, got, log)
		}
	}
}

func TestMentions(t *testing.T) {
	root := filestest.Blog(t, filestest.Files{"s/a.go": "", "s/b.py": ""})
	a, b := root.Find("s/a.go"), root.Find("s/b.py")
	log := "# s\ns/a.go:3:5: too few\n\thave ()\n\twant (int)\ns/c.go:1: not ours\ns/a.go: no line\n  File \"s/b.py\", line 7\n"
	want := []Mention{{At: a.At(3), Text: "too few", More: "have ()\nwant (int)\n"}, {At: b.At(7), Prefix: `File "`}}
	if got := Mentions(log, []*files.File{a, b}); !slices.Equal(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
