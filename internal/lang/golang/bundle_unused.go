package golang

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
)

// A declaration is the least that a bundle can leave out: a function, a method,
// one line of a group, or a whole group of constants that depend on their order.
type declaration struct {
	ast.Node
	source  *bundledSource
	objects []types.Object // that it declares
}

// calledByLibrary are the methods that the standard library calls, though the author's code may never name them.
var calledByLibrary = strings.Fields(`Error Unwrap Is As String GoString Format Scan Len Less Swap Push Pop
	Read ReadByte ReadRune Write WriteByte WriteString Close Int63 Uint64 Seed
	MarshalText UnmarshalText MarshalJSON UnmarshalJSON`)

func (b *bundle) declarationsIn(s *bundledSource) (all []declaration) {
	add := func(node ast.Node, names ...*ast.Ident) {
		d := declaration{Node: node, source: s}
		for _, name := range names {
			d.objects = append(d.objects, b.info.Defs[name])
		}
		all = append(all, d)
	}
	for _, decl := range s.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			add(decl, decl.Name)
		case *ast.GenDecl:
			isOneDeclaration := dependsOnOrder(decl)
			var ofGroup []*ast.Ident
			for _, spec := range decl.Specs {
				_, names := docAndNames(spec)
				ofGroup = append(ofGroup, names...)
				if decl.Tok != token.IMPORT && !isOneDeclaration {
					add(spec, names...)
				}
			}
			if isOneDeclaration {
				add(decl, ofGroup...)
			}
		}
	}
	return all
}

// neededDeclarations returns those that run when the program starts, and all that they lead to, in the sources' order.
func (b *bundle) neededDeclarations() []declaration {
	var all []declaration
	for _, s := range b.sources {
		all = append(all, b.declarationsIn(s)...)
	}
	entryPoint := "main"
	if b.Function != nil {
		entryPoint = b.Function.Name
	}
	isUsed := map[types.Object]bool{b.main.Scope().Lookup(entryPoint): true}
	// A call through an interface does not say whose method it means, so methods go by their names.
	mentioned := lo.Keyify(calledByLibrary)
	isWanted := func(o types.Object) bool {
		isMethodInUse := isUsed[receiverOf(o)] && lo.HasKey(mentioned, o.Name())
		return isUsed[o] || isMethodInUse
	}
	isNeeded := map[ast.Node]bool{}
	isNewlyNeeded := func(d declaration) bool { return !isNeeded[d.Node] && slices.ContainsFunc(d.objects, isWanted) }
	found := slices.Concat(files.Filter(all, b.runsAtStart), files.Filter(all, isNewlyNeeded))
	for len(found) > 0 {
		for _, d := range found {
			isNeeded[d.Node] = true
			for name := range identifiersIn(d) {
				if used := b.info.Uses[name]; used != nil {
					isUsed[used] = true
				}
				if mayBeMethod(b.info.ObjectOf(name)) {
					mentioned[name.Name] = struct{}{}
				}
			}
		}
		found = files.Filter(all, isNewlyNeeded)
	}
	return files.Filter(all, func(d declaration) bool { return isNeeded[d.Node] })
}

// runsAtStart reports whether a declaration is an init function, or a variable whose value is that of a call.
func (b *bundle) runsAtStart(d declaration) bool {
	if _, isValue := d.Node.(*ast.ValueSpec); !isValue {
		return isInit(d)
	}
	calls := false
	ast.Inspect(d.Node, func(node ast.Node) bool {
		if call, isCall := node.(*ast.CallExpr); isCall {
			callee := b.info.Types[call.Fun]
			calls = calls || !callee.IsType() && !callee.IsBuiltin()
		}
		_, runsLater := node.(*ast.FuncLit)
		return !runsLater
	})
	return calls
}

func isInit(d declaration) bool {
	function, isFunction := d.Node.(*ast.FuncDecl)
	return isFunction && function.Recv == nil && function.Name.Name == "init"
}

// mayBeMethod is also true of a name whose meaning is not known.
func mayBeMethod(o types.Object) bool {
	function, isFunction := o.(*types.Func)
	return o == nil || isFunction && function.Signature().Recv() != nil
}

// receiverOf returns the type whose method an object is, or nil.
func receiverOf(o types.Object) types.Object {
	function, isFunction := o.(*types.Func)
	if !isFunction || function.Signature().Recv() == nil {
		return nil
	}
	receiver := types.Unalias(function.Signature().Recv().Type())
	if pointer, isPointer := receiver.(*types.Pointer); isPointer {
		receiver = types.Unalias(pointer.Elem())
	}
	if named, isNamed := receiver.(*types.Named); isNamed {
		return named.Obj()
	}
	return nil
}

func identifiersIn(d declaration) iter.Seq[*ast.Ident] {
	return func(yield func(*ast.Ident) bool) {
		for node := range ast.Preorder(d.Node) {
			if name, isName := node.(*ast.Ident); isName && !yield(name) {
				return
			}
		}
	}
}
