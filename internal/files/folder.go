// Package files reads what an author saved.
//
// Every file of a blog is read through a [File], once, and comes out as UTF-8
// with "\n" line ends however it was saved. A File remembers what it has read
// until [File.Forget] is told that the file has changed.
package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
)

// A File is a file or folder, in its place in the blog. It is safe for concurrent use.
type File struct {
	*Content
	Parent *File // nil for the root
	IsDir  bool

	mu      sync.Mutex
	listing *listing // nil until a folder is read, and again once it has changed
	// unchanged holds the files of an earlier listing that need not be read again, by name.
	unchanged map[string]*File
}

// A listing is what a folder held when it was read.
type listing struct {
	files  []*File
	byName map[string]*File
	names  func() *suggest.Index
	err    error

	byPlainName func() map[string]*File // nil for a name that several files share
}

// Open returns the root folder of the blog in dir.
func Open(dir string) (*File, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	disk, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return nil, err
	}
	return &File{Content: &Content{Name: ".", Path: ".", disk: disk}, IsDir: true}, nil
}

// Files returns what a folder holds, in the order of [CompareNames], less the
// litter of editors and file managers. A nil File holds nothing.
func (f *File) Files() ([]*File, error) {
	l := f.list()
	return l.files, l.err
}

// Find returns the file at a slash-separated path below f, or nil. Letter case
// counts on every system, so that a blog builds alike on all of them. A path
// through a name that can't be used yields that name; see [Content.Err].
func (f *File) Find(rel Path) *File {
	for name := range strings.SplitSeq(norm.NFC.String(string(rel)), "/") {
		if f == nil || f.err != nil {
			break
		}
		if name != "" && name != "." {
			f = f.list().byName[name]
		}
	}
	return f
}

// Respell returns a path below f as its files spell it. An author types a plain space for the
// U+2005 that BaekjoonHub puts into names, and may type a plain sign for a full-width one.
func (f *File) Respell(typed Path) Path {
	names := strings.Split(string(typed), "/")
	for i, name := range names {
		next := f.Find(Path(name))
		if next == nil {
			next = f.list().byPlainName()[norm.NFKC.String(name)]
		}
		if next == nil {
			break
		}
		if next != f {
			names[i] = next.Name
		}
		f = next
	}
	return Path(strings.Join(names, "/"))
}

// Suggest is [suggest.Nearest] for a path below f that leads to nothing.
func (f *File) Suggest(rel Path) diag.Message {
	for name := range strings.SplitSeq(string(rel), "/") {
		next := f.Find(Path(name))
		if next == nil {
			return f.list().names().Nearest(name)
		}
		f = next
	}
	return nil
}

// Walk calls visit for everything below f, in order, and enters the folders for
// which it returns true. It reports the folders that can't be read.
func (f *File) Walk(visit func(*File) bool) diag.List {
	if f == nil {
		return nil
	}
	var faults diag.List
	inside, err := f.Files()
	if f.err != nil { // taken for an empty folder, a broken content/ would empty the site
		err = f.err
	}
	if err != nil {
		faults.Add(f.Fault(err))
	}
	for _, file := range inside {
		if visit(file) && file.IsDir {
			faults.Add(file.Walk(visit)...)
		}
	}
	return faults
}

// Forget drops what is remembered of the file or folder at an absolute path,
// which has changed, appeared or gone. A File already handed out keeps its text.
func (f *File) Forget(disk string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	changed := filepath.Dir(disk) == f.disk
	// Symbolic links give one file several places, so every folder is looked at.
	for name, file := range f.unchanged {
		// What has appeared may be the target of a link that led nowhere.
		if file.disk == disk || file.err != nil {
			delete(f.unchanged, name)
			changed = true
		} else if file.IsDir {
			file.Forget(disk)
		}
	}
	if changed {
		f.listing = nil
	}
}

func (f *File) list() *listing {
	if f == nil || !f.IsDir {
		return newListing(nil)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listing == nil {
		f.listing = f.read()
		f.unchanged = make(map[string]*File, len(f.listing.files))
		for _, file := range f.listing.files {
			f.unchanged[file.Name] = file
		}
	}
	return f.listing
}

func newListing(err error) *listing {
	l := &listing{err: err}
	l.names = sync.OnceValue(func() *suggest.Index {
		names := make([]string, len(l.files))
		for i, file := range l.files {
			names[i] = file.Name
		}
		return suggest.NewIndex(names)
	})
	l.byPlainName = sync.OnceValue(func() map[string]*File {
		byName := map[string]*File{}
		for _, file := range l.files {
			name := norm.NFKC.String(file.Name)
			if _, isShared := byName[name]; isShared {
				file = nil
			}
			byName[name] = file
		}
		return byName
	})
	return l
}

// read lists the folder from disk.
func (f *File) read() *listing {
	entries, err := os.ReadDir(f.disk)
	l := newListing(withoutPath(err))
	l.byName = make(map[string]*File, len(entries))
	for _, entry := range entries {
		if IsLitter(entry.Name()) {
			continue
		}
		file := f.child(entry)
		old := f.unchanged[file.Name]
		if old != nil && old.disk == file.disk && old.IsDir == file.IsDir {
			file = old
		}
		if l.byName[file.Name] != nil {
			l.err = diag.Msgf("this folder holds `%s` twice, once with decomposed letters (as macOS saves them); remove one",
				file.Name)
			continue
		}
		l.byName[file.Name] = file
		l.files = append(l.files, file)
	}
	slices.SortFunc(l.files, func(a, b *File) int { return CompareNames(a.Name, b.Name) })
	return l
}

func (f *File) child(entry fs.DirEntry) *File {
	name := norm.NFC.String(entry.Name())
	content := &Content{Name: name, Path: f.Path.Join(name), nameOnDisk: entry.Name(), disk: filepath.Join(f.disk, entry.Name())}
	file := &File{Content: content, Parent: f}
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
		return 0, diag.Msgf("this is a symbolic link that leads nowhere; mend or remove it")
	}
	info, err := os.Stat(target)
	isOrdinary := err == nil && (info.IsDir() || info.Mode().IsRegular())
	if !isOrdinary {
		return 0, diag.Msgf("this is not an ordinary file; remove it")
	}
	for above := f.Parent; above.Parent != nil; above = above.Parent {
		if target == above.disk {
			return 0, diag.Msgf("this is a symbolic link that leads in a circle; remove it")
		}
		isTopFolder := above.Parent.Parent == nil
		if isTopFolder && !Within(above.disk, target) {
			return 0, diag.Msgf("this is a symbolic link that leads out of %s/; put the real file there instead", above.Name)
		}
	}
	f.disk = target
	return info.Mode(), nil
}

// Filter returns the files, or other things, for which keep is true; nil if there are none.
func Filter[T any](list []T, keep func(T) bool) (kept []T) {
	for _, each := range list {
		if keep(each) {
			kept = append(kept, each)
		}
	}
	return kept
}
