package golang

import (
	"cmp"
	"go/ast"
	"path"
	"slices"
)

// This file sees to it that a counting copy stays on one core, and writes down its counts however it ends.

// standIns are the library's functions that package count wraps, by its function of the same name.
var standIns = []string{"os.Exit", "syscall.Exit", "runtime.GOMAXPROCS", "runtime.NumCPU"}

// useStandIns turns os.Exit into pulgoCount.Exit(os.Exit), and so on.
func (c *counter) useStandIns() {
	importPaths := map[string]string{} // by the names that the source has for them
	for _, spec := range c.Imports {
		name := cmp.Or(spec.Name, ast.NewIdent(path.Base(importPathOf(spec))))
		importPaths[name.Name] = importPathOf(spec)
	}
	for node := range ast.Preorder(c.File) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		if pkg, ok := selector.X.(*ast.Ident); ok && slices.Contains(standIns, importPaths[pkg.Name]+"."+selector.Sel.Name) {
			c.insert(selector.Pos(), "pulgoCount."+selector.Sel.Name+"(")
			c.insert(selector.End(), ")")
		}
	}
}

// saveAtEnd makes func main write down the counts, after all else that it defers. It must be called first.
func (c *counter) saveAtEnd() {
	for _, decl := range c.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if ok && c.Name.Name == "main" && funcName(function) == "main" && function.Body != nil {
			c.insert(function.Body.Lbrace+1, "defer pulgoCount.Save(); ")
		}
	}
}
