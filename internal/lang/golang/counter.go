package golang

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/files"
)

// A counter makes the counting copy of one source. It moves no line, so a crash speaks of the author's own.
type counter struct {
	syntaxTree
	place        string // of the source on the stage
	source       string
	info         *types.Info
	countPath    string   // the import path of package count
	counted      []string // the library's packages that the source imports, and that are counted too
	growsInPlace map[*ast.CallExpr]bool
	edits        []edit
	appendix     string // declarations for the source's end
}

// An edit puts a text in place of the source's bytes from one offset to another.
type edit struct {
	from, to int
	text     string
}

// newCounters starts a copy of each source of one package. The sources are given by their places on the stage.
func (s *stage) newCounters(sources map[string]string, finder *typeFinder) (counters []*counter) {
	positions := token.NewFileSet()
	for _, place := range slices.Sorted(maps.Keys(sources)) {
		counters = append(counters, s.newCounter(positions, place, sources[place]))
	}
	finder.giveTypes(counters)
	return counters
}

// newCounter starts a copy that imports package count, and the library's counting copies.
func (s *stage) newCounter(positions *token.FileSet, place, source string) *counter {
	tree, err := parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
	c := &counter{syntaxTree: syntaxTree{tree, positions, err != nil}, place: place, source: source}
	c.countPath = s.importPath(countFolder)
	if c.broken {
		c.File = &ast.File{Name: &ast.Ident{}} // nothing is counted, and the compiler says what is wrong
		return c
	}
	c.insert(tree.Name.End(), fmt.Sprintf("; import pulgoCount %q", c.countPath))
	c.appendix = "\nvar _ = pulgoCount.Step\n" // in case nothing else uses the import
	for _, spec := range tree.Imports {
		c.redirect(spec)
	}
	return c
}

func (c *counter) redirect(spec *ast.ImportSpec) {
	importPath := importPathOf(spec)
	switch {
	case isCounted(importPath):
		c.counted = append(c.counted, importPath)
		c.replace(spec.Path.Pos(), spec.Path.End(), strconv.Quote(c.countPath+"/"+importPath))
	case importPath == "internal/reflectlite": // a part of reflect, under the same names
		c.replace(spec.Pos(), spec.End(), `reflectlite "reflect"`)
	}
}

func importPathOf(spec *ast.ImportSpec) string {
	importPath, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
	return importPath
}

func (c *counter) offset(pos token.Pos) int { return c.positions.PositionFor(pos, false).Offset }

func (c *counter) insert(at token.Pos, text string) { c.replace(at, at, text) }

func (c *counter) replace(from, to token.Pos, text string) {
	c.edits = append(c.edits, edit{c.offset(from), c.offset(to), text})
}

// text returns the copy. Texts that were inserted at one place stay in the order of their inserting.
func (c *counter) text() string {
	slices.SortStableFunc(c.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var out strings.Builder
	done := 0
	for _, e := range c.edits {
		out.WriteString(c.source[done:e.from])
		out.WriteString(e.text)
		done = e.to
	}
	return out.String() + c.source[done:] + c.appendix
}

// countLibrary counts each statement as a step of the author's line that called it.
func (c *counter) countLibrary() {
	c.beforeEachStatement(func(ast.Node) string { return "pulgoCount.Step(); pulgoCount.InLibrary(); " })
	c.countElements("grow", "growSlice") // they enlarge a buffer, which is amortised
}

// linkToOriginal gives each function that has no body, since the runtime supplies it, the one of the original package.
func (c *counter) linkToOriginal(importPath string) {
	for _, decl := range c.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if !ok || function.Body != nil {
			continue
		}
		directive := "//go:linkname " + function.Name.Name + " "
		if !strings.Contains(c.source, directive) {
			c.insert(c.Name.End(), `; import _ "unsafe"`)
			c.appendix += directive + importPath + "." + function.Name.Name + "\n"
		}
	}
}

