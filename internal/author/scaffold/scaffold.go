// Package scaffold writes the files with which an author starts: a blog, a
// problem with its draft, a plain post, a case.
//
// It promises to need no network and to lose nothing: it creates files, fills
// empty ones and adds to the end of others, but overwrites no text.
package scaffold

import (
	"cmp"
	"errors"
	"io/fs"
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

// A Verb is a kind of change.
type Verb int

// The kinds of change.
const (
	Created Verb = iota
	Updated
	Kept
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
	err := files.Create(w.disk(path), strings.NewReader(text))
	if errors.Is(err, fs.ErrExist) {
		w.note(Kept, path, nil)
	} else {
		w.note(Created, path, err)
	}
}

// rewrite replaces a file with an edit of its text, in one step. The file
// becomes UTF-8, and keeps its line ends and permissions.
func (w *writer) rewrite(f *files.File, edit func(text string) string) {
	if w.err != nil {
		return
	}
	saved, readErr := f.Peek() // as it is now
	old, decodeErr := files.Decode(saved)
	if err := cmp.Or(readErr, decodeErr); err != nil {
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
	w.note(Updated, f.Path, files.Replace(f.Disk(), text))
}
