package golang

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/trace"
)

// describeItems gives each item of the marker at an offset its [trace.Usage].
func (f *tracedFile) describeItems(items []trace.Item, expressions []string, offset int) {
	subscripts := subscriptsIn(f.File)
	assignments := assignmentsIn(f.File)
	hasSize := f.hasSize(subscripts)
	for i, expression := range expressions {
		usage := &items[i].Usage
		literals := literalsIn(expression, assignments)
		usage.Indexings = f.program.indexingsOf(expression, literals)
		usage.Parts, _ = lo.Last(literals)
		isSliced := strings.Contains(expression, ":") // as h[:size] is, whose length is then the size
		usage.HasSize = hasSize && !isSliced
		if items[i].Role == trace.In {
			usage.Indexed = indexed(expression, expressions[items[i].Target], subscripts, f.base+token.Pos(offset))
		}
	}
}

// literalsIn returns the parts of each literal that is put into a variable, or into one that it is taken from.
func literalsIn(variable string, all []assignment) (literals [][]string) {
	holders := []string{variable}
	for _, a := range all {
		if a.to == variable {
			holders = append(holders, spellEach(nodesIn[*ast.Ident](a.from))...)
		}
	}
	for _, a := range all {
		holder, _, _ := strings.Cut(a.to, "[")
		for _, literal := range nodesIn[*ast.CompositeLit](a.from) {
			if slices.Contains(holders, holder) && len(literal.Elts) > 1 {
				literals = append(literals, spellEach(literal.Elts))
			}
		}
	}
	return literals
}

// A subscript is a list, and a variable that is its index or is appended to it.
type subscript struct {
	list, index string
	scope       ast.Node // the loop that declares the variable, or else its function; many are called i
}

func subscriptsIn(file *ast.File) (found []subscript) {
	ast.PreorderStack(file, nil, func(node ast.Node, around []ast.Node) bool {
		var list, index ast.Expr
		switch node := node.(type) {
		case *ast.IndexExpr:
			list, index = node.X, node.Index
		case *ast.RangeStmt:
			list, index = node.X, node.Key
		case *ast.CallExpr:
			if types.ExprString(node.Fun) == "append" && len(node.Args) == 2 {
				list, index = node.Args[0], node.Args[1]
			}
		}
		if _, isConstant := index.(*ast.BasicLit); index != nil && !isConstant {
			name := types.ExprString(index)
			loop, _, _ := lo.FindLastIndexOf(append(around, node), func(n ast.Node) bool { return loopDeclares(n, name) })
			found = append(found, subscript{types.ExprString(list), name, cmp.Or(loop, around[1])})
		}
		return true
	})
	return found
}

func loopDeclares(loop ast.Node, name string) bool {
	var declared []ast.Expr
	switch loop := loop.(type) {
	case *ast.RangeStmt:
		declared = lo.Compact([]ast.Expr{loop.Key, loop.Value})
	case *ast.ForStmt:
		if start, ok := loop.Init.(*ast.AssignStmt); ok {
			declared = start.Lhs
		}
	}
	return slices.Contains(spellEach(declared), name)
}

// indexed compares the indices of a mark with those of its target.
func indexed(mark, target string, subscripts []subscript, marker token.Pos) (found trace.Indexed) {
	for _, s := range subscripts {
		isMark := s.index == mark && s.scope.Pos() < marker && marker < s.scope.End()
		sharesIndex := s.list == mark && slices.Contains(subscripts, subscript{target, s.index, s.scope})
		switch {
		case isMark && s.list == target, sharesIndex:
			return trace.LikeTarget
		case isMark, s.list == mark:
			found = trace.Otherwise
		}
	}
	return found
}

// hasSize reports whether a list is indexed by a variable that is counted both up and down, and is no loop's.
func (f parsedFile) hasSize(subscripts []subscript) bool {
	steps := nodesIn[*ast.IncDecStmt](f.File)
	isStepped := func(name string, way token.Token) bool {
		return slices.ContainsFunc(steps, func(step *ast.IncDecStmt) bool {
			return step.Tok == way && lastName(types.ExprString(step.X)) == lastName(name)
		})
	}
	return slices.ContainsFunc(subscripts, func(s subscript) bool {
		return loopBody(s.scope) == nil && isStepped(s.index, token.INC) && isStepped(s.index, token.DEC)
	})
}

// lastName gives size for h.size, whatever h is called.
func lastName(selector string) string { return selector[strings.LastIndex(selector, ".")+1:] }

func nodesIn[Node ast.Node](code ast.Node) (found []Node) {
	for node := range ast.Preorder(code) {
		if node, ok := node.(Node); ok {
			found = append(found, node)
		}
	}
	return found
}

func spellEach[Expr ast.Expr](expressions []Expr) []string {
	return lo.Map(expressions, func(e Expr, _ int) string { return types.ExprString(e) })
}

// An assignment gives a variable a value: by =, var or range, or by a call such as q.PushBack(x).
type assignment struct {
	to   string
	from ast.Expr
}

func assignmentsIn(code ast.Node) (found []assignment) {
	for node := range ast.Preorder(code) {
		found = append(found, assignedBy(node)...)
	}
	return found
}

func assignedBy(node ast.Node) (found []assignment) {
	var to []string
	var from []ast.Expr
	switch node := node.(type) {
	case *ast.AssignStmt:
		if node.Tok == token.DEFINE || node.Tok == token.ASSIGN {
			to, from = spellEach(node.Lhs), node.Rhs
		}
	case *ast.ValueSpec:
		to, from = spellEach(node.Names), node.Values
	case *ast.RangeStmt:
		to, from = spellEach(lo.Compact([]ast.Expr{node.Value})), []ast.Expr{node.X}
	case *ast.CallExpr:
		if method, ok := node.Fun.(*ast.SelectorExpr); ok {
			to, from = []string{types.ExprString(method.X)}, node.Args
		}
	}
	for i := range min(len(to), len(from)) {
		found = append(found, assignment{to[i], from[i]})
	}
	return found
}
