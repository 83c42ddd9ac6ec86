package golang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// A typeFinder tells the types in the sources that are counted. It checks the types of their direct imports only, as all
// of them would take seconds. So errors are usual, and an expression may be left without a type.
type typeFinder struct {
	stage    *stage
	authors  map[string]map[string]string // the texts of the author's packages, by import path and place
	imported map[string]*types.Package
}

func (s *stage) newTypeFinder(byFolder map[string]map[string]string) *typeFinder {
	f := &typeFinder{stage: s, authors: map[string]map[string]string{}}
	f.imported = map[string]*types.Package{"unsafe": types.Unsafe}
	for folder, sources := range byFolder {
		f.authors[s.importPath(folder)] = sources
	}
	return f
}

// Import implements [types.Importer].
func (f *typeFinder) Import(importPath string) (*types.Package, error) {
	if known := f.imported[importPath]; known != nil {
		return known, nil
	}
	sources := f.authors[importPath]
	if sources == nil {
		var err error
		sources, err = f.stage.librarySources(importPath)
		if err != nil {
			return nil, err
		}
	}
	f.imported[importPath] = declarationsOf(importPath, sources)
	return f.imported[importPath], nil
}

// declarationsOf type-checks a package's declarations, without its imports.
func declarationsOf(importPath string, sources map[string]string) *types.Package {
	positions := token.NewFileSet()
	var trees []*ast.File
	for _, place := range slices.Sorted(maps.Keys(sources)) {
		if tree, err := parser.ParseFile(positions, "", sources[place], parser.SkipObjectResolution); err == nil {
			trees = append(trees, tree)
		}
	}
	config := types.Config{Error: func(error) {}, IgnoreFuncBodies: true}
	pkg, _ := config.Check(importPath, positions, trees, nil)
	return pkg
}

// giveTypes gives the counters of one package its types.
func (f *typeFinder) giveTypes(counters []*counter) {
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
	var trees []*ast.File
	for _, c := range counters {
		c.info = info
		trees = append(trees, c.File)
	}
	config := types.Config{Error: func(error) {}, Importer: f}
	_, _ = config.Check("", counters[0].positions, trees, info)
}

func (c *counter) isConstant(expr ast.Expr) bool { return c.info.Types[expr].Value != nil }

// coreType returns an expression's underlying type, which for M in [M ~map[K]V] is that map; or nil.
func (c *counter) coreType(expr ast.Expr) types.Type { return coreOf(c.info.TypeOf(expr)) }

func coreOf(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	switch t := t.Underlying().(type) {
	case *types.Interface:
		if t.NumEmbeddeds() == 1 {
			return coreOf(t.EmbeddedType(0))
		}
	case *types.Union:
		if t.Len() == 1 {
			return coreOf(t.Term(0).Type())
		}
	}
	return t.Underlying()
}

func isString(t types.Type) bool {
	basic, ok := t.(*types.Basic)
	return ok && basic.Info()&types.IsString != 0
}

func is[T types.Type](t types.Type) bool {
	_, ok := t.(T)
	return ok
}
