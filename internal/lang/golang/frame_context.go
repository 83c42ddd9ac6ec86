package golang

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/frames"
)

// A parsedFile is one of a program's own files.
type parsedFile struct {
	*ast.File
	text string
	base token.Pos // of the text's first byte
}

// parseWhole gives what it can of a file that does not parse; the compiler reports that.
func parseWhole(f *files.File) parsedFile {
	tree, text := parse(f.Content), lang.TextOf(f.Content)
	return parsedFile{tree.File, text, tree.FileEnd - token.Pos(len(text))}
}

func (f parsedFile) offset(at token.Pos) int { return int(at - f.base) }

// programFacts is what tracing needs to know of a whole program, and can't find out while it runs.
type programFacts struct {
	namesInt32    bool
	hasGoroutines bool
	arrays        map[string]bool // the variables that are declared as such, in any scope
	constants     map[string]bool // likewise
}

var int32Type = regexp.MustCompile(`\bint32\b`)

func newProgramFacts() *programFacts {
	return &programFacts{arrays: map[string]bool{}, constants: map[string]bool{}}
}

func (s *programFacts) add(f parsedFile) {
	s.namesInt32 = s.namesInt32 || int32Type.MatchString(f.text)
	for node := range ast.Preorder(f.File) {
		switch node := node.(type) {
		case *ast.GoStmt:
			s.hasGoroutines = true
		case *ast.GenDecl:
			s.addNames(node)
		case *ast.AssignStmt:
			if literal, ok := node.Rhs[0].(*ast.CompositeLit); ok && isArray(literal.Type) {
				s.arrays[types.ExprString(node.Lhs[0])] = true
			}
		}
	}
}

func (s *programFacts) addNames(declaration *ast.GenDecl) {
	for _, spec := range declaration.Specs {
		values, ok := spec.(*ast.ValueSpec)
		if !ok {
			return
		}
		for _, name := range values.Names {
			s.constants[name.Name] = s.constants[name.Name] || declaration.Tok == token.CONST
			s.arrays[name.Name] = s.arrays[name.Name] || isArray(values.Type)
		}
	}
}

func isArray(t ast.Expr) bool {
	list, ok := t.(*ast.ArrayType)
	return ok && list.Len != nil
}

// withoutCopying takes the address of an array, which may have many megabytes.
func (s *programFacts) withoutCopying(expression string) string {
	if s.arrays[expression] && token.IsIdentifier(expression) && !s.constants[expression] {
		return "&" + expression
	}
	return expression
}

// source returns the file with its functions and loops.
func (f parsedFile) source() *frames.Source {
	s := frames.NewSource(f.text, f.masked())
	add := func(node ast.Node, body *ast.BlockStmt, b frames.Block) {
		if body != nil {
			b.Start, b.Body, b.End = f.offset(node.Pos()), f.offset(body.Lbrace)+1, f.offset(body.Rbrace)
			s.Blocks = append(s.Blocks, b)
		}
	}
	names := map[ast.Expr]string{} // of what is assigned, as in dfs = func(u int) {
	for node := range ast.Preorder(f.File) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			names[node.Rhs[0]] = types.ExprString(node.Lhs[0])
		case *ast.ValueSpec:
			if len(node.Values) > 0 {
				names[node.Values[0]] = node.Names[0].Name
			}
		case *ast.FuncDecl:
			add(node, node.Body, frames.Block{Name: node.Name.Name, Arguments: smallParameters(node.Type)})
		case *ast.FuncLit:
			add(node, node.Body, frames.Block{Name: cmp.Or(names[node], "func"), Arguments: smallParameters(node.Type)})
		default:
			add(node, loopBody(node), frames.Block{IsLoop: true})
		}
	}
	return s
}

// masked returns the text with spaces for each comment, and quotes for each string and rune.
func (f parsedFile) masked() string {
	code := []byte(f.text)
	mask := func(node ast.Node, with string) {
		start := f.offset(node.Pos())
		copy(code[start:], strings.Repeat(with, f.offset(node.End())-start))
	}
	for _, comments := range f.Comments {
		mask(comments, " ")
	}
	for _, literal := range nodesIn[*ast.BasicLit](f.File) {
		if literal.Kind == token.STRING || literal.Kind == token.CHAR {
			mask(literal, `"`)
		}
	}
	return string(code)
}

func nodesIn[Node ast.Node](code ast.Node) (found []Node) {
	for node := range ast.Preorder(code) {
		if node, ok := node.(Node); ok {
			found = append(found, node)
		}
	}
	return found
}

func smallParameters(signature *ast.FuncType) (names []string) {
	for _, group := range signature.Params.List {
		_, isPointer := group.Type.(*ast.StarExpr)
		builtIn := types.Universe.Lookup(types.ExprString(group.Type))
		isPlain := builtIn != nil && !types.IsInterface(builtIn.Type())
		if !isPlain && !isPointer {
			continue
		}
		for _, name := range group.Names {
			if name.Name != "_" {
				names = append(names, name.Name)
			}
		}
	}
	return names
}
