package python

import (
	_ "embed"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

//go:embed imports.py
var importsScript string

// A question asks imports.py about one source.
type question struct {
	Text   string `json:"text"`
	File   string `json:"file"`
	Folder string `json:"folder"`
}

// A description is its answer.
type description struct {
	Imports []importStatement `json:"imports"`
	Path    []string          `json:"path"` // sys.path after the source's changes; "" stands for what it was before
	// Unfollowed are the lines that change sys.path in a way that only running the program would tell.
	Unfollowed []int `json:"unfollowed"`
}

// A walk follows the imports of one program.
type walk struct {
	program  *lang.Program
	path     searchPath
	roots    []files.Path  // the folders on the path besides the program's own, even those that are not there
	reached  []*files.File // the program's files, and all that they import
	followed int           // how many of those have had their imports followed
	modules  []string      // the top-level ones that were looked for on the path
	packages []files.Path  // the folders in which relative imports were looked for
	faults   diag.List
}

// List has Python's own parser read the programs, then the files that they
// import, and so on until no new file turns up. Each round is one call for all programs.
func (l *language) List(w lang.Workspace, tools *lang.Toolchain, programs []*lang.Program) ([]lang.Listing, error) {
	var walks []*walk
	for _, p := range programs {
		s := &walk{program: p, reached: slices.Clone(p.Files), path: searchPath{nil}}
		s.addFolders(w.View(), append(foldersInVariable(w.View(), tools), ""))
		s.path = slices.Insert(s.path, 0, p.Main.Parent)
		walks = append(walks, s)
	}
	for {
		var questions []question
		for _, s := range walks {
			for _, f := range s.reached[s.followed:] {
				questions = append(questions, question{inUTF8(lang.TextOf(f.Content)), f.Disk(), s.program.Main.Parent.Disk()})
			}
		}
		if questions == nil {
			break
		}
		descriptions, err := l.describe(w, tools, questions)
		if err != nil {
			return nil, err
		}
		for _, s := range walks {
			count := len(s.reached) - s.followed
			s.followRound(w.View(), descriptions[:count])
			descriptions = descriptions[count:]
		}
	}
	named := l.FilesInCommands(w)
	listings := make([]lang.Listing, len(walks))
	for i, s := range walks {
		listings[i] = s.listing()
		listings[i].Data = named
	}
	return listings, nil
}

// foldersInVariable returns the folders in PYTHONPATH. A relative one starts at the blog's root.
func foldersInVariable(view *files.View, tools *lang.Toolchain) []string {
	var folders []string
	for _, typed := range filepath.SplitList(tools.Getenv(pathVariable)) {
		folders = append(folders, view.DiskOf(files.Path(filepath.ToSlash(typed))))
	}
	return folders
}

func (l *language) describe(w lang.Workspace, tools *lang.Toolchain, questions []question) ([]description, error) {
	dir, err := w.NewFolder()
	if err != nil {
		return nil, err
	}
	request, _ := json.Marshal(questions) // it holds only strings
	err = lang.WriteFiles(dir, map[string]string{"imports.py": importsScript, "request.json": string(request)})
	if err != nil {
		return nil, err
	}
	out, err := w.RunTool(dir, tools.Env, tools.Paths[l.parser()], "-I", "-W", "ignore", "imports.py", "request.json")
	if err != nil {
		return nil, err
	}
	var descriptions []description
	if json.Unmarshal([]byte(out.Stdout), &descriptions) != nil || len(descriptions) != len(questions) {
		return nil, diag.Msgf("asking Python what solutions import: %s; it must be Python 3.8 or later",
			ReadCrash(out.Stderr).Reason)
	}
	return descriptions, nil
}

// followRound takes a description of each file that has been reached and not yet followed.
func (s *walk) followRound(view *files.View, descriptions []description) {
	rootsBefore := len(s.roots)
	hasHelpers := len(s.reached) > 1
	for _, d := range descriptions {
		s.follow(view, s.reached[s.followed], d)
		s.followed++
	}
	// A folder that a helper adds also serves the imports that were followed before it, so those are followed again.
	if hasHelpers && len(s.roots) > rootsBefore {
		s.followed = 0
	}
}

// follow adds the files that one source imports.
func (s *walk) follow(view *files.View, source *files.File, d description) {
	s.addFolders(view, d.Path)
	for _, line := range d.Unfollowed {
		s.faults.Warnf(codeUnfollowedPath, source.At(line),
			"pulgo can't tell which folder this adds, and so finds no module there; "+
				"write it outside any function or loop, as in `sys.path.append(str(Path(__file__).parent / \"../lib\"))`")
	}
	for _, statement := range d.Imports {
		if statement.Level > 0 {
			s.packages = append(s.packages, source.Parent.Path.Join(strings.Repeat("../", statement.Level-1)))
		} else {
			s.modules = append(s.modules, statement.topModule())
		}
		for _, f := range s.path.resolve(source, statement) {
			f = view.Find(f.Path) // so that the view knows of a file outside solutions/
			if !slices.Contains(s.reached, f) {
				s.reached = append(s.reached, f)
			}
		}
	}
}

// addFolders puts folders on the search path: those before the "" in front, and the others at the end.
func (s *walk) addFolders(view *files.View, folders []string) {
	var before, after searchPath
	side := &before
	for _, disk := range folders {
		if disk == "" {
			side = &after
			continue
		}
		root := view.PathOf(disk)
		if slices.Contains(s.roots, root) {
			continue
		}
		s.roots = append(s.roots, root)
		if dir := view.Find(root); dir != nil {
			*side = append(*side, dir)
		}
	}
	s.path = slices.Concat(before, s.path, after)
}

func (s *walk) listing() lang.Listing {
	own := len(s.program.Files)
	inputs := lang.Inputs{Sources: s.reached[:own], Included: s.reached[own:], Roots: s.roots}
	listing := lang.Listing{Asked: true, Inputs: inputs, Faults: s.faults}
	everyModuleIn := func(folder files.Path) lang.Search { return lang.Search{Folder: folder, Pattern: "*.py", Deep: true} }
	for _, folder := range slices.Compact(s.packages) {
		listing.Searches = append(listing.Searches, everyModuleIn(folder))
	}
	folders := append([]files.Path{s.program.Main.Parent.Path}, s.roots...)
	for _, module := range slices.Compact(slices.Sorted(slices.Values(s.modules))) {
		for _, folder := range folders {
			asFile := lang.Search{Folder: folder, Pattern: module + ".py"}
			listing.Searches = append(listing.Searches, asFile, everyModuleIn(folder.Join(module)))
		}
	}
	return listing
}
