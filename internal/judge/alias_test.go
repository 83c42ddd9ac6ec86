package judge

import (
	"errors"
	"path/filepath"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
)

// A versionHost answers each question with one error, or with a version.
type versionHost struct {
	lang.Host
	err error
}

func (h versionHost) Ask([]string, ...string) (string, error) { return "Python 3.14.0", h.err }

func TestAnEmptyProgramIsAskedForItsVersion(t *testing.T) {
	dir := t.TempDir()
	filestest.Write(t, dir, filestest.Files{"alias.exe": "", "real.exe": "MZ"})
	answers, refuses := versionHost{}, versionHost{err: errors.New("exit status 9009")}
	if !works(filepath.Join(dir, "alias.exe"), answers) {
		t.Error("an alias that gives its version counts as missing")
	}
	if works(filepath.Join(dir, "alias.exe"), refuses) {
		t.Error("the stand-in for the Store counts as a program")
	}
	if !works(filepath.Join(dir, "real.exe"), refuses) {
		t.Error("a program that has bytes must not need the flag --version")
	}
}
