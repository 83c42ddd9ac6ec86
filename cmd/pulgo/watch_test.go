package main

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestCheckWatchJudgesEachSave(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	dir := t.TempDir()
	succeed(t, commandIn(t, dir, "pulgo", "init"))
	dir = filepath.Join(dir, "solutions", "boj", "1000")
	watch := inBackground(t, commandIn(t, dir, "pulgo", "check", "--watch", "."))
	watch.await(`^AC .*\(1 case\)`)

	filestest.Write(t, dir, filestest.Files{"tests/new.in": "2 2\n", "tests/new.out": "5\n"})
	watch.await(`^WA .*\(on tests/new\)`)

	filestest.Write(t, dir, filestest.Files{"tests/new.out.tmp": "4\n"})
	if err := os.Rename(filepath.Join(dir, "tests", "new.out.tmp"), filepath.Join(dir, "tests", "new.out")); err != nil {
		t.Fatal(err)
	}
	watch.await(`^AC .*\(2 cases\)`)
}

func TestCheckWatchFindsAPathWhenALinkedFolderAppears(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	dir, elsewhere := t.TempDir(), t.TempDir()
	filestest.Symlink(t, filepath.Join(elsewhere, "content"), filepath.Join(dir, "content"))
	watch := inBackground(t, commandIn(t, dir, "pulgo", "check", "--watch", "content/2026-01-05-a.md"))
	watch.await(`no solution or post`)

	filestest.Write(t, elsewhere, filestest.Files{"content/2026-01-05-a.md": "글\n"})
	watch.await(`: 0 errors`)
}
