package golang

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
)

// This file reads from a source what its numbers are indices of, which their values don't tell.

// indexings returns [trace.Marker.Indexings]. An index counts by the part that
// it was worked out from, and also by its own name, in which nx is an x.
func (f parsedFile) indexings() (found []string) {
	origins := map[string]string{} // "y" for nr, after nr := cur.y + 1
	isInner := map[ast.Expr]bool{}
	for node := range ast.Preorder(f.File) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			clear(origins)
		case *ast.AssignStmt:
			addOrigins(origins, node)
		case *ast.IndexExpr:
			isInner[node.X] = true
			if indices := indicesOf(node); len(indices) > 1 && !isInner[node] {
				found = append(found, partsOf(indices, origins), partsOf(indices, nil))
			}
		}
	}
	return found
}

func addOrigins(origins map[string]string, assignment *ast.AssignStmt) {
	isPairwise := len(assignment.Lhs) == len(assignment.Rhs)
	if !isPairwise || assignment.Tok != token.DEFINE && assignment.Tok != token.ASSIGN {
		return
	}
	parts := strings.Fields(partsOf(assignment.Rhs, origins))
	for i, name := range assignment.Lhs {
		origins[types.ExprString(name)] = parts[i]
	}
}

// indicesOf gives i, j and k for a[i][j][k].
func indicesOf(e ast.Expr) []ast.Expr {
	if cell, ok := e.(*ast.IndexExpr); ok {
		return append(indicesOf(cell.X), cell.Index)
	}
	return nil
}

func partsOf(indices []ast.Expr, origins map[string]string) string {
	var parts []string
	for _, index := range indices {
		parts = append(parts, cmp.Or(partOf(index, origins), "?"))
	}
	return strings.Join(parts, " ")
}

// partOf returns the part of a point with which an expression starts: "y" for cur.y+1, and "0" for cur[0]; or else "".
func partOf(e ast.Expr, origins map[string]string) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		return partOf(e.X, origins)
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.IndexExpr:
		if place, ok := e.Index.(*ast.BasicLit); ok && place.Kind == token.INT {
			return place.Value
		}
	case *ast.Ident:
		axis := strings.ToLower(e.Name[len(e.Name)-1:])
		if !strings.Contains("xyz", axis) {
			axis = e.Name
		}
		return cmp.Or(origins[e.Name], axis)
	}
	return ""
}

// describeItems fills in what the file says of the items of the marker at an offset.
func (f parsedFile) describeItems(items []trace.Item, expressions []string, offset int) {
	for i, expression := range expressions {
		parsed, _ := parser.ParseExpr(expression) // the grammar has tried it
		_, items[i].IsLiteral = parsed.(*ast.CompositeLit)
		items[i].Parts = f.partsOfItems(expression)
		items[i].KeepsPopped = f.keepsPopped(expression)
		if items[i].Role == trace.In {
			items[i].Indexed = f.indexed(expression, expressions[items[i].Target], f.base+token.Pos(offset))
		}
	}
}

// partsOfItems returns [trace.Item.Parts], from the first literal of variables that is put into a list.
func (f parsedFile) partsOfItems(list string) string {
	for node := range ast.Preorder(f.File) {
		assignment, ok := node.(*ast.AssignStmt)
		if !ok || !strings.HasPrefix(types.ExprString(assignment.Lhs[0])+"[", list+"[") {
			continue
		}
		for part := range ast.Preorder(assignment.Rhs[0]) {
			if literal, ok := part.(*ast.CompositeLit); ok && len(literal.Elts) > 1 {
				return partsOf(literal.Elts, nil)
			}
		}
	}
	return ""
}

// keepsPopped returns [trace.Item.KeepsPopped].
func (f parsedFile) keepsPopped(list string) (pops bool) {
	isFront := func(e ast.Expr) bool {
		return slices.Contains([]string{list + "[0]", list + "[1]"}, types.ExprString(e))
	}
	isOtherItem := func(e ast.Expr) bool {
		item, ok := e.(*ast.IndexExpr)
		return ok && types.ExprString(item.X) == list && !isFront(e)
	}
	isCut := func(e ast.Expr) bool {
		part, ok := e.(*ast.SliceExpr)
		return ok && types.ExprString(part.X) == list
	}
	for node := range ast.Preorder(f.File) {
		move, ok := node.(*ast.AssignStmt)
		if !ok {
			continue
		}
		if slices.ContainsFunc(move.Rhs, isCut) {
			return false
		}
		pops = pops || slices.ContainsFunc(move.Lhs, isFront) && slices.ContainsFunc(move.Rhs, isOtherItem)
	}
	return pops
}

// A subscript is a list, and a variable that is its index or is appended to it.
type subscript struct{ list, index string }

func subscriptsIn(code ast.Node) (found []subscript) {
	add := func(list, index ast.Expr) {
		if _, isConstant := index.(*ast.BasicLit); index != nil && !isConstant {
			found = append(found, subscript{types.ExprString(list), types.ExprString(index)})
		}
	}
	for node := range ast.Preorder(code) {
		switch node := node.(type) {
		case *ast.IndexExpr:
			add(node.X, node.Index)
		case *ast.RangeStmt:
			add(node.X, node.Key)
		case *ast.CallExpr:
			if types.ExprString(node.Fun) == "append" && len(node.Args) == 2 {
				add(node.Args[0], node.Args[1])
			}
		}
	}
	return found
}

// indexed compares the indices of a mark with those of its target. As many loops call their counters i, it goes by loop.
func (f parsedFile) indexed(mark, target string, marker token.Pos) trace.Indexed {
	var scope ast.Node = f.File
	for loop := range ast.Preorder(f.File) {
		counter := counterOf(loop)
		if counter == "" {
			continue
		}
		inLoop := subscriptsIn(loop)
		if slices.Contains(inLoop, subscript{target, counter}) && slices.Contains(inLoop, subscript{mark, counter}) {
			return trace.AsTarget
		}
		if counter == mark && loop.Pos() < marker && marker < loop.End() {
			scope = loop
		}
	}
	inScope := subscriptsIn(scope)
	switch {
	case slices.Contains(inScope, subscript{target, mark}):
		return trace.AsTarget
	case slices.ContainsFunc(inScope, func(s subscript) bool { return s.list == mark || s.index == mark }):
		return trace.AsOther
	}
	return ""
}

// counterOf returns the variable that a loop declares first, or "".
func counterOf(loop ast.Node) string {
	switch loop := loop.(type) {
	case *ast.RangeStmt:
		if loop.Key != nil {
			return types.ExprString(loop.Key)
		}
	case *ast.ForStmt:
		if start, ok := loop.Init.(*ast.AssignStmt); ok {
			return types.ExprString(start.Lhs[0])
		}
	}
	return ""
}
