// Package filestest makes small blogs on disk for tests.
package filestest

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// Files holds the text of each file, by its slash-separated path.
type Files = map[string]string

// Blog writes files into a new folder, and opens it.
func Blog(tb testing.TB, files Files) *files.File {
	tb.Helper()
	dir := tb.TempDir()
	Write(tb, dir, files)
	return Open(tb, dir)
}

// Open opens a folder, as it is now.
func Open(tb testing.TB, dir string) *files.File {
	tb.Helper()
	root, err := files.Open(dir)
	if err != nil {
		tb.Fatal(err)
	}
	return root
}

// Write writes files below dir.
func Write(tb testing.TB, dir string, files Files) {
	tb.Helper()
	for name, text := range files {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			tb.Fatal(err)
		}
	}
}

// Symlink makes a symbolic link, or skips the test: Windows asks for a privilege, and Wine 8 only pretends.
func Symlink(tb testing.TB, target, link string) {
	tb.Helper()
	err := os.Symlink(target, link)
	if err == nil {
		_, err = os.Lstat(link)
	}
	if err != nil {
		tb.Skipf("no symbolic links here: %v", err)
	}
}

// Read returns the ordinary files below dir.
func Read(tb testing.TB, dir string) Files {
	tb.Helper()
	files, disk := Files{}, os.DirFS(dir)
	err := fs.WalkDir(disk, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || !d.Type().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(disk, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return files
}

// WantFault checks that there is one diagnostic, which starts with want; or none, if want is "".
func WantFault(tb testing.TB, faults diag.List, want string) {
	tb.Helper()
	faults = faults.Sorted()
	if want == "" && len(faults) > 0 || want != "" && (len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), want)) {
		tb.Errorf("got the faults %q\nwant %q", []diag.Diagnostic(faults), want)
	}
}
