package old

import (
	"io"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A Tree is the files of a folder or a zip.
type Tree struct {
	Name   string  // of the folder or the zip
	Files  []*File // by path
	byPath map[string]*File
}

// A File is one of a tree.
type File struct {
	Path    string // from the tree's top, with slashes and composed letters
	Changed time.Time
	Open    func() (io.ReadCloser, error)
}

// NewTree returns the tree of some files.
func NewTree(name string, list []*File) *Tree {
	t := &Tree{Name: name, Files: list, byPath: map[string]*File{}}
	slices.SortFunc(list, func(a, b *File) int { return files.CompareNames(a.Path, b.Path) })
	for _, f := range list {
		t.byPath[f.Path] = f
	}
	return t
}

// Find returns the file at the first of some paths that has one, or nil.
func (t *Tree) Find(paths ...string) *File {
	for _, each := range paths {
		if f := t.byPath[path.Clean(each)]; f != nil {
			return f
		}
	}
	return nil
}

// Under returns the files below a folder.
func (t *Tree) Under(dir string) (under []*File) {
	for _, f := range t.Files {
		if files.Path(f.Path).Under(files.Path(dir)) {
			under = append(under, f)
		}
	}
	return under
}

// Folders returns a tree for each folder at the top that is not hidden.
func (t *Tree) Folders() (folders []*Tree) {
	inside := map[string][]*File{}
	var names []string
	for _, f := range t.Files {
		name, rest, isInFolder := strings.Cut(f.Path, "/")
		if !isInFolder || strings.HasPrefix(name, ".") {
			continue
		}
		if inside[name] == nil {
			names = append(names, name)
		}
		inside[name] = append(inside[name], &File{rest, f.Changed, f.Open})
	}
	for _, name := range names {
		folders = append(folders, NewTree(name, inside[name]))
	}
	return folders
}

// IsHidden reports whether the file's name, or that of a folder above it, starts with a dot.
func (f *File) IsHidden() bool { return strings.Contains("/"+f.Path, "/.") }

// Stem returns the file's name less its extension.
func (f *File) Stem() string { return strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path)) }

// Text returns the file's text; see [files.Decode].
func (f *File) Text() (string, error) {
	const most = 32 << 20
	r, err := f.Open()
	if err != nil {
		return "", err
	}
	defer r.Close() //nolint:errcheck // only read
	data, err := io.ReadAll(io.LimitReader(r, most+1))
	if err != nil {
		return "", err
	}
	if len(data) > most {
		return "", diag.Msgf("it has more than %d MB", most>>20)
	}
	return files.Decode(string(data))
}

// SafeName returns a text as a name that every system allows for a file, with room for an extension.
func SafeName(text string) string {
	const longest = 120
	partsWords := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '+' }
	name := strings.Join(strings.FieldsFunc(text, partsWords), "-")
	for len(name) > longest {
		_, size := utf8.DecodeLastRuneInString(name)
		name = name[:len(name)-size]
	}
	return strings.TrimSuffix(name, "-")
}

var targetEscapes = strings.NewReplacer("%", "%25", " ", "%20", "#", "%23", "?", "%3F",
	"(", "%28", ")", "%29", "<", "%3C", ">", "%3E",
	`"`, "%22", "&", "%26", "|", "%7C", ":", "%3A")

// LinkTo returns the target of a link from one file to another, where both paths start at the same folder.
func LinkTo(from, to string) string {
	up := ""
	for dir := path.Dir(from); ; dir = path.Dir(dir) {
		if rest, isUnder := files.Path(to).From(files.Path(dir)); isUnder {
			return targetEscapes.Replace(up + rest)
		}
		up += "../"
	}
}
