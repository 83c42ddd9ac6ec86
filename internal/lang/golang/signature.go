package golang

import (
	"cmp"
	"go/ast"
	"go/types"
	"regexp"
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// functionsIn returns a file's top-level functions, in its order. A broken file has them too, without their types.
func functionsIn(f *files.File) (functions []lang.Function) {
	tree := parse(f.Content)
	for name, line := range outlineOf(f).funcs {
		function := lang.Function{Name: name, Line: line, IsUsed: tree.usesOutsideItself(name), IsBroken: true}
		if declared := tree.functionType(name); declared != nil {
			function.IsBroken = false
			readTypes(&function, declared)
		}
		functions = append(functions, function)
	}
	slices.SortFunc(functions, func(a, b lang.Function) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Name, b.Name)) })
	return functions
}

var callableType = regexp.MustCompile(`^(\[\])*(u?int(8|16|32|64)?|float(32|64)|string|bool|byte|rune|\*ListNode|\*TreeNode)$`)

func readTypes(function *lang.Function, declared *ast.FuncType) {
	typeOf := func(field *ast.Field) string {
		fieldType := types.ExprString(field.Type)
		if !callableType.MatchString(fieldType) && function.Misfit == nil {
			function.Misfit = diag.Msgf("`%s` uses the type %s; a table can give integers, floats, strings, booleans, "+
				"*ListNode, *TreeNode and slices of them", function.Name, fieldType)
		}
		return fieldType
	}
	for _, field := range declared.Params.List {
		for _, name := range namesOf(field) {
			function.Params = append(function.Params, name)
			function.Types = append(function.Types, typeOf(field))
		}
	}
	switch declared.Results.NumFields() {
	case 0:
	case 1:
		function.Result = typeOf(declared.Results.List[0])
	default:
		function.Misfit = lang.NeedsOneResult(function.Name)
	}
}

// functionType returns the type of a top-level function, or nil if there is none or the file is broken.
func (t syntaxTree) functionType(name string) *ast.FuncType {
	if t.broken {
		return nil
	}
	for _, decl := range t.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && funcName(function) == name {
			return function.Type
		}
	}
	return nil
}

// usesOutsideItself reports whether any declaration but a function's own has its name.
func (t syntaxTree) usesOutsideItself(name string) bool {
	for _, decl := range t.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && funcName(function) == name {
			continue
		}
		for node := range ast.Preorder(decl) {
			if id, ok := node.(*ast.Ident); ok && id.Name == name {
				return true
			}
		}
	}
	return false
}

func namesOf(field *ast.Field) []string {
	if field.Names == nil {
		return []string{"_"}
	}
	var names []string
	for _, id := range field.Names {
		names = append(names, id.Name)
	}
	return names
}
