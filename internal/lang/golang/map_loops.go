package golang

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// Go goes through a map in another order each time, and so would take another number of
// steps, as in sorting its keys. A counting copy goes through it in an order of package count's.

// orderMapLoops must come before the counters.
func (c *counter) orderMapLoops() {
	for node := range ast.Preorder(c.File) {
		if loop, ok := node.(*ast.RangeStmt); ok && is[*types.Map](c.coreType(loop.X)) && c.canOrder(loop) {
			c.order(loop)
		}
	}
}

func (c *counter) canOrder(loop *ast.RangeStmt) bool {
	_, hasPlainKey := loop.Key.(*ast.Ident)
	_, hasPlainValue := loop.Value.(*ast.Ident)
	hasPlainNames := hasPlainKey && (hasPlainValue || loop.Value == nil)
	return hasPlainNames && c.line(loop.Key.Pos()) == c.line(loop.X.Pos()) && !takesAnyKey(loop)
}

// takesAnyKey reports whether a loop ends in its first round. To order a whole map for that would be very slow.
func takesAnyKey(loop *ast.RangeStmt) bool {
	if len(loop.Body.List) == 0 {
		return false
	}
	switch last := loop.Body.List[len(loop.Body.List)-1].(type) {
	case *ast.ReturnStmt:
		return true
	case *ast.BranchStmt:
		return last.Tok == token.BREAK
	}
	return false
}

// order turns `for k, v := range m { … }` into a loop over pulgoCount.Entries(m).
func (c *counter) order(loop *ast.RangeStmt) {
	start := []string{"if !pulgoEntry.IsThere() { continue }"}
	assign := func(name ast.Expr, value string) {
		if id, ok := name.(*ast.Ident); ok && id.Name != "_" {
			start = append(start, id.Name+" "+loop.Tok.String()+" "+value)
		}
	}
	assign(loop.Key, "pulgoEntry.Key")
	assign(loop.Value, "pulgoEntry.Value()")
	c.replace(loop.Key.Pos(), loop.X.Pos(), "_, pulgoEntry := range pulgoCount.Entries(")
	c.insert(loop.X.End(), ")")
	c.insert(loop.Body.Lbrace+1, strings.Join(start, "; ")+"; {") // the body may declare the same names again
	c.insert(loop.Body.End(), "}")
}
