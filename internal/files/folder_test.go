package files_test

import (
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
)

func names(t *testing.T, dir *files.File) (names []string) {
	inside, err := dir.Files()
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range inside {
		names = append(names, f.Name)
	}
	return names
}

func TestFilesAreComposedCountedAndWithoutLitter(t *testing.T) {
	root := filestest.Blog(t, filestest.Files{"10.in": "", "2.in": "", "1.in": "", norm.NFD.String("뱀.md"): "글",
		"a.md~": "", ".a.md.swp": "", "#a.md#": "", "._a.md": "", "~$a.md": "", "a.md.bak": "", ".DS_Store": ""})
	if got, want := names(t, root), []string{"1.in", "2.in", "10.in", "뱀.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, form := range []norm.Form{norm.NFC, norm.NFD} {
		if text, err := root.Find(files.Path(form.String("뱀.md"))).Text(); text != "글" {
			t.Errorf("got %q, %v", text, err)
		}
	}
	if root.Find("1.IN") != nil {
		t.Error("letter case must count on every system")
	}
}

func TestAFileKeepsItsTextUntilItIsForgotten(t *testing.T) {
	root := filestest.Blog(t, filestest.Files{"d/a": "old", "d/b": "old"})
	read := func() string {
		a, _ := root.Find("d/a").Text()
		b, _ := root.Find("d/b").Text()
		return a + " " + b
	}
	read()
	filestest.Write(t, root.Disk(), filestest.Files{"d/a": "new", "d/b": "new", "d/c": ""})
	root.Forget(filepath.Join(root.Disk(), "d", "a"))
	if got := read(); got != "new old" {
		t.Errorf("got %q; only d/a was forgotten", got)
	}
	if got := names(t, root.Find("d")); !slices.Equal(got, []string{"a", "b", "c"}) {
		t.Errorf("the folder lists %q", got)
	}
}
