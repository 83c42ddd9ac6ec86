package golang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
)

// withoutTools is a workspace for a module that replaces no other.
type withoutTools struct{ lang.Workspace }

func (withoutTools) View() *files.View { return nil }

// checked has the packages that are well typed, by their import paths.
type checked map[string]*types.Package

func (c checked) Import(path string) (*types.Package, error) {
	if c[path] == nil {
		return nil, fs.ErrNotExist
	}
	return c[path], nil
}

func (c checked) add(path, text string) error {
	positions := token.NewFileSet()
	tree, err := parser.ParseFile(positions, "", text, 0)
	if err == nil {
		c[path], err = (&types.Config{Importer: c}).Check(path, positions, []*ast.File{tree}, nil)
	}
	return err
}

// FuzzBundle holds that a well typed program and its library give one well typed file.
func FuzzBundle(f *testing.F) {
	f.Add("const (A = iota; b; C)\nvar n, m = 1, 2 // n\nfunc init() { n++ }\nfunc F() int { return n + C }\nfunc G() {}",
		"var n = lib.A\nfunc main() { F := 1; n = lib.F() + F }")
	f.Add("type (\nT[E any] struct{a E}\nI interface{ m() }\n)\nfunc (T[E]) m() {}\nfunc (*T[E]) L() int { return len(\"\") }",
		"type T struct{ lib.T[int]; a, m int }\nvar len lib.I = T{}.T\nfunc main() { t := T{a: 1}; t.m = t.L() }")
	f.Add("type T int", "type T struct{ lib.T; libT int }\nfunc main() { _ = T{} }")
	root := filestest.Blog(f, filestest.Files{"go.mod": "module m", "lib/a.go": "package lib", "p/a.go": "package main"})
	lib, main := root.Find("lib/a.go"), root.Find("p/a.go")
	p := &lang.Program{Main: main, Files: []*files.File{main}}
	b := &lang.Build{Program: p, Inputs: lang.Inputs{Sources: p.Files, Included: []*files.File{lib}}}
	f.Fuzz(func(t *testing.T, library, program string) {
		texts := map[*files.File]string{lib: "package lib\n" + library, main: "package main\nimport \"m/lib\"\n" + program}
		c := checked{}
		if c.add("m/lib", texts[lib]) != nil || c.add("main", texts[main]) != nil || c["main"].Scope().Lookup("main") == nil {
			t.Skip("it does not compile")
		}
		bundled, err := (&language{}).Bundle(withoutTools{}, nil, b, func(f *files.File) string { return texts[f] })
		if fault := (checked{}).add("main", bundled); err != nil || fault != nil {
			t.Errorf("%q and %q give %v, %v:\n%s", library, program, err, fault, bundled)
		}
	})
}
