package golang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A bundle is a program and the author's packages that it imports, on their way into one file:
//
//	bundle.go        reads and type-checks the packages
//	bundle_unused.go finds the declarations that the program needs
//	bundle_names.go  gives each a name of its own, and bundle_members.go their fields and methods
//	bundle_write.go  edits the sources' texts, so that comments stay, and joins them
type bundle struct {
	positions *token.FileSet
	info      *types.Info
	sources   []*bundledSource // a package's come after those of its imports, so the program's own come last
	main      *types.Package

	*lang.Build
	tools    *lang.Toolchain
	locals   []localModule
	textOf   func(*files.File) string
	imported map[string]*types.Package
	own      map[*types.Package]bool // the program, and the author's packages
}

// A bundledSource is one file of a bundle.
type bundledSource struct {
	*ast.File
	original *files.File
	pkg      *types.Package
	text     string
}

func (*language) Bundle(
	w lang.Workspace, tools *lang.Toolchain, build *lang.Build, textOf func(*files.File) string,
) (string, error) {
	b := &bundle{Build: build, tools: tools, textOf: textOf, locals: moduleOf(build.Main.Parent).locals(w.View())}
	b.positions = token.NewFileSet()
	b.info = &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}
	b.imported = map[string]*types.Package{"unsafe": types.Unsafe}
	b.own = map[*types.Package]bool{}
	b.main = b.addPackage("main", build.Files)
	if err := b.checkFits(); err != nil || len(b.sources) == 1 {
		return "", err
	}
	needed := b.neededDeclarations()
	return b.write(needed, b.chooseNames(needed))
}

// Import implements [types.Importer]. Of any other package than the author's, only the declarations are read,
// and none of its own imports. So errors are usual, and an expression may be left without a type.
func (b *bundle) Import(importPath string) (*types.Package, error) {
	if b.imported[importPath] != nil {
		return b.imported[importPath], nil
	}
	folder := folderOf(importPath, b.locals)
	sources := files.Filter(b.Inputs.Included, func(f *files.File) bool { return f.Path.Dir() == folder && f.Ext() == ".go" })
	if sources != nil {
		b.imported[importPath] = b.addPackage(importPath, sources)
		return b.imported[importPath], nil
	}
	texts, err := standardSources(b.tools, importPath)
	if err == nil {
		b.imported[importPath] = declarationsOf(importPath, texts)
	}
	return b.imported[importPath], err
}

func (b *bundle) addPackage(importPath string, list []*files.File) *types.Package {
	pkg := types.NewPackage(importPath, "")
	var sources []*bundledSource
	var trees []*ast.File
	for _, f := range list {
		text := b.textOf(f)
		if outlineOf(f).pkg == "" {
			text = "package main\n\n" + text
		}
		// The program has compiled, so the file parses.
		tree, _ := parser.ParseFile(b.positions, "", text, parser.ParseComments|parser.SkipObjectResolution)
		sources = append(sources, &bundledSource{tree, f, pkg, text})
		trees = append(trees, tree)
	}
	config := &types.Config{Error: func(error) {}, Importer: b}
	_ = types.NewChecker(config, b.positions, pkg, b.info).Files(trees) // this adds the packages that it imports first
	b.sources = append(b.sources, sources...)
	b.own[pkg] = true
	return pkg
}

// checkFits says what the program has that no single file can hold.
func (b *bundle) checkFits() error {
	for _, s := range b.sources {
		if embeds(s.original) {
			return diag.Msgf("%s has a //go:embed line; put that data into the code", s.original.Path)
		}
		for _, spec := range s.Imports {
			importPath, _ := strconv.Unquote(spec.Path.Value) // it has compiled
			if b.imported[importPath] == nil {
				return diag.Msgf("%s imports %s, which websites do not have; copy what you need of it into solutions/",
					s.original.Path, importPath)
			}
		}
	}
	return nil
}
