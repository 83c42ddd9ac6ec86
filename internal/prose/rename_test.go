package prose

import (
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang/builtin"
)

func sourceWith(name files.Path, oldestFirst ...string) *source {
	s := &source{}
	for _, text := range slices.Backward(oldestFirst) {
		s.versions = append(s.versions, files.Unsaved(name, text))
	}
	s.File = &files.File{Content: s.versions[0]}
	return s
}

func TestWhatBecameOfAName(t *testing.T) {
	many := strings.Repeat("old[i][j] = a + b * c - d;\n", 300)
	for _, c := range []struct {
		why      string
		file     files.Path
		versions []string
		want     []rename
	}{
		{"and a parameter", "a.java", []string{"T old(T a) {}\nold(1);", "T f(T a, T b) {}\nf(1, 2);"}, []rename{{"f", true}}},
		{"beside its type", "a.cpp", []string{"Node old = f();\nold.x++;", "Point p = f();\np.x++;"}, []rename{{"p", true}}},
		{"a macro", "a.cpp", []string{"#define old 9\nint a[old];", "#define MAX 9\nint a[MAX];"}, []rename{{"MAX", true}}},
		{"in an f-string", "a.py", []string{"old = 1\nprint(f'{old}')", "sum = 1\nprint(f'{sum}')"}, []rename{{"sum", true}}},
		{"to a builtin's name", "a.py", []string{"old = []\nold.pop()", "list = []\nlist.pop()"}, []rename{{"list", true}}},
		{"to Hangul", "a.go", []string{"old := 1\nold++", "거리 := 1\n거리++"}, []rename{{"거리", true}}},
		{"in another language", "a.kt", []string{"val old = 1 // old\nf(old)", "val n = 1 // old\nf(n)"}, []rename{{"n", true}}},
		{"with all others", "a.c", []string{many, strings.ToUpper(many)}, []rename{{"OLD", true}}},
		{"twice", "a.go", []string{"old := 1", "b := 1", "b := 2", "c := 2"}, []rename{{"c", true}}},
		{"and then removed", "a.go", []string{"old := 1", "b := 1", ""}, []rename{{}}},
		{"to two names", "a.go", []string{"f(old)\ng(old)\nh(old)", "f(a)\ng(b)\nh(b)"}, []rename{{"b", false}}},
		{"to one that was there", "a.go", []string{"a := 1\nf(old)", "a := 1\nf(a)"}, []rename{{"a", false}}},
		{"but once", "a.go", []string{"func old() {\nold()\n}\nold()", "func bfs() {\n}\nbfs()"}, []rename{{"bfs", false}}},
		{"maybe by chance", "a.py", []string{"sys.old.readline()", "sys.exit(0)"}, []rename{{"exit", false}}},
		{"and moved", "a.py", []string{"old = 1\nf(old)\nx\ny\nz", "x\ny\nz\nn = 1\nf(n)"}, []rename{{"n", true}}},
		{"a library's call", "a.cpp", []string{"old(a, b);\nold(c, d);", "f(a, b);\nf(c, d);"}, []rename{{"f", false}}},
		{"a library's type", "a.java", []string{"old<T> a = new old<>();", "Set<T> a = new Set<>();"}, []rename{{"Set", false}}},
		{"a library's method", "a.java", []string{"x = q.old();", "x = q.remove();"}, []rename{{"remove", false}}},
		{"a field", "a.py", []string{"self.old = 1", "self.size = 1"}, []rename{{"size", true}}},
		{"written anew", "a.py", []string{"old = sorted(a, key=len)[0]", "best += 1 if x else -y"}, []rename{{}}},
		{"only in a comment or a string", "a.go", []string{"// old\nf(\"old\")", "f()"}, nil},
	} {
		got := slices.Collect(sourceWith(c.file, c.versions...).renames("old"))
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.why, got, c.want)
		}
	}
}

func TestANameThatWentToAndFro(t *testing.T) {
	s := sourceWith("a.go", append(slices.Repeat([]string{"a := 1", "b := 1"}, 40), "c := 1")...)
	if got := s.withRenames("a + b + d"); got != "c + c + d" {
		t.Errorf("got %q", got)
	}
}

func TestAQuotationIsNotMovedToCodeThatWasThereAllAlong(t *testing.T) {
	const (
		rows    = "for r in board:\n    total += sum(r)\n"
		columns = "for r in board:\n    best += max(r)\n"
	)
	language := builtin.Languages.Foreign(".py")
	for before, want := range map[string]bool{rows: true, rows + columns: false} {
		s := sourceWith("a.py", before, columns)
		q := excerpt.ReadQuotation(rows, s.Content, language)
		place, standsOut := nearest(q, excerpt.LinesOf(s.Content, language))
		if got := standsOut && s.hasTurnedInto(q, place, language); got != want {
			t.Errorf("from %q: certain is %t, want %t", before, got, want)
		}
	}
}
