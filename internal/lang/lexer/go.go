package lexer

import (
	"go/scanner"
	"go/token"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// GoTokens cuts Go into tokens with the standard library's scanner.
//
// Each token is a slice of code, so nothing that the scanner skips is lost.
func GoTokens(code string) chroma.Iterator {
	file := token.NewFileSet().AddFile("", -1, len(code))
	var s scanner.Scanner
	s.Init(file, []byte(code), nil, scanner.ScanComments)
	previous := token.ILLEGAL
	// nextColoured returns an empty token at the end of the code if none is left.
	nextColoured := func() (kind chroma.TokenType, start, end int) {
		for pos, tok, literal := s.Scan(); tok != token.EOF; pos, tok, literal = s.Scan() {
			start = file.Offset(pos)
			end = start + tokenLength(code[start:], tok, literal)
			kind = goKind(previous, tok, literal, code[end:])
			previous = tok
			if kind != chroma.Text {
				return kind, start, end
			}
		}
		return chroma.Text, len(code), len(code)
	}
	done := 0
	kind, start, end := nextColoured()
	return func() (next chroma.Token) {
		switch {
		case done == len(code):
			return chroma.EOF
		case done < start:
			next = chroma.Token{Type: chroma.Text, Value: code[done:start]}
		default:
			next = chroma.Token{Type: kind, Value: code[done:end]}
			kind, start, end = nextColoured()
		}
		done += len(next.Value)
		return next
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

// goKind says what a token is. after is the code that follows it.
func goKind(previous, tok token.Token, literal, after string) chroma.TokenType {
	switch tok {
	case token.IDENT:
		_, called := cutParenthesis(after)
		return identifierKind(previous, literal, called)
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

func identifierKind(previous token.Token, name string, called bool) chroma.TokenType {
	selected := previous == token.PERIOD // a field or method may be named like anything predeclared
	if !selected {
		kind := predeclaredKind(name, called)
		if kind != chroma.Text {
			return kind
		}
	}
	if called || previous == token.FUNC {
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
