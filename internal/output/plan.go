package output

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// listName is the file in public/ that lists what pulgo owns there, a path a line.
const listName = ".pulgo-files"

// A plan is what a build is about to do to public/.
type plan struct {
	dir   string // public/, with symbolic links resolved
	files []*file
	owned map[string]bool // by the list that the last build left
	stale []string        // owned, and no longer part of the site
	// staleByFold has the stale names by their lower case.
	staleByFold map[string]string
	faults      diag.List

	crossing sync.Mutex
}

type file struct {
	name    string
	index   int
	content func() ([]byte, error)
	changed bool
}

func (p *plan) disk(name string) string { return filepath.Join(p.dir, filepath.FromSlash(name)) }

// Storable reports whether a slash-separated path may be that of a file in public/.
func Storable(name string) bool {
	return fs.ValidPath(name) && name != "." && filepath.IsLocal(name) && !strings.ContainsAny(name, "\\\n\r\x00") &&
		!slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(part string) bool {
			bare := strings.TrimRight(part, ". ") // as Windows reads it
			return bare == "" || bare == ".git" || strings.HasPrefix(part, ".pulgo") || len(part) > 255
		})
}

// survey looks at public/, and reports what keeps pulgo from writing there.
func survey(root *source.File, files Files) *plan {
	p := &plan{dir: filepath.Join(root.Disk(), Folder), owned: map[string]bool{}, staleByFold: map[string]string{}}
	if p.resolve(root); p.faults != nil {
		return p
	}
	list, _ := os.ReadFile(p.disk(listName)) // without it, pulgo owns nothing
	for name := range strings.SplitSeq(strings.ReplaceAll(string(list), "\r", ""), "\n") {
		if Storable(name) && !p.owned[name] {
			if p.owned[name] = true; files[name] == nil {
				p.stale, p.staleByFold[strings.ToLower(name)] = append(p.stale, name), name
			}
		}
	}
	for i, name := range slices.Sorted(maps.Keys(files)) {
		p.files = append(p.files, &file{name: name, index: i, content: files[name]})
	}
	// A folder on the way to a file must be a real one, or else not be there.
	written := map[string]bool{}
	for _, names := range [][]string{p.stale, slices.Collect(maps.Keys(files))} {
		for _, name := range names {
			for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
				written[dir] = files[name] != nil
			}
		}
	}
	for dir, needed := range written {
		if info, err := os.Lstat(p.disk(dir)); err == nil && !info.IsDir() && (!info.Mode().IsRegular() || needed && !p.owned[dir]) {
			p.faults.Add(inTheWay(dir, info))
		}
	}
	return p
}

// resolve follows public/ if it is a symbolic link, and makes sure that it and the sources lie apart.
func (p *plan) resolve(root *source.File) {
	at := diag.Pos{File: Folder, Line: 1}
	public := root.Find(Folder)
	if public == nil {
		return
	}
	if !public.IsDir {
		p.faults.Errorf("", at, "this is not a folder, so pulgo can't write the site there; move or remove it")
		return
	}
	p.dir = public.Disk()
	overlaps := source.Within(p.dir, root.Disk())
	for _, name := range []string{"content", "solutions", "static", "templates", ".pulgo"} {
		if f := root.Find(name); f != nil {
			overlaps = overlaps || source.Within(p.dir, f.Disk()) || source.Within(f.Disk(), p.dir)
		}
	}
	if overlaps {
		p.faults.Errorf("", at, "by a symbolic link, this folder and the blog's sources overlap, and pulgo won't write over them; make it a folder of its own")
	}
}

// respelt reports whether what stands at a file's place is a stale file whose name differs only in
// letter case, as after a rename on macOS or Windows. It is about to be removed, whatever it holds.
func (p *plan) respelt(name string, info fs.FileInfo) bool {
	old, ok := p.staleByFold[strings.ToLower(name)]
	if !ok {
		return false
	}
	oldInfo, err := os.Lstat(p.disk(old))
	return err == nil && os.SameFile(info, oldInfo)
}

// replaceable reports whether what stands at a file's place is pulgo's: its
// own file, or a folder of only its own files, which are about to be removed.
func (p *plan) replaceable(name string, info fs.FileInfo) bool {
	if !info.IsDir() {
		return p.owned[name] && info.Mode().IsRegular()
	}
	own := slices.ContainsFunc(p.stale, func(stale string) bool { return strings.HasPrefix(stale, name+"/") })
	err := fs.WalkDir(os.DirFS(p.dir), name, func(name string, d fs.DirEntry, err error) error {
		own = own && err == nil && (d.IsDir() || p.owned[name])
		return err
	})
	return own && err == nil
}

func inTheWay(name string, info fs.FileInfo) diag.Diagnostic {
	message := "pulgo did not write this, and needs its place; move or remove it"
	if !info.Mode().IsRegular() && !info.IsDir() {
		message = "this is a symbolic link, and pulgo won't write through it; remove it"
	}
	return diag.Diagnostic{Severity: diag.Error, Pos: diag.Pos{File: Folder + "/" + name, Line: 1}, Message: message}
}

func (p *plan) writeList(names []string, staged string) error {
	data := []byte(strings.Join(slices.Sorted(slices.Values(names)), "\n") + "\n")
	if holds(p.disk(listName), data) {
		return nil
	}
	if err := os.WriteFile(staged, data, 0o666); err != nil {
		return err
	}
	return p.move(staged, listName)
}
