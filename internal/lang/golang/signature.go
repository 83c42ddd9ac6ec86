package golang

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
)

var callableType = regexp.MustCompile(`^(\[\])*(u?int(8|16|32|64)?|float(32|64)|string|bool|byte|rune)$`)

// readSignature returns the signature of a program's function. It has no types if they can't be used.
func readSignature(p *lang.Program, name string) (*lang.Signature, diag.List) {
	untyped := &lang.Signature{Name: name}
	function := functionType(parse(p.Main.Content), name)
	if function == nil { // the compiler will say why
		return untyped, nil
	}
	if function.Results.NumFields() != 1 {
		return untyped, diag.List{diag.Errorf(codeBadSignature, p.At(),
			"`%s` must return one value, which is compared with the table's last column", name)}
	}
	signature := &lang.Signature{Name: name}
	var names []string // of each parameter, and last of the result
	for _, field := range slices.Concat(function.Params.List, function.Results.List) {
		fieldType := types.ExprString(field.Type)
		if !callableType.MatchString(fieldType) {
			return untyped, diag.List{diag.Errorf(codeBadSignature, p.At(),
				"`%s` uses the type %s; a table can give integers, floats, strings, booleans and slices of them",
				name, fieldType)}
		}
		for _, fieldName := range namesOf(field) {
			names = append(names, fieldName)
			signature.Types = append(signature.Types, fieldType)
		}
	}
	signature.Params = names[:len(names)-1]
	return signature, nil
}

// functionType returns the type of a top-level function, or nil if there is none or the file is broken.
func functionType(tree syntaxTree, name string) *ast.FuncType {
	if tree.broken {
		return nil
	}
	for _, decl := range tree.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && funcName(function) == name {
			return function.Type
		}
	}
	return nil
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
