package lexer

import (
	"go/scanner"
	"go/token"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// GoTokens cuts Go into tokens with the standard library's scanner.
func GoTokens(code string) chroma.Iterator {
	file := token.NewFileSet().AddFile("", -1, len(code))
	t := &goTokens{code: code, file: file}
	t.scanner.Init(file, []byte(code), nil, scanner.ScanComments)
	return t.next
}

// goTokens cuts code into the tokens that have a colour and the text between
// them. Every value is a slice of code, so nothing that the scanner skips is lost.
type goTokens struct {
	code     string
	file     *token.File
	scanner  scanner.Scanner
	previous token.Token  // what the scanner found last
	done     int          // how much of code is handed out or waiting
	waiting  chroma.Token // a coloured token, held back while the text before it is handed out
}

// next returns the next coloured token, or the plain text that comes before it.
func (t *goTokens) next() chroma.Token {
	if t.waiting != chroma.EOF {
		coloured := t.waiting
		t.waiting = chroma.EOF
		return coloured
	}
	if t.done == len(t.code) {
		return chroma.EOF
	}
	kind, start, end := t.scanColoured()
	before := t.code[t.done:start]
	coloured := chroma.Token{Type: kind, Value: t.code[start:end]}
	t.done = end
	if before == "" {
		return coloured
	}
	if coloured.Value != "" {
		t.waiting = coloured
	}
	return chroma.Token{Type: chroma.Text, Value: before}
}

// scanColoured finds the next token that has a colour. If none is left, it
// returns an empty one at the end of the code.
func (t *goTokens) scanColoured() (kind chroma.TokenType, start, end int) {
	for {
		pos, tok, literal := t.scanner.Scan()
		if tok == token.EOF {
			return chroma.Text, len(t.code), len(t.code)
		}
		start = t.file.Offset(pos)
		end = start + tokenLength(t.code[start:], tok, literal)
		kind = t.kind(tok, literal, t.code[end:])
		t.previous = tok
		if kind != chroma.Text {
			return kind, start, end
		}
	}
}

// tokenLength measures the token at the start of code. The scanner's literal
// won't always do: it drops "\r" from comments and raw strings.
func tokenLength(code string, tok token.Token, literal string) int {
	switch {
	case tok == token.COMMENT && code[1] == '/':
		return enclosedLength(code, "//", "\n")
	case tok == token.COMMENT:
		return blockCommentLength(code)
	case tok == token.STRING && code[0] == '`':
		return enclosedLength(code, "`", "`")
	}
	return min(len(literal), len(code))
}

// kind says what a token is. after is the code that follows it.
func (t *goTokens) kind(tok token.Token, literal, after string) chroma.TokenType {
	switch tok {
	case token.IDENT:
		_, called := cutParenthesis(after)
		return t.identifierKind(literal, called)
	case token.INT, token.FLOAT, token.IMAG:
		return chroma.LiteralNumber
	case token.STRING, token.CHAR:
		return chroma.LiteralString
	case token.COMMENT:
		if strings.HasPrefix(literal, "//go:") {
			return chroma.CommentPreproc
		}
		return chroma.Comment
	}
	if tok.IsKeyword() {
		return chroma.Keyword
	}
	return chroma.Text
}

func (t *goTokens) identifierKind(name string, called bool) chroma.TokenType {
	selected := t.previous == token.PERIOD // a field or method may be named like anything predeclared
	if !selected {
		kind := predeclaredKind(name, called)
		if kind != chroma.Text {
			return kind
		}
	}
	if called || t.previous == token.FUNC {
		return chroma.NameFunction
	}
	return chroma.Text
}

// predeclaredKind returns the kind of a name that Go predeclares, and [chroma.Text] for any other.
func predeclaredKind(name string, called bool) chroma.TokenType {
	switch name {
	case "true", "false", "iota", "nil":
		return chroma.KeywordConstant
	case "any", "bool", "byte", "comparable", "complex64", "complex128", "error", "float32", "float64", "int", "int8",
		"int16", "int32", "int64", "rune", "string", "uint", "uint8", "uint16", "uint32", "uint64", "uintptr":
		if called {
			return chroma.NameBuiltin
		}
		return chroma.KeywordType
	case "append", "cap", "clear", "close", "complex", "copy", "delete", "imag", "len", "make", "max", "min", "new",
		"panic", "print", "println", "real", "recover":
		if called { // otherwise it is a variable, as in `min := 0`
			return chroma.NameBuiltin
		}
	}
	return chroma.Text
}
