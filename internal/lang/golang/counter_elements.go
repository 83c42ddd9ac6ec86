package golang

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// One statement can go through a whole slice or string. This file counts a step for each element that it so touches.
// What has a constant size is not counted, and neither is the growing of a buffer, which is amortised.

// countElements leaves out the functions of some names. It must come after the counters
// of statements, as those go before any expression.
func (c *counter) countElements(uncounted ...string) {
	c.growsInPlace = map[*ast.CallExpr]bool{}
	isPassedOver := map[ast.Node]bool{} // a node is visited before its parts
	ast.Inspect(c.File, func(node ast.Node) bool {
		if expr, isExpr := node.(ast.Expr); isExpr && c.isConstant(expr) {
			return false
		}
		if operation, isOperation := node.(*ast.BinaryExpr); isOperation {
			c.passOverParts(operation, isPassedOver)
		}
		if isPassedOver[node] {
			return true
		}
		switch node := node.(type) {
		case *ast.DeferStmt: // if its call were wrapped, that would run at once
			isPassedOver[node.Call] = true
		case *ast.GoStmt:
			isPassedOver[node.Call] = true
		case *ast.CallExpr:
			c.countCall(node)
		case *ast.BinaryExpr:
			c.countOperation(node)
		case *ast.AssignStmt:
			c.countJoining(node)
			c.noteGrowing(node)
		case *ast.IndexExpr:
			c.countKey(node.X, node.Index)
		case *ast.FuncDecl:
			return !slices.Contains(uncounted, node.Name.Name)
		}
		return true
	})
}

// passOverParts notes the operands that Go does not build: the a + b of a + b + c, and the string(b) of string(b) == s.
func (c *counter) passOverParts(operation *ast.BinaryExpr, isPassedOver map[ast.Node]bool) {
	if !isString(c.coreType(operation.X)) {
		return
	}
	for _, operand := range []ast.Expr{ast.Unparen(operation.X), ast.Unparen(operation.Y)} {
		switch operand := operand.(type) {
		case *ast.BinaryExpr:
			isPassedOver[operand] = operation.Op == token.ADD
		case *ast.CallExpr:
			isPassedOver[operand] = c.info.Types[operand.Fun].IsType()
		}
	}
}

func (c *counter) countCall(call *ast.CallExpr) {
	function := c.info.Types[call.Fun]
	switch {
	case function.IsType() && len(call.Args) == 1:
		from, to := c.coreType(call.Args[0]), c.coreType(call)
		if isString(from) && is[*types.Slice](to) || is[*types.Slice](from) && isString(to) {
			c.countLength(call.Args[0])
		}
	case function.IsBuiltin() && len(call.Args) > 0:
		c.countBuiltin(types.ExprString(ast.Unparen(call.Fun)), call)
	case slices.Contains(buildResult, c.fullNameOf(call.Fun)):
		c.countLength(call)
	case slices.Contains(readArgument, c.fullNameOf(call.Fun)) && len(call.Args) == 1:
		c.countLength(call.Args[0])
	}
}

// The statements of these functions are not counted. Their work is the length of their result, or of their argument.
var (
	buildResult  = []string{"fmt.Sprint", "fmt.Sprintf", "fmt.Sprintln", "maps.Clone"}
	readArgument = []string{"unicode/utf8.RuneCountInString", "unicode/utf8.RuneCount"}
)

func (c *counter) fullNameOf(function ast.Expr) string {
	if selector, ok := function.(*ast.SelectorExpr); ok {
		if declared, ok := c.info.Uses[selector.Sel].(*types.Func); ok {
			return declared.FullName()
		}
	}
	return ""
}

func (c *counter) countBuiltin(name string, call *ast.CallExpr) {
	first, last := call.Args[0], call.Args[len(call.Args)-1]
	switch name {
	case "append":
		if clipped, ok := ast.Unparen(first).(*ast.SliceExpr); ok && clipped.Slice3 { // it has no room, and is copied
			c.countLength(first)
		} else if is[*types.Slice](c.coreType(first)) && !c.growsInPlace[call] {
			c.wrap(first, "Recopied")
		}
		if call.Ellipsis.IsValid() {
			c.countLength(last)
		}
	case "copy":
		c.wrap(call, "Number")
	case "make":
		if last != first && !c.isConstant(last) {
			c.wrap(last, "Number")
		}
	case "clear":
		c.countLength(first)
	case "delete":
		c.countKey(first, last)
	}
}

func (c *counter) countOperation(operation *ast.BinaryExpr) {
	x, y := operation.X, operation.Y
	switch {
	case !isString(c.coreType(x)) || !isString(c.coreType(y)):
	case operation.Op == token.ADD:
		c.countLength(operation)
	case !c.isConstant(x) && !c.isConstant(y) && !is[*types.Named](c.info.TypeOf(operation)):
		operator := operation.Op.String()
		c.wrap(operation, "Compare")
		c.replace(operation.OpPos, operation.OpPos+token.Pos(len(operator)), fmt.Sprintf(", %q,", operator))
	}
}

// noteGrowing notes the call in `a = append(a, x)`.
func (c *counter) noteGrowing(assignment *ast.AssignStmt) {
	if call, ok := assignment.Rhs[0].(*ast.CallExpr); ok && len(call.Args) > 0 {
		c.growsInPlace[call] = types.ExprString(call.Args[0]) == types.ExprString(assignment.Lhs[0])
	}
}

// countJoining counts `s += t`. It can count s only where that may be evaluated twice.
func (c *counter) countJoining(assignment *ast.AssignStmt) {
	before, added := assignment.Lhs[0], assignment.Rhs[0]
	if assignment.Tok != token.ADD_ASSIGN || !isString(c.coreType(before)) {
		return
	}
	spelt := c.source[c.offset(before.Pos()):c.offset(before.End())]
	if c.hasEffects(before) || strings.Contains(spelt, "\n") {
		c.countLength(added)
		return
	}
	c.insert(added.Pos(), "pulgoCount.Added("+spelt+", ")
	c.insert(added.End(), ")")
}

func (c *counter) hasEffects(expr ast.Expr) bool {
	for node := range ast.Preorder(expr) {
		call, isCall := node.(*ast.CallExpr)
		if isCall && !c.info.Types[call.Fun].IsType() && types.ExprString(call.Fun) != "len" {
			return true
		}
		if unary, ok := node.(*ast.UnaryExpr); ok && unary.Op == token.ARROW {
			return true
		}
	}
	return false
}

// countKey counts the hashing of a string.
func (c *counter) countKey(container, key ast.Expr) {
	if is[*types.Map](c.coreType(container)) && isString(c.coreType(key)) {
		c.countLength(key)
	}
}

func (c *counter) countLength(expr ast.Expr) {
	t := c.coreType(expr)
	switch {
	case c.isConstant(expr):
	case isString(t):
		c.wrap(expr, "Text")
	case is[*types.Slice](t):
		c.wrap(expr, "Items")
	case is[*types.Map](t):
		c.wrap(expr, "Keys")
	}
}

// wrap hands an expression to a function of package count.
func (c *counter) wrap(expr ast.Expr, function string) {
	c.insert(expr.Pos(), "pulgoCount."+function+"(")
	c.insert(expr.End(), ")")
}
