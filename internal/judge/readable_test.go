package judge

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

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
