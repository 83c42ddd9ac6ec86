package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A listing is what a folder held when it was read.
type listing struct {
	files  []*File
	byName map[string]*File
	err    error
	stale  bool
}

// Open returns the root folder of the blog in dir.
func Open(dir string) (*File, error) {
	disk, err := filepath.Abs(dir)
	if err == nil {
		disk, err = filepath.EvalSymlinks(disk)
	}
	if err != nil {
		return nil, err
	}
	return &File{Name: ".", Path: ".", IsDir: true, disk: disk}, nil
}

// Files returns what a folder holds, in the order of [CompareNames], less the
// litter of editors and file managers. A nil File holds nothing.
func (f *File) Files() ([]*File, error) {
	l := f.list()
	return l.files, l.err
}

// Find returns the file at a slash-separated path below f, or nil. Letter case
// counts on every system, so that a blog builds alike on all of them. A path
// through a name that can't be used yields that name; see [File.Err].
func (f *File) Find(rel string) *File {
	for name := range strings.SplitSeq(norm.NFC.String(rel), "/") {
		if f == nil || f.err != nil {
			break
		}
		if name != "" && name != "." {
			f = f.list().byName[name]
		}
	}
	return f
}

// Suggest is [Suggest] for a path below f that leads to nothing.
func (f *File) Suggest(rel string) string {
	for name := range strings.SplitSeq(rel, "/") {
		next := f.Find(name)
		if next == nil {
			var names []string
			for _, file := range f.list().files {
				names = append(names, file.Name)
			}
			return Suggest(name, names)
		}
		f = next
	}
	return ""
}

// Walk calls visit for everything below f, in order, and enters the folders for
// which it returns true. It reports the folders that can't be read.
func (f *File) Walk(visit func(*File) bool) Diagnostics {
	var ds Diagnostics
	files, err := f.Files()
	if f != nil && f.err != nil { // taken for an empty folder, a broken content/ would empty the site
		err = f.err
	}
	if err != nil {
		ds.Add(f.Fault(err))
	}
	for _, file := range files {
		if visit(file) && file.IsDir {
			ds.Add(file.Walk(visit)...)
		}
	}
	return ds
}

// Stem returns the file's name less its extension.
func (f *File) Stem() string { return strings.TrimSuffix(f.Name, path.Ext(f.Name)) }

// Hidden reports whether the file's name starts with a dot.
func (f *File) Hidden() bool { return strings.HasPrefix(f.Name, ".") }

// Forget drops what is remembered of the file or folder at an absolute path,
// which has changed, appeared or gone. A File already handed out keeps its text.
func (f *File) Forget(disk string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listing == nil {
		return
	}
	// Symbolic links give one file several places, so every folder is looked at.
	stale := filepath.Dir(disk) == f.disk
	for _, file := range f.listing.files {
		if file.disk == disk {
			stale = true
		} else if file.IsDir {
			file.Forget(disk)
		}
	}
	if stale {
		keep := slices.DeleteFunc(slices.Clone(f.listing.files), func(file *File) bool {
			return file.disk == disk || file.err != nil
		})
		f.listing = &listing{files: keep, stale: true}
	}
}

func (f *File) list() *listing {
	if f == nil || !f.IsDir {
		return &listing{}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listing != nil && !f.listing.stale {
		return f.listing
	}
	known := map[string]*File{}
	if f.listing != nil {
		for _, file := range f.listing.files {
			known[file.Name] = file
		}
	}
	entries, err := os.ReadDir(f.disk)
	l := &listing{byName: make(map[string]*File, len(entries)), err: withoutPath(err)}
	for _, entry := range entries {
		if IsLitter(entry.Name()) {
			continue
		}
		file := f.child(entry)
		if old := known[file.Name]; old != nil && old.disk == file.disk && old.IsDir == file.IsDir {
			file = old
		}
		if l.byName[file.Name] != nil {
			l.err = fmt.Errorf("holds `%s` twice, once with decomposed letters (as macOS saves them); remove one", file.Name)
			continue
		}
		l.byName[file.Name] = file
		l.files = append(l.files, file)
	}
	slices.SortFunc(l.files, func(a, b *File) int { return CompareNames(a.Name, b.Name) })
	f.listing = l
	return l
}

func (f *File) child(entry fs.DirEntry) *File {
	name := norm.NFC.String(entry.Name())
	file := &File{Name: name, Path: path.Join(f.Path, name), Parent: f, disk: filepath.Join(f.disk, entry.Name())}
	mode := entry.Type()
	if !mode.IsDir() && !mode.IsRegular() {
		mode, file.err = file.follow()
	}
	file.IsDir = file.err == nil && mode.IsDir()
	return file
}

// follow resolves a symbolic link. A link at the top, such as content/ itself,
// may lead anywhere; any other must stay inside the top folder that it is in.
func (f *File) follow() (fs.FileMode, error) {
	target, err := filepath.EvalSymlinks(f.disk)
	if err != nil {
		return 0, errors.New("is a symbolic link that leads nowhere; mend or remove it")
	}
	info, err := os.Stat(target)
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return 0, errors.New("is not an ordinary file; remove it")
	}
	for up := f.Parent; up.Parent != nil; up = up.Parent {
		if target == up.disk {
			return 0, errors.New("is a symbolic link that leads in a circle; remove it")
		}
		if up.Parent.Parent == nil && !Within(up.disk, target) {
			return 0, fmt.Errorf("is a symbolic link that leads out of %s/; put the real file there instead", up.Name)
		}
	}
	f.disk = target
	return info.Mode(), nil
}

// Under reports whether a path from the blog's root is dir or lies below it.
func Under(dir, path string) bool { return dir == "." || strings.HasPrefix(path+"/", dir+"/") }

// Within reports whether the absolute path is dir or lies below it.
func Within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// IsLitter reports whether a name is a swap, backup or lock file of an editor,
// or the bookkeeping of git or of a file manager.
func IsLitter(name string) bool {
	switch name {
	case ".git", ".gitkeep", ".DS_Store", "Thumbs.db", "desktop.ini":
		return true
	}
	switch path.Ext(name) {
	case ".swp", ".swo", ".swx", ".bak", ".orig", ".tmp":
		return true
	}
	return strings.HasSuffix(name, "~") || strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") ||
		strings.HasPrefix(name, "~$") || strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
}
