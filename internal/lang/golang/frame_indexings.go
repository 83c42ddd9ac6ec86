package golang

import (
	"cmp"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"
)

// An index is one of those with which a program names a cell, as ny is in board[ny][nx].
type index struct {
	text   string
	origin string // the part of a point that it was worked out from, such as cur.y or cur[1]; or ""
}

// cellsNamed returns the indices of each cell of a grid that the file names.
func (f parsedFile) cellsNamed() (cells [][]index) {
	origins := map[string]string{} // by variable
	isInner := map[ast.Expr]bool{}
	for node := range ast.Preorder(f.File) {
		for _, a := range assignedBy(node) {
			origins[a.to] = originOf(a.from, origins)
		}
		switch node := node.(type) {
		case *ast.FuncDecl:
			clear(origins)
		case *ast.IndexExpr:
			isInner[node.X] = true
			if indices := indicesOf(node, origins); len(indices) > 1 && !isInner[node] {
				cells = append(cells, indices)
			}
		}
	}
	return cells
}

func indicesOf(e ast.Expr, origins map[string]string) []index {
	cell, ok := e.(*ast.IndexExpr)
	if !ok {
		return nil
	}
	return append(indicesOf(cell.X, origins), index{types.ExprString(cell.Index), originOf(cell.Index, origins)})
}

func originOf(e ast.Expr, origins map[string]string) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		return cmp.Or(originOf(e.X, origins), originOf(e.Y, origins))
	case *ast.SelectorExpr:
		return types.ExprString(e)
	case *ast.IndexExpr:
		if _, isPlace := e.Index.(*ast.BasicLit); isPlace {
			return types.ExprString(e)
		}
	case *ast.Ident:
		return origins[e.Name]
	}
	return ""
}

// indexingsOf returns [trace.Usage.Indexings], for a variable that holds some literals.
func (s *programFacts) indexingsOf(variable string, literals [][]string) (found []string) {
	placeInVariable := func(i index) string { return strings.TrimSuffix(strings.TrimPrefix(i.origin, variable+"["), "]") }
	readings := []func(index) string{index.field, index.name, placeInVariable}
	for _, literal := range literals {
		readings = append(readings, func(i index) string { return strconv.Itoa(slices.Index(literal, i.text)) })
	}
	for _, cell := range s.cells {
		for _, partOf := range readings {
			parts := lo.Map(cell, func(i index, _ int) string {
				if part := partOf(i); partName.MatchString(part) && !i.isConstant() {
					return part
				}
				return "?"
			})
			found = append(found, strings.Join(parts, " "))
		}
	}
	return lo.Uniq(found)
}

// partName matches a field or a place.
var partName = regexp.MustCompile(`^[\pL\d_]+$`)

func (i index) isConstant() bool { return unicode.IsDigit(rune(i.text[0])) }

func (i index) field() string { return lastName(i.origin) }

// name returns the variable with which an index starts. An nx is an x.
func (i index) name() string {
	name, _, _ := strings.Cut(i.text, " ")
	if axis := strings.ToLower(name[len(name)-1:]); strings.Contains("xyz", axis) {
		return axis
	}
	return name
}
