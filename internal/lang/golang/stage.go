package golang

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	gomodule "golang.org/x/mod/module"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

var (
	//go:embed call/call.go
	callerSource string
	//go:embed call/nodes.go
	nodesSource string
)

// A stage is a copy of a module, in which several of its programs are compiled by one call of the go tool.
//
//	0/                 the module
//	0/p1f3a…/          a program
//	0/internal/queue/  a package that it imports
//	1/                 the module of the first replace line that names a folder
type stage struct {
	workspace lang.Workspace
	tools     *lang.Toolchain
	module    module
	locals    []localModule
	root      string
	unwritten map[string]string // texts not yet written, by their paths from root
	copies    *lang.Copies
	originals map[string]*files.File // the author's Go files, by the paths of their copies
	callers   []string               // the paths of the sources that were added to call a function
}

// ownModule is the folder of the stage that holds the programs' module.
const ownModule = "0"

func newStage(w lang.Workspace, tools *lang.Toolchain, m module) (*stage, error) {
	root, err := w.NewFolder()
	if err != nil {
		return nil, err
	}
	s := &stage{workspace: w, tools: tools, module: m, locals: m.locals(w.View()), root: root, unwritten: map[string]string{}}
	s.originals = map[string]*files.File{}
	s.copies = lang.NewCopies(s.disk(ownModule))
	for _, f := range slices.Concat(m.setup(), s.replacementsSetup()) {
		s.unwritten[s.place(f.Path)] = lang.TextOf(f.Content)
	}
	s.unwritten[ownModule+"/go.mod"] = s.goMod()
	return s, nil
}

// replacementsSetup returns the go.mod of each module that is taken from a folder.
func (s *stage) replacementsSetup() []*files.File {
	var found []*files.File
	for _, local := range s.locals[1:] {
		if f := s.workspace.View().Find(local.folder.Join("go.mod")); f != nil {
			found = append(found, f)
		}
	}
	return found
}

// goMod returns the module's go.mod, with each replacement pointed at its copy.
func (s *stage) goMod() string {
	if s.module.file == nil {
		return fmt.Sprintf("module %s\n\ngo %s\n", s.module.path, lang.VersionNumber.FindString(s.tools.Version))
	}
	text := lang.TextOf(s.module.file.Content)
	if len(s.module.replaced) == 0 {
		return text
	}
	parsed, _ := modfile.Parse("go.mod", []byte(text), nil) // it has been parsed before
	for i, replace := range s.module.replaced {
		_ = parsed.AddReplace(replace.Old.Path, replace.Old.Version, "../"+s.place(s.locals[i+1].folder), "") // it can't fail
	}
	return string(modfile.Format(parsed.Syntax))
}

// place returns where in the stage a file or folder of the author's belongs: in the innermost module that holds it.
func (s *stage) place(original files.Path) (place string) {
	longest := -1
	for i, local := range s.locals {
		rel, inside := original.From(local.folder)
		if inside && len(local.folder) > longest {
			longest = len(local.folder)
			place = path.Join(fmt.Sprint(i), rel)
		}
	}
	return place
}

func (s *stage) disk(place string) string { return filepath.Join(s.root, filepath.FromSlash(place)) }

// addSource adds a Go file to a folder of the stage, under a made-up name such as f00002a1b2c3d4.go.
// The go tool refuses some names that authors use, and skips others, such as _old.go and a_windows.go.
func (s *stage) addSource(folder string, f *files.File, text string) {
	// The number keeps the files' order, which is the order of their init functions. The hash tells whose copy it is.
	siblings, _ := f.Parent.Files()
	number, _ := slices.BinarySearchFunc(siblings, f, func(a, b *files.File) int { return files.CompareNames(a.Name, b.Name) })
	name := fmt.Sprintf("f%05d%.4x", number, sha256.Sum256([]byte(f.Path)))
	if isTest(f) {
		name += "_test"
	}
	place := path.Join(folder, name+".go")
	s.unwritten[place] = text
	s.originals[place] = f
	s.copies.AddRenamed(s.disk(place), f.Path)
}

// addShared adds a file of an imported package: a source, or one that it embeds.
func (s *stage) addShared(f *files.File, isSource bool, variant *lang.Variant) {
	switch {
	case isSource && f.Ext() == ".go":
		s.addSource(s.place(f.Parent.Path), f, variant.TextOf(f))
	case isSource: // assembly, whose name says which machine it is for
		s.unwritten[s.place(f.Path)] = lang.TextOf(f.Content)
	default:
		s.unwritten[s.place(f.Path)], _ = f.Data() // the judge has reported an input that can't be read
	}
}

