package theme

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/templates/builtin"
)

// A file is one file of the theme.
type file struct {
	name string // its path below templates/, such as "js/copy.js"
	text string // for an image or the like, its bytes
}

// belongsToTheme is false for the two other things in templates/: what `pulgo new`
// starts files from, and in a clone of pulgo the sources of the built-in theme.
func belongsToTheme(name string) bool {
	return !strings.HasPrefix(name, "new/") && !strings.HasPrefix(name, "builtin/")
}

// readBuiltIn returns the files of the built-in theme. They are in the binary, so reading can't fail.
var readBuiltIn = sync.OnceValue(func() []file {
	var builtIn []file
	_ = fs.WalkDir(builtin.FS, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && belongsToTheme(name) {
			data, _ := builtin.FS.ReadFile(name)
			builtIn = append(builtIn, file{name: name, text: minified(name, string(data))})
		}
		return nil
	})
	return builtIn
})

// readOwn returns the texts of the author's files in dir, by name. dir is nil if the blog has no such folder.
func readOwn(dir *files.File) (map[string]string, diag.List) {
	own := map[string]string{}
	var faults diag.List
	unreadableFolders := dir.Walk(func(f *files.File) bool {
		if f.Hidden() {
			return false
		}
		name, _ := f.Path.From(Folder)
		if f.IsDir || !belongsToTheme(name) {
			return true
		}
		text, err := read(f, name)
		if err != nil {
			faults.Add(f.Fault(err))
		}
		own[name] = text
		return true
	})
	faults.Add(unreadableFolders...)
	return own, faults
}

// read decodes a file of text, however it was saved, and takes any other file as it is.
func read(f *files.File, name string) (string, error) {
	switch path.Ext(name) {
	case ".html", ".css", ".js", ".svg":
		return f.Text()
	}
	return f.Peek()
}

// overlay puts each of the author's files in the place of its built-in namesake.
// Those with new names come last, so that their styles and their {{define}}s win.
func overlay(builtIn []file, own map[string]string) []file {
	var all []file
	added := maps.Clone(own)
	for _, f := range builtIn {
		if text, ok := own[f.name]; ok {
			f.text = text
			delete(added, f.name)
		}
		all = append(all, f)
	}
	for _, name := range slices.Sorted(maps.Keys(added)) {
		all = append(all, file{name: name, text: added[name]})
	}
	return all
}
