package frames_test

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files"
)

// FuzzTracedCopies holds that each line keeps its place and its code, also in a source that would not compile.
func FuzzTracedCopies(f *testing.F) {
	for _, name := range []string{"a.py", "A.java", "a.cpp", "a.go"} {
		f.Add(name, dijkstras[name])
	}
	f.Add("a.cpp", "int main() {\nauto f = [&](int u) {\nint a[n];\ndo if (u) x++; //pulgo:frame a, q.top()\nwhile (u); };\n}")
	f.Add("a.py", "def f(u):\n\tif u: \\\n x = '''\n''' # pulgo:frame f'{u} 번', n: u[1:]\n\telse:\n\t\t#pulgo:frame u\n\t\tpass")
	f.Fuzz(func(t *testing.T, name, saved string) {
		text, err := files.Decode(saved)
		if err != nil || dijkstras[name] == "" {
			t.Skip("it is no source")
		}
		traced, _, _ := instrument(t, name, saved)
		was, is := strings.Split(text, "\n"), strings.Split(traced, "\n")
		if len(is) < len(was) || len(is) > len(was) && name != "a.go" { // Go's copy has an import at its end
			t.Fatalf("%q becomes %q", text, traced)
		}
		for i, line := range was {
			code, _, _ := strings.Cut(line, "//")
			if !isSpreadOver(code, is[i]) {
				t.Errorf("line %d of %q becomes %q", i+1, text, is[i])
			}
		}
	})
}

// isSpreadOver reports whether a text has all the characters of another, in their order.
func isSpreadOver(part, whole string) (found bool) {
	for _, r := range part {
		_, whole, found = strings.Cut(whole, string(r))
		if !found {
			return false
		}
	}
	return true
}
