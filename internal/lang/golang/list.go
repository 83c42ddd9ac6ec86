package golang

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// List asks `go list` about each program that uses more than its own sources and the standard library.
func (*language) List(w lang.Workspace, tools *lang.Toolchain, programs []*lang.Program) ([]lang.Listing, error) {
	listings := make([]lang.Listing, len(programs))
	standard := standardLibrary{dir: tools.Own[0], version: tools.Version}
	surveys := map[files.Path]*survey{} // by module
	for i, p := range programs {
		m := moduleOf(p.Main.Parent)
		listings[i] = lang.Listing{Inputs: lang.Inputs{Sources: p.Files}, Faults: m.checkVersion(tools)}
		usesOnlyStandard := len(m.replaced) == 0 && standard.isAllThatUses(p)
		if listings[i].Faults != nil || usesOnlyStandard {
			continue
		}
		if surveys[m.dir.Path] == nil {
			s, err := newStage(w, tools, m)
			if err != nil {
				return nil, err
			}
			surveys[m.dir.Path] = &survey{stage: s, offered: map[string]*files.File{}, folders: map[string]*files.File{}}
		}
		surveys[m.dir.Path].add(p, &listings[i])
	}
	for _, s := range surveys {
		if err := s.run(); err != nil {
			return nil, err
		}
	}
	return listings, nil
}

// standardLibrary tells standard packages as the go tool does: by their folders in GOROOT.
type standardLibrary struct{ dir, version string }

// A standardPackage is an import path that one version of the standard library has.
type standardPackage struct {
	standardLibrary
	importPath string
}

// knownStandard holds each standardPackage that has been seen, so that `serve` need not look again at every save.
var knownStandard sync.Map

func (std standardLibrary) isAllThatUses(p *lang.Program) bool {
	return !slices.ContainsFunc(slices.Concat(p.Files, p.Tests), func(f *files.File) bool {
		o := outlineOf(f)
		return o.embeds || slices.ContainsFunc(o.imports, std.lacks)
	})
}

func (std standardLibrary) lacks(importPath string) bool {
	pkg := standardPackage{std, importPath}
	if _, isKnown := knownStandard.Load(pkg); isKnown {
		return false
	}
	entries, _ := os.ReadDir(filepath.Join(std.dir, filepath.FromSlash(importPath)))
	has := slices.ContainsFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) == ".go" })
	if has {
		knownStandard.Store(pkg, true)
	}
	return !has
}

// A survey lists some programs of one module. The stage starts with only the
// programs. Whatever `go list` finds missing is copied in, until it finds nothing more.
type survey struct {
	*stage
	subjects []subject
	packages map[string]*listedPackage // by import path, as last listed
	folders  map[string]*files.File    // the author's folder of each package on the stage, by import path
	offered  map[string]*files.File    // files that a package may embed, by import path and path from its folder
}

// A subject is a program that is being listed.
type subject struct {
	*lang.Program
	folder  string
	listing *lang.Listing
}

// A listedPackage is what `go list` prints of one.
type listedPackage struct {
	ImportPath                                  string
	Standard                                    bool
	Imports, TestImports, XTestImports          []string
	EmbedFiles, TestEmbedFiles, XTestEmbedFiles []string
}

const listedFields = "ImportPath,Standard,Imports,TestImports,XTestImports,EmbedFiles,TestEmbedFiles,XTestEmbedFiles"

func (s *survey) add(p *lang.Program, listing *lang.Listing) {
	folder := s.addProgram(&lang.Build{Program: p}, true)
	s.subjects = append(s.subjects, subject{p, folder, listing})
	s.folders[s.importPath(folder)] = p.Main.Parent
	s.offerEmbeddable(s.importPath(folder), folder, slices.Concat(p.Files, p.Tests))
}

// offerEmbeddable copies all the other files in and below a package's folder, if any of its sources embeds some.
func (s *survey) offerEmbeddable(importPath, place string, sources []*files.File) {
	if !slices.ContainsFunc(sources, embeds) {
		return
	}
	dir := sources[0].Parent
	dir.Walk(func(f *files.File) bool {
		if !f.IsDir && f.Ext() != ".go" && f.Name != "go.mod" {
			rel, _ := f.Path.From(dir.Path)
			s.offered[importPath+"/"+rel] = f
			s.unwritten[place+"/"+rel] = "" // only its name matters here
		}
		return true
	})
}

func embeds(f *files.File) bool { return outlineOf(f).embeds }

func (s *survey) run() error {
	for {
		failure, err := s.list()
		if err != nil {
			return err
		}
		if failure != nil {
			for _, subject := range s.subjects {
				subject.listing.Failure = failure
			}
			return nil
		}
		if !s.copyMissingPackages() {
			break
		}
	}
	for _, subject := range s.subjects {
		s.complete(subject)
	}
	return nil
}

