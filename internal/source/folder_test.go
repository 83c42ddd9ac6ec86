package source_test

import (
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/source"
	"example.com/pulgo.git/internal/source/sourcetest"
)

func names(t *testing.T, dir *source.File) (names []string) {
	files, err := dir.Files()
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range files {
		names = append(names, f.Name)
	}
	return names
}

func TestFilesAreComposedCountedAndWithoutLitter(t *testing.T) {
	root := sourcetest.Blog(t, sourcetest.Files{"10.in": "", "2.in": "", "1.in": "", norm.NFD.String("뱀.md"): "글",
		"a.md~": "", ".a.md.swp": "", "#a.md#": "", "._a.md": "", "~$a.md": "", "a.md.bak": "", ".DS_Store": ""})
	if got, want := names(t, root), []string{"1.in", "2.in", "10.in", "뱀.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, form := range []norm.Form{norm.NFC, norm.NFD} {
		if text, err := root.Find(form.String("뱀.md")).Text(); text != "글" {
			t.Errorf("got %q, %v", text, err)
		}
	}
	if root.Find("1.IN") != nil {
		t.Error("letter case must count on every system")
	}
}

func TestAFileKeepsItsTextUntilItIsForgotten(t *testing.T) {
	root := sourcetest.Blog(t, sourcetest.Files{"d/a": "old", "d/b": "old"})
	read := func() string {
		a, _ := root.Find("d/a").Text()
		b, _ := root.Find("d/b").Text()
		return a + " " + b
	}
	read()
	sourcetest.Write(t, root.Disk(), sourcetest.Files{"d/a": "new", "d/b": "new", "d/c": ""})
	root.Forget(filepath.Join(root.Disk(), "d", "a"))
	if got := read(); got != "new old" {
		t.Errorf("got %q; only d/a was forgotten", got)
	}
	if got := names(t, root.Find("d")); !slices.Equal(got, []string{"a", "b", "c"}) {
		t.Errorf("the folder lists %q", got)
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string]string{"bsf": "bfs", "BFS": "bfs", "입녁": "입력", "board.fal": "board.fall", "dijkstra": ""} {
		if want != "" {
			want = "; did you mean `" + want + "`?"
		}
		if got := source.Suggest(typed, []string{"main", "bfs", "출력", "입력", "board.fall"}); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestSortedKeepsEachFaultOnceAndAsAnError(t *testing.T) {
	var ds source.Diagnostics
	ds.Warnf(source.Pos{File: "b", Line: 1}, "x")
	ds.Warnf(source.Pos{File: "a", Line: 10}, "x")
	ds.Errorf(source.Pos{File: "a", Line: 10}, "x")
	ds.Errorf(source.Pos{File: "a", Line: 9}, "y")
	var got []string
	for _, d := range ds.Sorted() {
		got = append(got, d.Error())
	}
	if want := []string{"a:9: y", "a:10: x", "b:1: warning: x"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
