package output

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// ListFile is the file beside a site that lists what pulgo owns there.
const ListFile = ".pulgo-files"

// List returns the text of a [ListFile]: a path a line.
func List(paths []Path) string {
	var list strings.Builder
	for _, p := range slices.Sorted(slices.Values(paths)) {
		list.WriteString(string(p) + "\n")
	}
	return list.String()
}

// A survey is what public/ holds before a build changes it.
type survey struct {
	dir         string        // public/, with symbolic links resolved
	owned       map[Path]bool // by the list that the last build left
	stale       []Path        // owned, and no longer part of the site
	staleByFold map[Path]Path
}

func (s *survey) disk(p Path) string { return filepath.Join(s.dir, filepath.FromSlash(string(p))) }

// takeSurvey looks at public/, and reports what keeps pulgo from writing a site there.
func takeSurvey(root *files.File, site Files, solutionFolders []files.Path) (*survey, diag.List) {
	dir, faults := findPublic(root, solutionFolders)
	if faults != nil {
		return nil, faults
	}
	s := &survey{dir: dir, owned: map[Path]bool{}, staleByFold: map[Path]Path{}}
	list, _ := files.ReadDisk(s.disk(ListFile)) // without it, pulgo owns nothing
	for line := range strings.Lines(list) {
		p := Path(strings.TrimRight(line, "\r\n"))
		if !p.Storable() || s.owned[p] {
			continue
		}
		s.owned[p] = true
		if site[p] == nil {
			s.stale = append(s.stale, p)
			s.staleByFold[p.Folded()] = p
		}
	}
	return s, s.checkFolders(site)
}

// findPublic follows public/ if it is a symbolic link, and makes sure that it and the sources lie apart.
func findPublic(root *files.File, solutionFolders []files.Path) (dir string, faults diag.List) {
	public := root.Find(Folder)
	if public == nil {
		return filepath.Join(root.Disk(), Folder), nil
	}
	if !public.IsDir {
		faults.Errorf(codeInTheWay, public.At(1), "this is not a folder, so pulgo can't write the site there; move or remove it")
		return "", faults
	}
	dir = public.Disk()
	overlaps := func(name files.Path) bool {
		source := root.Find(name)
		return source != nil && (files.Within(dir, source.Disk()) || files.Within(source.Disk(), dir))
	}
	sources := append([]files.Path{"content", "solutions", "static", "templates", ownFolder}, solutionFolders...)
	if files.Within(dir, root.Disk()) || slices.ContainsFunc(sources, overlaps) {
		faults.Errorf(codeInTheWay, public.At(1), "by a symbolic link, this folder and the blog's sources overlap, "+
			"and pulgo won't write over them; make it a folder of its own")
	}
	return dir, faults
}

// checkFolders reports what stands where a folder must be: on the way to a file that is to be written or removed.
func (s *survey) checkFolders(site Files) (faults diag.List) {
	isNeeded := map[Path]bool{} // false for a folder that has only stale files
	for _, p := range s.stale {
		for dir := p.Dir(); dir != "."; dir = dir.Dir() {
			isNeeded[dir] = false
		}
	}
	for p := range site {
		for dir := p.Dir(); dir != "."; dir = dir.Dir() {
			isNeeded[dir] = true
		}
	}
	for dir, needed := range isNeeded {
		info, err := os.Lstat(s.disk(dir))
		if err != nil || info.IsDir() {
			continue
		}
		isLink := !info.Mode().IsRegular()
		isAuthorsFile := needed && !s.owned[dir]
		if isLink || isAuthorsFile {
			faults.Add(inTheWay(dir, info))
		}
	}
	return faults
}

// isRespelt reports whether what stands at a file's place is a stale file whose name differs only in
// letter case, as after a rename on macOS or Windows. It is about to be removed, whatever it holds.
func (s *survey) isRespelt(p Path, info fs.FileInfo) bool {
	old, ok := s.staleByFold[p.Folded()]
	if !ok {
		return false
	}
	oldInfo, err := os.Lstat(s.disk(old))
	return err == nil && os.SameFile(info, oldInfo)
}

// isReplaceable reports whether what stands at a file's place is pulgo's: its
// own file, or a folder of only its own files, which are about to be removed.
func (s *survey) isReplaceable(p Path, info fs.FileInfo) bool {
	if !info.IsDir() {
		return s.owned[p] && info.Mode().IsRegular()
	}
	holdsStale := slices.ContainsFunc(s.stale, func(stale Path) bool { return strings.HasPrefix(string(stale), string(p)+"/") })
	holdsOthers := false
	err := fs.WalkDir(os.DirFS(s.dir), string(p), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !s.owned[Path(name)] {
			holdsOthers = true
		}
		return err
	})
	return holdsStale && !holdsOthers && err == nil
}

func inTheWay(p Path, info fs.FileInfo) diag.Diagnostic {
	at := diag.Pos{File: Folder + "/" + string(p), Line: 1}
	if !info.Mode().IsRegular() && !info.IsDir() {
		return diag.Errorf(codeInTheWay, at, "this is a symbolic link, and pulgo won't write through it; remove it")
	}
	return diag.Errorf(codeInTheWay, at, "pulgo did not write this, and needs its place; move or remove it")
}
