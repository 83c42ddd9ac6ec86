package golang

import (
	_ "embed"
	"fmt"
	"go/version"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/lang"
)

// A counting build has a counter before each statement of the author's, and imports
// copies of the library's algorithms that have counters too. Go's own coverage would not do:
// it also counts what fmt calls, sees no assembly, and can't stop a run after so many steps.
//
// The copies' texts and import paths are the same from build to build, so the go tool caches them.

// countFolder is where the stage has package count, and below it the copies of the library.
const countFolder = ownModule + "/pulgo-count"

var (
	//go:embed count/count.go
	countSource string
	//go:embed count/entries.go
	entriesSource string
	//go:embed count/elements.go
	elementsSource string
	//go:embed count/bytealg/bytealg.go
	bytealgSource string
	//go:embed count/abi/abi.go
	abiSource string
)

// countedPackages are copied from the toolchain.
var countedPackages = []string{
	"sort", "slices", "maps", "container/heap", "container/list", "container/ring",
	"strings", "bytes", "index/suffixarray", "internal/stringslite",
}

// standInPackages take the place of internal packages that those import, and that can't be copied.
var standInPackages = map[string]string{"internal/bytealg": bytealgSource, "internal/abi": abiSource}

var toCount = mode{args: toRun.args, binaryName: lang.Executable, counts: true}

func (*language) CompileCounting(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	binaries, err := compile(w, tools, builds, func(*lang.Build) *mode { return &toCount })
	for i := range binaries {
		// Package count relies on the first. The second gives math/rand the same numbers in each run.
		binaries[i].Env = append(binaries[i].Env, "GODEBUG=asyncpreemptoff=1,randautoseed=0")
	}
	return binaries, err
}

// addCounters turns all the programs on the stage into counting ones.
func (s *stage) addCounters() error {
	var imported []string
	packages := s.authorsPackages()
	finder := s.newTypeFinder(packages)
	for _, sources := range packages {
		for _, c := range s.newCounters(sources, finder) {
			c.orderMapLoops()
			c.saveAtEnd()
			if original := s.originals[c.place]; original != nil {
				c.countAuthors(original.Path)
			}
			s.unwritten[c.place] = s.module.withGenerics(c.text())
			imported = append(imported, c.counted...)
		}
	}
	s.unwritten[countFolder+"/count.go"] = countSource
	s.unwritten[countFolder+"/entries.go"] = entriesSource
	s.unwritten[countFolder+"/elements.go"] = elementsSource
	return s.addLibrary(imported, finder)
}

// authorsPackages returns the texts of the author's Go files, and of what calls a function of theirs, by folder and place.
func (s *stage) authorsPackages() map[string]map[string]string {
	packages := map[string]map[string]string{}
	for _, place := range slices.AppendSeq(slices.Clone(s.callers), maps.Keys(s.originals)) {
		folder := path.Dir(place)
		if packages[folder] == nil {
			packages[folder] = map[string]string{}
		}
		packages[folder][place] = s.unwritten[place]
	}
	return packages
}

// withGenerics lets a source of a module from before Go 1.18 call those of package count. Its lines keep their numbers.
func (m module) withGenerics(source string) string {
	if m.file == nil || version.Compare("go"+m.version, "go1.18") >= 0 {
		return source
	}
	return "//go:build go1.21\n\n//line :1:1\n" + withoutConstraints(source)
}

// addLibrary adds counting copies of some packages, and of those that they import.
func (s *stage) addLibrary(queue []string, finder *typeFinder) error {
	// The author's go.mod may name an older language version than the library is written in.
	header := fmt.Sprintf("//go:build %s\n\n", version.Lang("go"+lang.VersionNumber.FindString(s.tools.Version)))
	added := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		importPath := queue[0]
		if added[importPath] {
			continue
		}
		added[importPath] = true
		sources, err := s.librarySources(importPath)
		if err != nil {
			return err
		}
		for _, c := range s.newCounters(sources, finder) {
			c.orderMapLoops()
			c.countLibrary()
			c.linkToOriginal(importPath)
			s.unwritten[c.place] = header + c.text()
			queue = append(queue, c.counted...)
		}
	}
	return nil
}

// librarySources returns the texts of a package of the library, by the places that their copies would have.
func (s *stage) librarySources(importPath string) (map[string]string, error) {
	folder := path.Join(countFolder, importPath)
	if text, isStandIn := standInPackages[importPath]; isStandIn {
		return map[string]string{folder + "/stand-in.go": text}, nil
	}
	sources, err := standardSources(s.tools, importPath)
	return lo.MapKeys(sources, func(_, name string) string { return path.Join(folder, name) }), err
}

// standardSources returns the texts of a package of the standard library, by their names.
func standardSources(tools *lang.Toolchain, importPath string) (map[string]string, error) {
	dir := filepath.Join(tools.Own[0], filepath.FromSlash(importPath))
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	sources := map[string]string{}
	for _, entry := range entries {
		name := entry.Name()
		if filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if !isExcluded(name, string(text)) {
			sources[name] = withoutConstraints(string(text))
		}
	}
	return sources, nil
}

func isCounted(importPath string) bool {
	return slices.Contains(countedPackages, importPath) || standInPackages[importPath] != ""
}
