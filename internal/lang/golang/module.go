package golang

import (
	"errors"
	"go/version"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A module is the Go module that a program belongs to.
type module struct {
	dir  *files.File
	file *files.File // its go.mod; nil if it has none, and so gets the toolchain's language version
	*goMod
}

// goMod is what a go.mod says.
type goMod struct {
	path      string // the prefix of the module's import paths
	version   string // in the go line
	versionAt diag.Pos
	replaced  []*modfile.Replace // the modules that it takes from folders
	faults    diag.List
}

// moduleOf returns the module of the nearest go.mod at or above dir, in the blog.
// Where there is none, the blog's top folder is a module of its own name.
func moduleOf(dir *files.File) module {
	top := dir
	for above := dir; above.Parent != nil; above = above.Parent {
		if above.Find("go.mod") != nil {
			return moduleAt(above)
		}
		top = above
	}
	// A go.mod at the root may be there for something else, such as a Hugo theme.
	if top.Parent.Find("go.mod") != nil && !importsFrom(dir, top.Name) {
		return moduleAt(top.Parent)
	}
	if !isImportable(top.Name) { // as 백준 is not
		return module{dir: top, goMod: &goMod{path: "solutions"}}
	}
	return module{dir: top, goMod: &goMod{path: top.Name}}
}

func moduleAt(dir *files.File) module {
	file := dir.Find("go.mod")
	return module{dir, file, goMods.Of(file.Content)}
}

// importsFrom reports whether a Go file in a folder imports a package of the module with this path.
func importsFrom(dir *files.File, modulePath string) bool {
	isInModule := func(importPath string) bool { return strings.HasPrefix(importPath, modulePath+"/") }
	inside, _ := dir.Files() // the walk through solutions/ reports a folder that can't be read
	return slices.ContainsFunc(inside, func(f *files.File) bool {
		return !f.IsDir && f.Ext() == ".go" && slices.ContainsFunc(outlineOf(f).imports, isInModule)
	})
}

var goMods = files.NewMemo(func(source *files.Content) *goMod {
	m := &goMod{}
	text, err := source.Text()
	if err != nil {
		m.faults.Add(source.Fault(err))
		return m
	}
	parsed, err := modfile.Parse("go.mod", []byte(text), nil)
	if list, ok := errors.AsType[modfile.ErrorList](err); ok {
		for _, e := range list {
			m.faults.Errorf(codeBadGoMod, source.At(max(1, e.Pos.Line)), "%v", e.Err)
		}
		return m
	}
	if err != nil || parsed.Module == nil {
		m.faults.Errorf(codeBadGoMod, source.At(1), "go.mod needs a line that names the module, such as `module solutions`")
		return m
	}
	m.path = parsed.Module.Mod.Path
	if parsed.Go != nil {
		m.version = parsed.Go.Version
		m.versionAt = source.At(parsed.Go.Syntax.Start.Line)
	}
	for _, replace := range parsed.Replace {
		if modfile.IsDirectoryPath(replace.New.Path) {
			m.replaced = append(m.replaced, replace)
		}
	}
	return m
})

// setup returns the module's go.mod and go.sum, where it has them.
func (m module) setup() []*files.File {
	if m.file == nil {
		return nil
	}
	if sum := m.dir.Find("go.sum"); sum != nil {
		return []*files.File{m.file, sum}
	}
	return []*files.File{m.file}
}

// checkVersion reports a go line that is newer than the toolchain.
func (m module) checkVersion(tools *lang.Toolchain) diag.List {
	if !version.IsValid(tools.Version) || version.Compare("go"+m.version, tools.Version) <= 0 {
		return nil
	}
	return diag.List{diag.Errorf(codeBadGoMod, m.versionAt,
		"this asks for Go %s, but the toolchain is %s; lower this line, or install a newer Go", m.version, tools.Label)}
}

// A localModule is one whose files the author has: the program's own, or one that it takes from a folder.
type localModule struct {
	path   string // the prefix of its import paths
	folder files.Path
}

// locals returns the module itself, and then one for each of its replacements.
func (m module) locals(view *files.View) []localModule {
	locals := []localModule{{m.path, m.dir.Path}}
	for _, replace := range m.replaced {
		disk := filepath.FromSlash(replace.New.Path)
		if !filepath.IsAbs(disk) {
			disk = filepath.Join(m.dir.Disk(), disk)
		}
		locals = append(locals, localModule{replace.Old.Path, view.PathOf(disk)})
	}
	return locals
}

// folderOf returns the author's folder for an import path, or "". Of two modules that fit, the longer path counts.
func folderOf(importPath string, locals []localModule) (folder files.Path) {
	longest := 0
	for _, local := range locals {
		rel, fits := strings.CutPrefix(importPath+"/", local.path+"/")
		if fits && len(local.path) > longest {
			longest = len(local.path)
			folder = local.folder.Join(rel)
		}
	}
	return folder
}