// list calls `go list` on every package that is on the stage.
func (s *survey) list() (*lang.Failure, error) {
	args := []string{"list", "-e", "-deps", "-test", "-json=" + listedFields}
	for _, subject := range s.subjects {
		args = append(args, argumentFor(subject.folder))
	}
	out, err := s.runGo(nil, args...)
	if err != nil {
		return nil, err
	}
	if out.Failed {
		return &lang.Failure{Log: s.copies.InAuthorsTerms(out.Stderr), OfTheTool: true}, nil
	}
	s.packages = map[string]*listedPackage{}
	for decoder := json.NewDecoder(strings.NewReader(out.Stdout)); decoder.More(); {
		var listed listedPackage
		if err := decoder.Decode(&listed); err != nil {
			return nil, diag.Msgf("reading what `go list` printed: %w", err)
		}
		s.packages[listed.ImportPath] = &listed
	}
	return nil, nil
}

// copyMissingPackages copies each of the author's packages that the last listing named, and reports whether there was any.
func (s *survey) copyMissingPackages() (copied bool) {
	for _, importPath := range slices.Sorted(maps.Keys(s.packages)) {
		folder := folderOf(importPath, s.locals)
		if s.packages[importPath].Standard || folder == "" || s.folders[importPath] != nil {
			continue
		}
		dir := s.workspace.View().Find(folder)
		sources := packageSources(dir)
		if len(sources) == 0 {
			continue // the compiler reports it
		}
		s.folders[importPath] = dir
		for _, f := range sources {
			s.addShared(f, true, nil)
		}
		s.offerEmbeddable(importPath, s.place(folder), sources)
		copied = true
	}
	return copied
}

// packageSources returns the files of a folder that the go tool would compile.
func packageSources(dir *files.File) []*files.File {
	inside, _ := dir.Files() // the compiler reports a package that is not there
	return files.Filter(inside, func(f *files.File) bool {
		isGo := f.Ext() == ".go" && !isTest(f) && !outlineOf(f).excluded
		return !f.IsDir && !f.Hidden() && (isGo || f.Ext() == ".s")
	})
}

// complete fills in a program's listing from the packages that it reaches.
func (s *survey) complete(subject subject) {
	listing := subject.listing
	listing.Asked = true
	listing.Included = s.replacementsSetup()
	for _, local := range s.locals[1:] {
		listing.Searches = append(listing.Searches, lang.Search{Folder: local.folder, Pattern: "go.mod"})
	}
	own := s.packages[s.importPath(subject.folder)]
	if own == nil {
		return // the compiler reports why it is no package
	}
	s.addEmbeds(listing, own, slices.Concat(subject.Files, subject.Tests), own.TestEmbedFiles, own.XTestEmbedFiles)
	for _, importPath := range s.importsOf(own) {
		folder := folderOf(importPath, s.locals)
		if folder == "" {
			continue // go.sum fixes its contents
		}
		sources := packageSources(s.folders[importPath])
		listing.Searches = append(listing.Searches, lang.Search{Folder: folder, Pattern: "*"})
		listing.Included = append(listing.Included, s.throughView(sources)...)
		// A file that a build constraint leaves out may come to be compiled, without changing its name.
		listing.Skipped = append(listing.Skipped, s.throughView(excludedSources(s.folders[importPath]))...)
		s.addEmbeds(listing, s.packages[importPath], sources)
	}
}

func excludedSources(dir *files.File) []*files.File {
	inside, _ := dir.Files()
	return files.Filter(inside, func(f *files.File) bool { return !f.IsDir && f.Ext() == ".go" && outlineOf(f).excluded })
}

// throughView finds files again by their paths, so that the view knows of those outside solutions/.
func (s *survey) throughView(list []*files.File) []*files.File {
	var found []*files.File
	for _, f := range list {
		if seen := s.workspace.View().Find(f.Path); seen != nil {
			found = append(found, seen)
		}
	}
	return found
}

// importsOf returns every package outside the standard library that a program or its tests import, directly or not.
func (s *survey) importsOf(own *listedPackage) []string {
	seen := map[string]bool{own.ImportPath: true}
	var found []string
	for queue := slices.Concat(own.Imports, own.TestImports, own.XTestImports); len(queue) > 0; queue = queue[1:] {
		listed := s.packages[queue[0]]
		if listed == nil || listed.Standard || seen[listed.ImportPath] {
			continue
		}
		seen[listed.ImportPath] = true
		found = append(found, listed.ImportPath)
		queue = append(queue, listed.Imports...)
	}
	return found
}

// addEmbeds adds to a listing the files that a package embeds.
func (s *survey) addEmbeds(listing *lang.Listing, listed *listedPackage, sources []*files.File, more ...[]string) {
	if !slices.ContainsFunc(sources, embeds) {
		return
	}
	listing.Searches = append(listing.Searches, lang.Search{Folder: sources[0].Parent.Path, Pattern: "*", Deep: true})
	for _, rel := range slices.Concat(listed.EmbedFiles, slices.Concat(more...)) {
		if f := s.offered[listed.ImportPath+"/"+rel]; f != nil {
			listing.Data = append(listing.Data, s.throughView([]*files.File{f})...)
		}
	}
}
