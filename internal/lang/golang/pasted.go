package golang

import (
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// LeetCode adds to a solution the imports that it uses, and two types. This file does the same.

var usualPackages = strings.Fields(`bufio bytes cmp container/heap container/list container/ring errors fmt index/suffixarray
	maps math math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode unicode/utf8`)

var usualTypes = map[string]string{
	"ListNode": "type ListNode struct {\n\tVal  int\n\tNext *ListNode\n}\n",
	"TreeNode": "type TreeNode struct {\n\tVal   int\n\tLeft  *TreeNode\n\tRight *TreeNode\n}\n",
}

// missingIn has the names that a file uses, and neither declares nor imports.
var missingIn = files.NewMemo(func(source *files.Content) map[string]bool {
	text := lang.TextOf(source)
	if outlines.Of(source).pkg == "" {
		text = packageClause + text
	}
	tree, _ := parser.ParseFile(token.NewFileSet(), "", text, 0) // the compiler reports a broken file
	missing := map[string]bool{}
	for _, id := range tree.Unresolved { // scopes alone tell this; go/types would need the imports
		missing[id.Name] = true
	}
	for _, spec := range tree.Imports {
		delete(missing, path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, "\"`"), "/v2")))
		if spec.Name != nil {
			delete(missing, spec.Name.Name)
		}
	}
	return missing
})

// lacks reports whether a file of a function uses a name that nothing in its program declares.
func lacks(p *lang.Program, f *files.File, name string) bool {
	declares := func(other *files.File) bool { return declarations.Of(other.Content)[name] != nil }
	return missingIn.Of(f.Content)[name] && !slices.ContainsFunc(p.Files, declares)
}

// missingImports returns, as part of one line, the imports that a file of a function lacks.
// One that is named as on Programmers gets none, since there it would not compile either.
func missingImports(p *lang.Program, f *files.File) (imports string) {
	for _, importPath := range usualPackages {
		if p.Function.HasOwnName() && lacks(p, f, path.Base(importPath)) {
			imports += fmt.Sprintf("; import %q", importPath)
		}
	}
	return imports
}

// missingTypes returns the declarations that a function lacks.
func missingTypes(p *lang.Program) (declarations string) {
	for _, name := range slices.Sorted(maps.Keys(usualTypes)) {
		if slices.ContainsFunc(p.Files, func(f *files.File) bool { return lacks(p, f, name) }) {
			declarations += "\n" + usualTypes[name]
		}
	}
	return declarations
}
