//go:build unix

package serve

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
)

// withoutDescriptors calls do while the process may open no file.
func withoutDescriptors(t *testing.T, do func()) {
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &syscall.Rlimit{Cur: 0, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	do()
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual); err != nil {
		t.Fatal(err)
	}
}

func TestAWatcherWithoutDescriptorsPolls(t *testing.T) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	filestest.Write(t, root, filestest.Files{"solutions/1/main.go": "package main", "public/index.html": ""})
	var w *watcher
	var said string
	withoutDescriptors(t, func() {
		w = newWatcher(root, []string{"solutions"}, func(line diag.Message) {
			said += line.Error()
		})
	})
	if !strings.Contains(said, "too many open files") {
		t.Fatalf("it said %q", said)
	}
	w.poll() // the first snapshot could not open the folders either
	expect := func(names ...string) {
		t.Helper()
		for i, name := range names {
			names[i] = filepath.Join(root, name)
		}
		if got := w.poll(); !slices.Equal(got, names) {
			t.Errorf("got %q, want %q", got, names)
		}
	}
	expect()
	filestest.Write(t, root, filestest.Files{"solutions/1/main.go": "package main\n", "solutions/1/main.go~": "", "public/a": ""})
	expect("solutions/1/main.go")
	if err := os.Rename(filepath.Join(root, "solutions/1"), filepath.Join(root, "solutions/2")); err != nil {
		t.Fatal(err)
	}
	expect("solutions/1", "solutions/1/main.go", "solutions/2", "solutions/2/main.go")
}
