package golang

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"strings"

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
	text := lang.TextOf(f.Content)
	prefix := ""
	if outlineOf(f).pkg == "" {
		prefix = packageClause
	}
	positions := token.NewFileSet()
	base := token.Pos(positions.Base() + len(prefix))
	file, _ := parser.ParseFile(positions, "", prefix+text, parser.SkipObjectResolution)
	return parsedFile{file, text, base}
}

func (f parsedFile) offset(at token.Pos) int { return int(at - f.base) }

// programFacts is what tracing needs to know of a whole program, and can't find out while it runs.
type programFacts struct {
	namesInt32    bool
	hasGoroutines bool
	globals       map[string]bool // the variables at its top level
	constants     map[string]bool // at any level
	rowNames      map[string]bool // "y" if it has board[y][x], and "x" if it has board[x][y]
}

var int32Type = regexp.MustCompile(`\bint32\b`)

func newProgramFacts() *programFacts {
	return &programFacts{globals: map[string]bool{}, constants: map[string]bool{}, rowNames: map[string]bool{}}
}

func (s *programFacts) add(f parsedFile) {
	s.namesInt32 = s.namesInt32 || int32Type.MatchString(f.text)
	for _, declaration := range f.Decls {
		addNames(s.globals, declaration, token.VAR)
	}
	for node := range ast.Preorder(f.File) {
		switch node := node.(type) {
		case *ast.GoStmt:
			s.hasGoroutines = true
		case *ast.GenDecl:
			addNames(s.constants, node, token.CONST)
		case *ast.IndexExpr:
			s.addRowName(node)
		}
	}
}

func addNames(names map[string]bool, declaration ast.Decl, keyword token.Token) {
	group, ok := declaration.(*ast.GenDecl)
	if !ok || group.Tok != keyword {
		return
	}
	for _, spec := range group.Specs {
		for _, name := range spec.(*ast.ValueSpec).Names {
			names[name.Name] = true
		}
	}
}

func (s *programFacts) addRowName(cell *ast.IndexExpr) {
	row, ok := cell.X.(*ast.IndexExpr)
	if !ok {
		return
	}
	lastLetter := func(index ast.Expr) string {
		text := strings.ToLower(types.ExprString(index))
		return text[len(text)-1:]
	}
	if order := lastLetter(row.Index) + lastLetter(cell.Index); order == "xy" || order == "yx" {
		s.rowNames[order[:1]] = true
	}
}

func (s *programFacts) rowName() string {
	switch {
	case s.rowNames["x"] == s.rowNames["y"]:
		return ""
	case s.rowNames["x"]:
		return "x"
	}
	return "y"
}

// withoutCopying takes the address of a global variable, which may be an array of many megabytes.
func (s *programFacts) withoutCopying(expression string) string {
	if s.globals[expression] && !s.constants[expression] {
		return "&" + expression
	}
	return expression
}

// A scope is the function that a marker is in, and those of its loops that it is in.
type scope struct {
	name      string
	arguments []string // the parameters that are numbers, strings or the like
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
				s = scope{name: node.Name.Name, arguments: plainParameters(node.Type), body: node.Body}
			}
		case *ast.FuncLit:
			if holds(node.Body) {
				s = scope{name: cmp.Or(names[node], "func"), arguments: plainParameters(node.Type), body: node.Body}
			}
		case *ast.ForStmt:
			if holds(node.Body) {
				s.loops = append(s.loops, node.Body)
			}
		case *ast.RangeStmt:
			if holds(node.Body) {
				s.loops = append(s.loops, node.Body)
			}
		}
	}
	return s
}

func plainParameters(signature *ast.FuncType) (names []string) {
	for _, group := range signature.Params.List {
		builtIn := types.Universe.Lookup(types.ExprString(group.Type))
		if builtIn == nil || types.IsInterface(builtIn.Type()) {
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
