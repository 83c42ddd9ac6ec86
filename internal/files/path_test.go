package files

import (
	"path/filepath"
	"testing"
)

func TestFrom(t *testing.T) {
	for _, c := range []struct {
		path, dir Path
		rel       string
		isUnder   bool
	}{
		{"a/b/c", "a", "b/c", true},
		{"a/b", "a/b", "", true},
		{"a/b", ".", "a/b", true},
		{"boj/1000", "boj/100", "", false},
		{"a", "a/b", "", false},
		{"A/b", "a", "", false},
	} {
		rel, isUnder := c.path.From(c.dir)
		if isUnder != c.isUnder || c.path.Under(c.dir) != c.isUnder || isUnder && rel != c.rel {
			t.Errorf("%s from %s: got %q, %t", c.path, c.dir, rel, isUnder)
		}
		if back := c.dir.Join(rel); isUnder && back != c.path {
			t.Errorf("%s and %q make %s", c.dir, rel, back)
		}
	}
}

func TestWithin(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "blog")
	for rest, want := range map[string]bool{"": true, "/a/b": true, "/..a": true, "2": false, "/..": false, "/a/../../b": false} {
		if got := Within(dir, dir+filepath.FromSlash(rest)); got != want {
			t.Errorf("blog%s: got %t", rest, got)
		}
	}
}
