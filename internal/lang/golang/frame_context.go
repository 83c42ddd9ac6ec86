package golang

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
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
	cells         [][]index       // of grids, that it names
}

var int32Type = regexp.MustCompile(`\bint32\b`)

func newProgramFacts() *programFacts {
	return &programFacts{arrays: map[string]bool{}, constants: map[string]bool{}}
}

func (s *programFacts) add(f parsedFile) {
	s.namesInt32 = s.namesInt32 || int32Type.MatchString(f.text)
	s.cells = append(s.cells, f.cellsNamed()...)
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

// A scope is the function that a marker is in, and those of its loops that it is in.
type scope struct {
	name      string
	arguments []string // the parameters that cost nothing to keep: numbers, strings, pointers
	body      *ast.BlockStmt
	loops     []*ast.BlockStmt // their bodies, the outermost first
}

// scopeAt returns a scope without a body for a place outside of any function.
func (f parsedFile) scopeAt(offset int) (s scope) {
	at := f.base + token.Pos(offset)
	holds := func(body *ast.BlockStmt) bool { return body != nil && body.Lbrace < at && at < body.Rbrace }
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
			if holds(node.Body) {
				s = scope{name: node.Name.Name, arguments: smallParameters(node.Type), body: node.Body}
			}
		case *ast.FuncLit:
			if holds(node.Body) {
				s = scope{name: cmp.Or(names[node], "func"), arguments: smallParameters(node.Type), body: node.Body}
			}
		default:
			if body := loopBody(node); holds(body) {
				s.loops = append(s.loops, body)
			}
		}
	}
	return s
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
