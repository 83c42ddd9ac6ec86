package golang

import (
	"fmt"
	"go/ast"
	"go/build/constraint"
	"go/format"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// write returns the bundle: the comment that opens the program, the imports, each shared package, and the program.
func (b *bundle) write(needed []declaration, symbols []*symbol) (string, error) {
	var out strings.Builder
	main, _ := lo.Find(b.sources, func(s *bundledSource) bool { return s.original == b.Main })
	for line := range strings.Lines(main.text[:b.offset(main.Package)]) {
		if !constraint.IsGoBuild(line) && !constraint.IsPlusBuild(line) {
			out.WriteString(line)
		}
	}
	out.WriteString("package main\n\n" + importsOf(symbols))
	for _, ofPackage := range lo.PartitionBy(needed, func(d declaration) *types.Package { return d.source.pkg }) {
		for _, ofSource := range lo.PartitionBy(ofPackage, func(d declaration) *bundledSource { return d.source }) {
			body, err := b.bodyOf(ofSource, symbols)
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&out, "\n%s\n\n%s\n", lang.BundleHeading(ofSource[0].source.original), body)
		}
		out.WriteString(callsOfInits(ofPackage, symbols))
	}
	formatted, err := format.Source([]byte(out.String()))
	return string(formatted), err
}

func (b *bundle) offset(pos token.Pos) int { return b.positions.File(pos).Offset(pos) }

func importsOf(symbols []*symbol) string {
	var lines []string
	for _, s := range symbols {
		quoted := strconv.Quote(s.importPath)
		switch {
		case s.importPath == "":
		case s.isDot:
			lines = append(lines, ". "+quoted)
		case s.name == s.usualName:
			lines = append(lines, quoted)
		default:
			lines = append(lines, s.name+" "+quoted)
		}
	}
	if lines == nil {
		return ""
	}
	return "import (\n" + strings.Join(lines, "\n") + "\n)\n"
}

// bodyOf returns a source's text with only its needed declarations, and with the symbols' names.
func (b *bundle) bodyOf(needed []declaration, symbols []*symbol) (string, error) {
	s := needed[0].source
	isNeeded := func(node ast.Node) bool {
		return slices.ContainsFunc(needed, func(d declaration) bool { return node.Pos() <= d.Pos() && d.End() <= node.End() })
	}
	edits := []udiff.Edit{{Start: 0, End: b.lineEnd(s, s.Name.End())}}
	// What is left out takes all the comments with it that stand between it and the one before.
	removeUnlessNeeded := func(node ast.Node, before token.Pos) token.Pos {
		if !isNeeded(node) {
			edits = append(edits, udiff.Edit{Start: b.lineEnd(s, before), End: b.lineEnd(s, node.End())})
		}
		return node.End()
	}
	last := s.Name.End()
	for _, decl := range s.Decls {
		last = removeUnlessNeeded(decl, last)
		if group, isGroup := decl.(*ast.GenDecl); isGroup && isNeeded(group) && !dependsOnOrder(group) {
			lastInGroup := group.Lparen + 1
			for _, spec := range group.Specs {
				lastInGroup = removeUnlessNeeded(spec, lastInGroup)
			}
		}
	}
	for _, symbol := range symbols {
		for _, u := range symbol.uses {
			if u.source == s {
				edits = append(edits, udiff.Edit{Start: b.offset(u.Pos()), End: b.offset(u.End()), New: symbol.name})
			}
		}
	}
	body, err := udiff.Apply(s.text, edits)
	return strings.TrimSpace(body), err
}

// restOfLine matches what follows a declaration and goes with it.
var restOfLine = regexp.MustCompile(`^[ \t;]*(?://.*)?\n?`)

// lineEnd returns the offset after a position and the rest of its line, as far as that is no code.
func (b *bundle) lineEnd(s *bundledSource, pos token.Pos) int {
	return b.offset(pos) + len(restOfLine.FindString(s.text[b.offset(pos):]))
}

// callsOfInits calls a shared package's init functions under their new names. In one file,
// they would otherwise run only after the variables of the later packages had got their values.
func callsOfInits(ofPackage []declaration, symbols []*symbol) (calls string) {
	for _, d := range files.Filter(ofPackage, isInit) {
		if s, isRenamed := lo.Find(symbols, func(s *symbol) bool { return s.object == d.objects[0] }); isRenamed {
			calls += fmt.Sprintf("\nvar _ = func() bool { %s(); return true }()\n", s.name)
		}
	}
	return calls
}
