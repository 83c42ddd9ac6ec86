package golang

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/token"
	"io"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// An outline is what a file's tokens tell. They tell it of a broken file too,
// which must be recognised as a program so that it can get its compile error.
type outline struct {
	pkg       string         // "" if there is no package clause
	pkgAt     int            // the offset of the package's name
	funcs     map[string]int // the line of each function
	calls     map[string]bool
	imports   []string
	comments  []lang.Comment
	inStrings []int // the lines that start inside a string
	embeds    bool  // it has a //go:embed line
	excluded  bool  // by its name or a //go:build line, as the go tool sees it here
}

var outlines = files.NewMemo(readOutline)

func outlineOf(f *files.File) *outline { return outlines.Of(f.Content) }

// A lexeme is a token with its text and place.
type lexeme struct {
	token token.Token
	text  string
	at    token.Position
}

func readOutline(source *files.Content) *outline {
	text := lang.TextOf(source)
	o := &outline{funcs: map[string]int{}, calls: map[string]bool{}, excluded: isExcluded(source.Name, text)}
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, []byte(text), nil, scanner.ScanComments)
	var secondLast, last lexeme
	inImports := false
	for {
		pos, tok, literal := s.Scan()
		now := lexeme{token: tok, text: literal}
		if tok == token.COMMENT || tok == token.IDENT && last.token.IsKeyword() {
			now.at = file.PositionFor(pos, false)
		}
		nameThenBracket := last.token == token.IDENT && tok == token.LPAREN
		switch {
		case tok == token.EOF:
			return o
		case tok == token.COMMENT:
			o.addComment(now)
			continue
		case tok == token.IDENT && last.token == token.PACKAGE && o.pkg == "":
			o.pkg = literal
			o.pkgAt = now.at.Offset
		case nameThenBracket && secondLast.token == token.FUNC:
			o.funcs[last.text] = last.at.Line
		case nameThenBracket:
			o.calls[last.text] = true
		case tok.IsKeyword():
			inImports = tok == token.IMPORT
		case tok == token.STRING && strings.Contains(literal, "\n"):
			for below := range strings.Count(literal, "\n") {
				o.inStrings = append(o.inStrings, file.PositionFor(pos, false).Line+1+below)
			}
		case tok == token.STRING && inImports:
			path, _ := strconv.Unquote(literal) // the compiler reports a broken one
			o.imports = append(o.imports, path)
		}
		secondLast, last = last, now
	}
}

func (o *outline) addComment(comment lexeme) {
	if strings.HasPrefix(comment.text, "//") {
		o.comments = append(o.comments, lang.Comment{Line: comment.at.Line, Offset: comment.at.Column - 1})
	}
	if strings.HasPrefix(comment.text, "//go:embed") {
		o.embeds = true
	}
}

func (*language) LinesInStrings(source *files.Content) []int { return outlines.Of(source).inStrings }

func isExcluded(name, text string) bool {
	mayHaveConstraint := strings.Contains(name, "_") || strings.Contains(text, "build")
	if !mayHaveConstraint {
		return false
	}
	context := build.Default
	context.CgoEnabled = false
	context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	match, err := context.MatchFile(".", name)
	return err == nil && !match
}

func isTest(f *files.File) bool { return strings.HasSuffix(f.Name, "_test.go") }

// packageClause is put before a function that was pasted without one. It moves no line.
const packageClause = "package main; "

// A syntaxTree is a file's tree, as far as it could be parsed.
type syntaxTree struct {
	*ast.File
	positions *token.FileSet
	broken    bool
}

func parse(source *files.Content) syntaxTree {
	text := lang.TextOf(source)
	if outlines.Of(source).pkg == "" {
		text = packageClause + text
	}
	positions := token.NewFileSet()
	tree, err := parser.ParseFile(positions, "", text, parser.ParseComments|parser.SkipObjectResolution)
	return syntaxTree{tree, positions, err != nil}
}

func (t syntaxTree) line(pos token.Pos) int { return t.positions.PositionFor(pos, false).Line }
