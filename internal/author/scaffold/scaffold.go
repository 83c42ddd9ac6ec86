// Package scaffold writes the files with which an author starts: a blog, a
// problem with its draft, a plain post, a case.
//
// It promises to need no network and to lose nothing: it creates files, fills
// empty ones and adds to the end of others, but overwrites no text.
package scaffold

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A Change is what happened to one file.
type Change struct {
	Verb Verb
	Path files.Path
}

// A Verb is a kind of change, as the terminal words it.
type Verb string

// The kinds of change.
const (
	Created Verb = "created"
	Updated Verb = "updated"
	Kept    Verb = "kept"
)

// A writer changes files below a folder. After an error it does nothing more.
type writer struct {
	root    string
	changes []Change
	err     error
}

func (w *writer) disk(path files.Path) string {
	return filepath.Join(w.root, filepath.FromSlash(string(path)))
}

// note records what came of a step.
func (w *writer) note(verb Verb, path files.Path, err error) {
	w.err = err
	if err == nil {
		w.changes = append(w.changes, Change{verb, path})
	}
}

// create writes a file unless something has its name.
func (w *writer) create(path files.Path, text string) {
	if w.err != nil {
		return
	}
	err := createFile(w.disk(path), text)
	if errors.Is(err, fs.ErrExist) {
		w.note(Kept, path, nil)
	} else {
		w.note(Created, path, err)
	}
}

func createFile(disk, text string) error {
	if err := os.MkdirAll(filepath.Dir(disk), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(disk, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(disk) // half a file would be kept the next time
	}
	return err
}

// rewrite replaces a file with an edit of its text, in one step. The file
// becomes UTF-8, and keeps its line ends and permissions.
func (w *writer) rewrite(f *files.File, edit func(text string) string) {
	if w.err != nil {
		return
	}
	saved, old, err := readAfresh(f)
	if err != nil {
		w.err = diag.Msgf("%s: %w", f.Path, err)
		return
	}
	text := edit(old)
	if text == old {
		w.note(Kept, f.Path, nil)
		return
	}
	if strings.Contains(saved, "\r") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	r := replacement{disk: f.Disk()}
	err = r.stage(text)
	if err == nil {
		err = r.commit()
	}
	w.note(Updated, f.Path, err)
}

// readAfresh returns a file as it is saved now, and its text.
func readAfresh(f *files.File) (saved, text string, err error) {
	saved, err = f.Peek()
	if err != nil {
		return "", "", err
	}
	text, err = files.Decode(saved)
	return saved, text, err
}

// A replacement is a file's new content, which waits beside it until all of it is safely on disk.
type replacement struct{ disk string }

func (r replacement) temp() string { return r.disk + ".pulgo.tmp" }

// stage writes the new content, with the permissions of the file if that is there. If it fails, it leaves nothing.
func (r replacement) stage(text string) error {
	if err := os.MkdirAll(filepath.Dir(r.disk), 0o777); err != nil {
		return err
	}
	err := files.WriteDisk(r.temp(), text, 0o666)
	if old, missing := os.Stat(r.disk); err == nil && missing == nil {
		err = os.Chmod(r.temp(), old.Mode())
	}
	if err != nil {
		r.abandon()
	}
	return err
}

func (r replacement) commit() error {
	err := os.Rename(r.temp(), r.disk)
	if err != nil {
		r.abandon()
	}
	return err
}

func (r replacement) abandon() { _ = os.Remove(r.temp()) }
