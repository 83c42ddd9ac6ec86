package golang

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/pulgo.git/internal/files"
)

// A symbol is what a name at the top of a bundle stands for: something that the author declares, or an imported package.
type symbol struct {
	object     types.Object
	importPath string
	usualName  string // of that package

	name  string
	uses  []use
	isDot bool // it is imported without a name
}

// A use is where a symbol's name goes. It covers `dsu.New` as a whole.
type use struct {
	ast.Node
	source  *bundledSource
	isField bool // it names a field in which the symbol is embedded, so no local name hides it
}

// chooseNames returns the symbols of the needed declarations, each with a name that means it wherever it is used.
func (b *bundle) chooseNames(needed []declaration) []*symbol {
	symbols, isTaken := b.symbolsIn(needed)
	// The program keeps its own names if it can, and then the imports do.
	rank := func(s *symbol) int {
		switch {
		case s.object == nil:
			return 1
		case s.object.Pkg() == b.main:
			return 0
		}
		return 2
	}
	slices.SortStableFunc(symbols, func(a, b *symbol) int { return rank(a) - rank(b) })
	var clashing []*symbol
	for _, s := range symbols {
		if isTaken[s.name] || s.isHiddenAs(s.name) {
			clashing = append(clashing, s)
		} else {
			isTaken[s.name] = true
		}
	}
	for _, d := range needed { // a new name is no local's or field's either
		for name := range identifiersIn(d) {
			isTaken[name.Name] = true
		}
	}
	for _, s := range clashing {
		longer := s.longerName()
		s.name = longer
		for n := 2; isTaken[s.name]; n++ {
			s.name = longer + strconv.Itoa(n)
		}
		isTaken[s.name] = true
	}
	return append(symbols, b.clashingMembers(needed)...)
}

// longerName returns dsuFind for find of package dsu, and mathRand for math/rand.
func (s *symbol) longerName() string {
	prefix, _, _ := strings.Cut(s.importPath, "/")
	if s.object != nil {
		prefix = s.object.Pkg().Name()
	}
	first, size := utf8.DecodeRuneInString(s.name)
	return prefix + string(unicode.ToUpper(first)) + s.name[size:]
}

// isHiddenAs reports whether a local variable or the like would hide the symbol at one of its uses, if it had that name.
func (s *symbol) isHiddenAs(name string) bool {
	return slices.ContainsFunc(s.uses, func(u use) bool {
		top := u.source.pkg.Scope()
		scope, _ := top.Innermost(u.Pos()).LookupParent(name, u.Pos())
		isLocal := scope != nil && scope != types.Universe && scope != top && scope.Parent() != top
		return isLocal && !u.isField
	})
}

// symbolsIn returns the symbols in the order of their first uses, and the names that none of them may have.
func (b *bundle) symbolsIn(needed []declaration) (symbols []*symbol, isTaken map[string]bool) {
	isTaken = map[string]bool{"init": true} // see [callsOfInits]
	known := map[any]*symbol{}
	add := func(key any, fresh symbol) *symbol {
		if known[key] == nil {
			known[key] = &fresh
			symbols = append(symbols, &fresh)
		}
		return known[key]
	}
	for _, d := range needed {
		qualified := map[*ast.Ident]*ast.SelectorExpr{}
		for node := range ast.Preorder(d.Node) {
			if selector, isSelector := node.(*ast.SelectorExpr); isSelector && b.packageNamedBy(selector.X) != nil {
				qualified[selector.Sel] = selector
			}
		}
		for name := range identifiersIn(d) {
			o, isField := b.meaningOf(name)
			at := use{name, d.source, isField}
			if qualified[name] != nil {
				at.Node = qualified[name]
			}
			standsAlone := qualified[name] == nil && !isField
			switch pkg := b.packageNamedBy(name); {
			case pkg != nil && !b.own[pkg]:
				s := add(pkg, symbol{importPath: pkg.Path(), usualName: pkg.Name(), name: name.Name})
				s.uses = append(s.uses, at)
			case o == nil && b.Function != nil && d.source.pkg == b.main: // the website supplies it, as it does TreeNode
				isTaken[name.Name] = true
			case o == nil || o.Name() == "_":
			case o.Parent() == types.Universe:
				isTaken[o.Name()] = true
			case b.isOwnAndAtTop(o):
				s := add(o, symbol{object: o, name: o.Name()})
				s.uses = append(s.uses, at)
			case standsAlone && isAtTop(o) && !b.own[o.Pkg()]: // it comes from `import . "fmt"`
				add(o.Pkg().Path(), symbol{importPath: o.Pkg().Path(), name: o.Pkg().Path() + ".", isDot: true})
				for _, exported := range files.Filter(o.Pkg().Scope().Names(), token.IsExported) {
					isTaken[exported] = true
				}
			}
		}
	}
	return symbols, isTaken
}

// isOwnAndAtTop leaves out the program's init functions, of which a file may have several.
func (b *bundle) isOwnAndAtTop(o types.Object) bool {
	isProgramsInit := o.Name() == "init" && o.Pkg() == b.main
	return b.own[o.Pkg()] && isAtTop(o) && !isProgramsInit
}

func isAtTop(o types.Object) bool { return o.Pkg() != nil && o.Parent() == o.Pkg().Scope() }

// packageNamedBy returns the package that an expression is the name of, or nil.
func (b *bundle) packageNamedBy(expr ast.Expr) *types.Package {
	name, _ := expr.(*ast.Ident)
	if pkg, isPackage := b.info.Uses[name].(*types.PkgName); isPackage {
		return pkg.Imported()
	}
	return nil
}

// meaningOf returns what a name stands for, or nil. An embedded field is named by its type, and so stands for that.
func (b *bundle) meaningOf(name *ast.Ident) (o types.Object, isField bool) {
	o = cmp.Or(b.info.Uses[name], b.info.Defs[name])
	field, isVariable := o.(*types.Var)
	if !isVariable || !field.Embedded() {
		return o, false
	}
	embedded := field.Origin().Type()
	if pointer, isPointer := embedded.(*types.Pointer); isPointer {
		embedded = pointer.Elem()
	}
	if named, isNamed := embedded.(interface{ Obj() *types.TypeName }); isNamed {
		return named.Obj(), true
	}
	return nil, true
}
