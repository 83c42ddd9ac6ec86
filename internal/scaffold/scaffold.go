// Package scaffold writes the files with which an author starts: a blog, a
// problem with its draft, a case.
//
// It promises to need no network and to lose nothing: it creates files, fills
// empty ones and adds to the end of others, but overwrites no text.
package scaffold

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	source "example.com/pulgo.git/internal/files"
)

// A Change is what happened to one file.
type Change struct {
	Verb string // "created", "updated" or "kept"
	Path string // from the blog's root
}

// A writer changes files below a folder. After an error it does nothing more.
type writer struct {
	root    string
	changes []Change
	err     error
}

func (w *writer) disk(name string) string { return filepath.Join(w.root, filepath.FromSlash(name)) }

// create writes a file unless something has its name.
func (w *writer) create(name, text string) {
	if w.err == nil {
		w.err = os.MkdirAll(filepath.Dir(w.disk(name)), 0o777)
	}
	if w.err != nil {
		return
	}
	f, err := os.OpenFile(w.disk(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		w.changes = append(w.changes, Change{"kept", name})
		return
	}
	if w.err = err; err != nil {
		return
	}
	_, err = f.WriteString(text)
	if w.err = errors.Join(err, f.Close()); w.err != nil {
		_ = os.Remove(f.Name()) // half a file would be kept the next time
		return
	}
	w.changes = append(w.changes, Change{"created", name})
}

// rewrite replaces a file with an edit of its text, in one step. The file
// becomes UTF-8, and keeps its line ends and permissions.
func (w *writer) rewrite(f *source.File, edit func(text string) string) {
	if w.err != nil {
		return
	}
	data, err := f.Bytes()
	old, undecodable := source.Decode(string(data))
	if err = cmp.Or(err, undecodable); err != nil {
		w.err = fmt.Errorf("%s: %w", f.Path, err)
		return
	}
	text := edit(old)
	if text == old {
		w.changes = append(w.changes, Change{"kept", f.Path})
		return
	}
	if bytes.ContainsRune(data, '\r') {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	temp := f.Disk() + ".pulgo.tmp"
	info, err := os.Stat(f.Disk())
	if w.err = err; err == nil {
		w.err = cmp.Or(os.WriteFile(temp, []byte(text), info.Mode()), os.Chmod(temp, info.Mode()))
	}
	if w.err == nil {
		w.err = os.Rename(temp, f.Disk())
	}
	if w.err != nil {
		_ = os.Remove(temp)
		return
	}
	w.changes = append(w.changes, Change{"updated", f.Path})
}