// addProgram adds a build and its inputs, and returns the folder of its package.
func (s *stage) addProgram(b *lang.Build, withTests bool) string {
	folder := s.folderFor(b)
	own := b.Files
	if withTests {
		own = slices.Concat(own, b.Tests)
	}
	for _, f := range own {
		s.addSource(folder, f, asCompiled(b.Program, f, b.Variant.TextOf(f)))
	}
	for _, f := range b.Inputs.Included {
		if f.Name != "go.mod" { // those are on the stage from the start
			s.addShared(f, true, b.Variant)
		}
	}
	for _, f := range b.Inputs.Data {
		s.addShared(f, false, nil)
		s.addEmbedded(b.Program, folder, f)
	}
	if b.Function != nil {
		s.addCaller(folder, b.Program)
	}
	if b.Variant != nil {
		for name, text := range b.Variant.Added {
			s.unwritten[path.Join(ownModule, name)] = text
		}
	}
	return folder
}

func (s *stage) importPath(folder string) string {
	return s.module.path + strings.TrimPrefix(folder, ownModule)
}

// addEmbedded adds a file that lies in or below a program's own folder to the program's copy.
func (s *stage) addEmbedded(p *lang.Program, folder string, f *files.File) {
	if rel, inside := f.Path.From(p.Main.Parent.Path); inside {
		s.unwritten[path.Join(folder, rel)], _ = f.Data()
	}
}

func (s *stage) addCaller(folder string, p *lang.Program) {
	const callerFolder = ownModule + "/pulgo-call"
	const main = "package main\n\nimport pulgoCall %q\n\nfunc main() { pulgoCall.Run(%s, %q, %d) }\n"
	f := p.Function
	s.unwritten[callerFolder+"/call.go"] = callerSource
	s.unwritten[callerFolder+"/nodes.go"] = nodesSource
	s.unwritten[folder+"/call.go"] = fmt.Sprintf(main, s.importPath(callerFolder), f.Name, f.Answer, f.Subject) + missingTypes(p)
	s.callers = append(s.callers, folder+"/call.go")
}

// folderFor returns the folder for a build's package.
func (s *stage) folderFor(b *lang.Build) string {
	original := s.place(b.Main.Parent.Path)
	if b.Library && isImportable(s.importPath(original)) {
		return original // its tests may import it by its own path
	}
	// Only what lies beside a folder named internal may import from it, so the copy goes beside the deepest.
	parent := ownModule
	for above := b.Main.Parent; above != s.module.dir; above = above.Parent {
		if above.Find("internal") != nil && isImportable(s.importPath(s.place(above.Path))) {
			parent = s.place(above.Path)
			break
		}
	}
	return fmt.Sprintf("%s/p%.8x", parent, sha256.Sum256([]byte(b.Main.Path)))
}

func isImportable(importPath string) bool { return gomodule.CheckImportPath(importPath) == nil }

// asCompiled returns text, which is a file of the program or made from one, as
// the compiler gets it. Only two things change, and no line moves: a function's file joins
// package main, with the imports that it lacks; and a file that the go tool would skip is not skipped.
func asCompiled(p *lang.Program, f *files.File, text string) string {
	o := outlineOf(f)
	if o.excluded {
		text = withoutConstraints(text)
	}
	switch {
	case p.Function == nil:
		return text
	case o.pkg == "":
		return "package main" + missingImports(p, f) + "; " + text
	}
	return text[:o.pkgAt] + "main" + missingImports(p, f) + text[o.pkgAt+len(o.pkg):]
}

// blankConstraints keeps each line's length, so that offsets in the text still hold.
var blankConstraints = strings.NewReplacer("//go:build", "//        ", "// +build", "//       ")

func withoutConstraints(text string) string {
	lines := strings.SplitAfter(text, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "package") {
			break
		}
		lines[i] = blankConstraints.Replace(line)
	}
	return strings.Join(lines, "")
}

// runGo writes what has been added, and runs the go tool in the module.
func (s *stage) runGo(env []string, args ...string) (lang.ToolOutput, error) {
	if err := lang.WriteFiles(s.root, s.unwritten); err != nil {
		return lang.ToolOutput{}, err
	}
	if len(s.unwritten) > 0 { // once all is written, several calls may run at once
		s.unwritten = map[string]string{}
	}
	command := append([]string{s.tools.Paths["go"]}, args...)
	return s.workspace.RunTool(s.disk(ownModule), slices.Concat(s.tools.Env, env), command...)
}

// argumentFor returns a folder of the stage as the go tool takes it.
func argumentFor(folder string) string { return "." + strings.TrimPrefix(folder, ownModule) }
