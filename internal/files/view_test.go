package files_test

import (
	"path/filepath"
	"slices"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
)

func TestAViewFindsTheVeryFileThatPagesShow(t *testing.T) {
	root := filestest.Blog(t, filestest.Files{"solutions/p/a.h": ""})
	view, want := files.NewView(root, "solutions"), root.Find("solutions/p/a.h")
	for _, path := range []files.Path{want.Path, "solutions/q/../p/a.h", files.Path(filepath.ToSlash(want.Disk()))} {
		if got := view.Find(path); got != want {
			t.Errorf("%s: got %v", path, got)
		}
	}
	if stamps := view.Stamps(); len(stamps) != 0 {
		t.Errorf("a watched file is stamped: %v", stamps)
	}
}

func TestEachViewReadsOtherFilesAfresh(t *testing.T) {
	root, outside := filestest.Blog(t, nil), filestest.Blog(t, nil)
	for dir, path := range map[string]files.Path{
		root.Disk():    "lib/a.h",
		outside.Disk(): files.Path(filepath.ToSlash(outside.Disk())).Join("lib/a.h"),
	} {
		view := files.NewView(root, "solutions")
		if got := view.PathOf(filepath.Join(dir, "lib", "a.h")); got != path || view.Find(path) != nil {
			t.Fatalf("got the path %s, want %s and no file there", got, path)
		}
		for _, text := range []string{"first", "the second"} {
			filestest.Write(t, dir, filestest.Files{"lib/a.h": text})
			if !slices.ContainsFunc(view.Stamps(), files.Stamp.Changed) {
				t.Errorf("%s: no stamp tells of %q", path, text)
			}
			view = files.NewView(root, "solutions")
			f := view.Find(path)
			if f == nil {
				t.Fatalf("%s is not found", path)
			}
			if got, _ := f.Text(); got != text || f.Path != path || view.Find(path) != f {
				t.Errorf("%s: got %q at %s, want %q and one file for it", path, got, f.Path, text)
			}
			if slices.ContainsFunc(view.Stamps(), files.Stamp.Changed) {
				t.Errorf("%s: a stamp tells of a change, and there was none", path)
			}
		}
	}
}

func TestAViewKnowsWhereTheWatchedFolderLeads(t *testing.T) {
	dir, target := t.TempDir(), filestest.Blog(t, filestest.Files{"a.h": ""})
	filestest.Symlink(t, target.Disk(), filepath.Join(dir, "solutions"))
	view := files.NewView(filestest.Open(t, dir), "solutions")
	if got := view.PathOf(target.Find("a.h").Disk()); got != "solutions/a.h" {
		t.Errorf("got %s", got)
	}
}
