package judge

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestJavaNames(t *testing.T) {
	const main = "public static void main(String[] a) { char c = '}'; }"
	for text, want := range map[string][2]string{
		"class Main { " + main + " }":                                   {"1018.java", "Main"},
		"package a . b; // class X\npublic class 뱀 { " + main + " }":    {"뱀.java", "a.b.뱀"},
		"public class A { public static class B {} " + main + " }":      {"A.java", "A"},
		"public class A { static class B { " + main + " } }":            {"A.java", "A$B"},
		"class T { " + main + " } public final class A { " + main + "}": {"A.java", "A"},
	} {
		if file, class := javaNames("1018", text); [2]string{file, class} != want {
			t.Errorf("%s: got %s, %s; want %v", text, file, class, want)
		}
	}
}

// A blog in /usr/src is private, though /usr is readable; a runtime in the home folder is readable.
func TestReadablePathsLeaveOutPrivateOnes(t *testing.T) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	at := func(names ...string) (paths []string) {
		for _, name := range names {
			paths = append(paths, filepath.Join(top, name))
		}
		return paths
	}
	for _, dir := range at("usr/lib", "usr/src/blog", "usr/src/linux", "home/.pyenv/lib") {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	got := without(at("usr", "home", "home/.pyenv/lib", "missing"), at("usr/src/blog", "home"))
	if want := at("home/.pyenv/lib", "usr/lib", "usr/src/linux"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
