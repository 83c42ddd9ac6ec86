package problem

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/token"
	"io"
	"strconv"
	"strings"

	source "example.com/pulgo.git/internal/files"
)

// A goFile is what a file's tokens tell. They tell it of a broken file too,
// which must be recognised as a program so that it can get its compile error.
type goFile struct {
	pkg      string         // "" if there is no package clause
	pkgAt    int            // the offset of the package's name
	funcs    map[string]int // the line of each function
	calls    map[string]bool
	imports  []string
	comments []comment // those that hold a marker
	excluded bool      // by its name or a //go:build line, as the go tool sees it here
}

func scanGo(f *source.File) *goFile {
	return source.Derive(f, func() *goFile {
		text, _ := f.Text() // reported with the solution
		g := &goFile{funcs: map[string]int{}, calls: map[string]bool{}, excluded: excluded(f.Name, text)}
		file := token.NewFileSet().AddFile("", -1, len(text))
		var s scanner.Scanner
		s.Init(file, []byte(text), nil, scanner.ScanComments)
		var before, last token.Token
		var name string
		for importing := false; ; {
			pos, tok, lit := s.Scan()
			switch {
			case tok == token.EOF:
				return g
			case tok == token.COMMENT:
				if strings.HasPrefix(lit, "//") && strings.Contains(lit, markerWord) {
					at := file.PositionFor(pos, false)
					g.comments = append(g.comments, comment{at.Line, at.Column - 1})
				}
				continue
			case tok == token.IDENT && last == token.PACKAGE && g.pkg == "":
				g.pkg, g.pkgAt = lit, file.Offset(pos)
			case tok == token.LPAREN && last == token.IDENT && before == token.FUNC:
				g.funcs[name] = file.PositionFor(pos, false).Line
			case tok == token.LPAREN && last == token.IDENT:
				g.calls[name] = true
			case tok.IsKeyword():
				importing = tok == token.IMPORT
			case tok == token.STRING && importing:
				if path, err := strconv.Unquote(lit); err == nil {
					g.imports = append(g.imports, path)
				}
			}
			before, last, name = last, tok, lit
		}
	})
}

func excluded(name, text string) bool {
	if !strings.Contains(name, "_") && !strings.Contains(text, "build") {
		return false
	}
	context := build.Default
	context.CgoEnabled = false
	context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	match, err := context.MatchFile(".", name)
	return err == nil && !match
}

// GoText returns text, which is a file of the solution or made from one, as the
// compiler gets it. Only two things change, and no line moves: a function's
// file joins package main, and a file that the go tool would skip is not skipped.
func (s *Solution) GoText(f *source.File, text string) string {
	g := scanGo(f)
	if g.excluded {
		lines := strings.SplitAfter(text, "\n")
		for i := 0; i < len(lines) && !strings.HasPrefix(lines[i], "package"); i++ {
			lines[i] = strings.NewReplacer("//go:build", "//        ", "// +build", "//       ").Replace(lines[i])
		}
		text = strings.Join(lines, "")
	}
	switch {
	case s.Function == nil:
		return text
	case g.pkg == "":
		return packageClause + text
	}
	return text[:g.pkgAt] + "main" + text[g.pkgAt+len(g.pkg):]
}

const packageClause = "package main; "

// A syntax is a Go file's tree, as far as it could be parsed.
type syntax struct {
	tree   *ast.File
	fset   *token.FileSet
	broken bool
}

func parseGo(f *source.File) syntax {
	text, _ := f.Text()
	if scanGo(f).pkg == "" {
		text = packageClause + text
	}
	fset := token.NewFileSet()
	tree, err := parser.ParseFile(fset, "", text, parser.ParseComments|parser.SkipObjectResolution)
	return syntax{tree, fset, err != nil}
}

func (s syntax) line(pos token.Pos) int { return s.fset.PositionFor(pos, false).Line }
