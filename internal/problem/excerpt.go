package problem

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/suggest"
)

// An Excerpt is lines of a source file as a page shows them: without markers,
// dedented, and each with its number in the file.
type Excerpt struct {
	File    *source.File
	Name    string // of the declaration or region; "" for the whole file
	Numbers []int
	Lines   []string
}

// Whole returns all of a file.
func Whole(f *source.File) Excerpt {
	return source.Derive(f, func() Excerpt { return excerpt(f, "", []span{{1, len(readMarkers(f).lines)}}) })
}

// Around returns the lines before and after a line of a file.
func Around(f *source.File, line, before, after int) Excerpt {
	return excerpt(f, "", []span{{max(1, line-before), min(line+after, len(readMarkers(f).lines))}}).dedented()
}

var lineRange = regexp.MustCompile(`^L\d+(C\d+)?(-L?\d+(C\d+)?)?$|^\d+-\d+$`)

// Cut returns the region, or in Go the declaration, of that name.
func Cut(f *source.File, name string) (Excerpt, error) {
	regions := readMarkers(f).regions
	var declared declarations
	if isGo(f) {
		declared = source.Derive(f, func() declarations { return readDeclarations(f) })
	}
	region, isRegion := regions[name]
	found := declared[strings.NewReplacer("(", "", "*", "", ")", "").Replace(name)]
	switch {
	case isRegion && found != nil:
		return Excerpt{}, fmt.Errorf("`%s` is both a declaration and a region in %s; rename the region", name, f.Path)
	case len(found) > 1:
		return Excerpt{}, fmt.Errorf("%s declares `%s` %d times; put a region around the one you mean", f.Path, name, len(found))
	case found != nil:
		return excerpt(f, name, found[0]).dedented(), nil
	case isRegion:
		if e := excerpt(f, name, []span{region}); len(e.Lines) > 0 {
			return e.dedented(), nil
		}
		return Excerpt{}, fmt.Errorf("region `%s` in %s is empty; put code between its markers", name, f.Path)
	case lineRange.MatchString(name):
		return Excerpt{}, fmt.Errorf("line numbers such as #%s go wrong silently when the file changes; "+
			"mark a region with `//pulgo:region NAME` and `//pulgo:end`, and link to #NAME", name)
	}
	names := slices.Concat(slices.Sorted(maps.Keys(regions)), slices.Sorted(maps.Keys(declared)))
	if !isGo(f) {
		return Excerpt{}, fmt.Errorf("no region `%s` in %s, and declarations by name work only for Go; mark a region with `pulgo:region` and `pulgo:end` comments%s",
			name, f.Path, suggest.Nearest(name, names))
	}
	if i := slices.IndexFunc(names, func(n string) bool { return strings.HasSuffix(n, "."+name) }); i >= 0 {
		return Excerpt{}, fmt.Errorf("no declaration or region `%s`; did you mean `%s`?", name, names[i])
	}
	return Excerpt{}, fmt.Errorf("no declaration or region `%s`%s", name, suggest.Choices(name, names))
}

func excerpt(f *source.File, name string, spans []span) Excerpt {
	m := readMarkers(f)
	e := Excerpt{File: f, Name: name}
	blank := func(line string) bool { return strings.TrimSpace(line) == "" }
	for _, s := range spans {
		for n := s.first; n <= s.last; n++ {
			line, count := m.lines[n-1], len(e.Lines)
			// A marker between two blank lines leaves one.
			if m.hidden[n] || blank(line) && (count == 0 || m.hidden[n-1] && blank(e.Lines[count-1])) || count > 0 && n <= e.Numbers[count-1] {
				continue
			}
			e.Numbers, e.Lines = append(e.Numbers, n), append(e.Lines, line)
		}
	}
	for n := len(e.Lines); n > 0 && blank(e.Lines[n-1]); n-- {
		e.Numbers, e.Lines = e.Numbers[:n-1], e.Lines[:n-1]
	}
	return e
}

// dedented removes the indentation that all lines share. The first line is never blank.
func (e Excerpt) dedented() Excerpt {
	indent := ""
	for i, line := range e.Lines {
		if i == 0 {
			indent = line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		}
		for strings.TrimSpace(line) != "" && !strings.HasPrefix(line, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for i, line := range e.Lines {
		e.Lines[i] = strings.TrimPrefix(line, indent)
	}
	return e
}

// declarations holds, for each top-level name, the lines of each declaration of it.
type declarations map[string][][]span

func readDeclarations(f *source.File) declarations {
	file, found := parseGo(f), declarations{}
	last := len(readMarkers(f).lines)
	lines := func(doc *ast.CommentGroup, from, to token.Pos) span {
		if doc != nil {
			from = doc.Pos()
		}
		first := max(1, file.line(from))
		if file.line(to) < first { // a broken file ends inside it
			return span{first, last}
		}
		return span{first, min(last, file.line(to))}
	}
	for _, decl := range file.tree.Decls {
		switch d := decl.(type) {
		case *ast.FuncDecl:
			name := d.Name.Name
			if d.Recv.NumFields() > 0 {
				name = typeName(d.Recv.List[0].Type) + "." + name
			}
			found[name] = append(found[name], []span{lines(d.Doc, d.Pos(), d.End())})
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				doc, names := describe(spec)
				spans := []span{lines(d.Doc, d.Pos(), d.End())}
				// One member of a group shows between the group's brackets. With iota, the others give it its value.
				if len(d.Specs) > 1 && d.Rparen.IsValid() && !counts(d) {
					spans = []span{lines(d.Doc, d.Pos(), d.Lparen), lines(doc, spec.Pos(), spec.End()), lines(nil, d.Rparen, d.Rparen)}
				}
				for _, id := range names {
					found[id.Name] = append(found[id.Name], spans)
				}
			}
		}
	}
	delete(found, "_")
	return found
}

func describe(spec ast.Spec) (*ast.CommentGroup, []*ast.Ident) {
	switch s := spec.(type) {
	case *ast.TypeSpec:
		return s.Doc, []*ast.Ident{s.Name}
	case *ast.ValueSpec:
		return s.Doc, s.Names
	}
	return nil, nil
}

// counts reports whether a group of constants depends on its order.
func counts(d *ast.GenDecl) bool {
	for node := range ast.Preorder(d) {
		id, _ := node.(*ast.Ident)
		spec, _ := node.(*ast.ValueSpec)
		if d.Tok == token.CONST && (id != nil && id.Name == "iota" || spec != nil && spec.Values == nil) {
			return true
		}
	}
	return false
}

// typeName returns T for the receivers T, *T and *T[K].
func typeName(receiver ast.Expr) string {
	for node := range ast.Preorder(receiver) {
		if id, ok := node.(*ast.Ident); ok {
			return id.Name
		}
	}
	return ""
}
