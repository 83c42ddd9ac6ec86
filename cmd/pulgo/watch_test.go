package main

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestCheckWatchJudgesEachSave(t *testing.T) {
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
