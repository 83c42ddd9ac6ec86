package golang

import (
	"go/ast"
	"go/token"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

var declarations = files.NewMemo(readDeclarations)

func (*language) Declarations(source *files.Content) map[string][]lang.Declaration {
	return declarations.Of(source)
}

func readDeclarations(source *files.Content) map[string][]lang.Declaration {
	lastLine := 1 + strings.Count(strings.TrimSuffix(lang.TextOf(source), "\n"), "\n")
	c := cutter{parse(source), lastLine}
	found := map[string][]lang.Declaration{}
	for _, decl := range c.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			name := funcName(decl)
			found[name] = append(found[name], lang.Declaration{c.span(decl.Doc, decl.Pos(), decl.End())})
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				_, names := docAndNames(spec)
				for _, id := range names {
					found[id.Name] = append(found[id.Name], c.member(decl, spec))
				}
			}
		}
	}
	delete(found, "_")
	return found
}

// A cutter finds the lines of a file's declarations.
type cutter struct {
	syntaxTree
	lastLine int
}

// span returns the lines from one position to another, and those of a comment above them.
func (c cutter) span(doc *ast.CommentGroup, from, to token.Pos) lang.Span {
	if doc != nil {
		from = doc.Pos()
	}
	first := max(1, c.line(from))
	if c.line(to) < first { // a broken file ends inside it
		return lang.Span{First: first, Last: c.lastLine}
	}
	return lang.Span{First: first, Last: min(c.lastLine, c.line(to))}
}

// member returns the lines of one type, variable or constant. One of a group shows between the group's brackets.
func (c cutter) member(group *ast.GenDecl, spec ast.Spec) lang.Declaration {
	standsAlone := len(group.Specs) == 1 || !group.Rparen.IsValid()
	if standsAlone || dependsOnOrder(group) {
		return lang.Declaration{c.span(group.Doc, group.Pos(), group.End())}
	}
	doc, _ := docAndNames(spec)
	return lang.Declaration{
		c.span(group.Doc, group.Pos(), group.Lparen),
		c.span(doc, spec.Pos(), spec.End()),
		c.span(nil, group.Rparen, group.Rparen),
	}
}

func docAndNames(spec ast.Spec) (*ast.CommentGroup, []*ast.Ident) {
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		return spec.Doc, []*ast.Ident{spec.Name}
	case *ast.ValueSpec:
		return spec.Doc, spec.Names
	}
	return nil, nil
}

// dependsOnOrder reports whether a group's constants get their values from their places in it, as with iota.
func dependsOnOrder(group *ast.GenDecl) bool {
	if group.Tok != token.CONST {
		return false
	}
	for node := range ast.Preorder(group) {
		switch node := node.(type) {
		case *ast.Ident:
			if node.Name == "iota" {
				return true
			}
		case *ast.ValueSpec:
			if node.Values == nil {
				return true
			}
		}
	}
	return false
}

// funcName returns a function's name, or T.name for a method of T, *T or *T[K].
func funcName(decl *ast.FuncDecl) string {
	if decl.Recv.NumFields() > 0 {
		for node := range ast.Preorder(decl.Recv.List[0].Type) {
			if receiver, ok := node.(*ast.Ident); ok {
				return receiver.Name + "." + decl.Name.Name
			}
		}
	}
	return decl.Name.Name
}