// countAuthors counts each statement as a step, and by itself.
func (c *counter) countAuthors(file files.Path) {
	for node := range ast.Preorder(c.File) {
		if body := functionBody(node); body != nil {
			c.insert(body.Lbrace+1, "defer pulgoCount.Resume(pulgoCount.Current); ")
		}
	}
	array := "pulgoStatements" + strings.TrimSuffix(path.Base(c.place), ".go") // a made-up name, which is an identifier
	var elements []string
	c.beforeEachStatement(func(statement ast.Node) string {
		element := fmt.Sprintf("%s[%d]", array, len(elements))
		statement = unlabelled(statement)
		body := loopBody(statement)
		elements = append(elements, fmt.Sprintf("{Line: %d, IsLoop: %t}", c.line(statement.Pos()), body != nil))
		if body != nil {
			c.insert(body.Lbrace+1, element+".Turns++; ")
		}
		if loop, ok := statement.(*ast.ForStmt); ok && hasCall(loop.Cond) {
			c.insert(loop.Cond.Pos(), "pulgoCount.Resume(&"+element+") && (")
			c.insert(loop.Cond.End(), ")")
		}
		return "pulgoCount.Step(); " + element + ".Run(); "
	})
	c.appendix += fmt.Sprintf("var %s = [...]pulgoCount.Statement{%s}\n", array, strings.Join(elements, ", "))
	c.appendix += fmt.Sprintf("var _ = pulgoCount.Register(%q, %s[:])\n", file, array)
	c.useStandIns()
	c.countElements()
}

func functionBody(node ast.Node) *ast.BlockStmt {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Body
	case *ast.FuncLit:
		return node.Body
	}
	return nil
}

func loopBody(node ast.Node) *ast.BlockStmt {
	switch node := node.(type) {
	case *ast.ForStmt:
		return node.Body
	case *ast.RangeStmt:
		return node.Body
	}
	return nil
}

func hasCall(expr ast.Expr) bool { return expr != nil && nodesIn[*ast.CallExpr](expr) != nil }

// beforeEachStatement inserts code before what Go's coverage counts as a statement. It also
// does so in an empty loop body, since a loop that works in its header takes steps too.
func (c *counter) beforeEachStatement(codeFor func(statement ast.Node) string) {
	inList := func(list []ast.Stmt) {
		for _, statement := range list {
			switch statement := countedPart(statement).(type) {
			case *ast.EmptyStmt, *ast.CaseClause, *ast.CommClause:
			default:
				c.insert(statement.Pos(), codeFor(statement))
			}
		}
	}
	inLoop := func(body *ast.BlockStmt) {
		if len(body.List) == 0 {
			c.insert(body.Rbrace, codeFor(body))
		}
	}
	for node := range ast.Preorder(c.File) {
		switch node := node.(type) {
		case *ast.BlockStmt:
			inList(node.List)
		case *ast.CaseClause:
			inList(node.Body)
		case *ast.CommClause:
			inList(node.Body)
		case *ast.ForStmt, *ast.RangeStmt:
			inLoop(loopBody(node))
		case *ast.IfStmt:
			if next, isElseIf := node.Else.(*ast.IfStmt); isElseIf {
				c.insert(next.Pos(), "{ "+codeFor(next))
				c.insert(next.End(), "}")
			}
		}
	}
}

// countedPart returns the statement after a label, so that a goto passes its counter. But
// it returns the label where break or continue may name it, as nothing may come between those two.
func countedPart(statement ast.Stmt) ast.Stmt {
	labelled, ok := statement.(*ast.LabeledStmt)
	if !ok {
		return statement
	}
	switch labelled.Stmt.(type) {
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		return statement
	}
	return countedPart(labelled.Stmt)
}

func unlabelled(statement ast.Node) ast.Node {
	if labelled, ok := statement.(*ast.LabeledStmt); ok {
		return labelled.Stmt
	}
	return statement
}
