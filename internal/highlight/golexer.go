package highlight

import (
	"go/scanner"
	"go/token"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// goLexer is a [chroma.Lexer] on the standard library's scanner, which takes
// linear time and a small fraction of that of chroma's regular expressions.
type goLexer struct{}

func (goLexer) Config() *chroma.Config                           { return &chroma.Config{Name: "Go"} }
func (l goLexer) SetRegistry(*chroma.LexerRegistry) chroma.Lexer { return l }
func (l goLexer) SetAnalyser(func(string) float32) chroma.Lexer  { return l }
func (goLexer) AnalyseText(string) float32                       { return 0 }

func (goLexer) Tokenise(_ *chroma.TokeniseOptions, code string) (chroma.Iterator, error) {
	t := &goTokens{code: code, file: token.NewFileSet().AddFile("", -1, len(code))}
	t.scanner.Init(t.file, []byte(code), nil, scanner.ScanComments)
	return t.next, nil
}

// goTokens cuts code into the tokens that have a colour and the text between
// them. Every value is a slice of code, so nothing that the scanner skips is lost.
type goTokens struct {
	code     string
	file     *token.File
	scanner  scanner.Scanner
	done     int          // how much of code is handed out or waiting
	waiting  chroma.Token // follows the text that was handed out last
	previous token.Token
}

func (t *goTokens) next() chroma.Token {
	if waiting := t.waiting; waiting != chroma.EOF {
		t.waiting = chroma.EOF
		return waiting
	}
	for t.done < len(t.code) {
		pos, tok, literal := t.scanner.Scan()
		start, end, kind := len(t.code), len(t.code), chroma.Text
		if tok != token.EOF {
			start = t.file.Offset(pos)
			end = start + tokenLength(t.code[start:], tok, literal)
			kind = t.kind(tok, literal, t.code[end:])
			if t.previous = tok; kind == chroma.Text {
				continue
			}
		}
		before, found := t.code[t.done:start], chroma.Token{Type: kind, Value: t.code[start:end]}
		if t.done = end; before == "" {
			return found
		}
		if found.Value != "" {
			t.waiting = found
		}
		return chroma.Token{Type: chroma.Text, Value: before}
	}
	return chroma.EOF
}

// tokenLength measures the token at the start of code. The scanner's literal
// won't always do: it drops "\r" from comments and raw strings.
func tokenLength(code string, tok token.Token, literal string) int {
	through := func(opener, closer string) int {
		if i := strings.Index(code[len(opener):], closer); i >= 0 {
			return len(opener) + i + len(closer)
		}
		return len(code)
	}
	switch {
	case tok == token.COMMENT && code[1] == '/':
		return through("//", "\n")
	case tok == token.COMMENT:
		return through("/*", "*/")
	case tok == token.STRING && code[0] == '`':
		return through("`", "`")
	}
	return min(len(literal), len(code))
}

func (t *goTokens) kind(tok token.Token, literal, after string) chroma.TokenType {
	switch tok {
	case token.IDENT:
		return t.identifier(literal, strings.HasPrefix(strings.TrimLeft(after, " \t"), "("))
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

func (t *goTokens) identifier(name string, called bool) chroma.TokenType {
	if t.previous != token.PERIOD { // a field or method may have any name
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
			if called {
				return chroma.NameBuiltin
			}
		}
	}
	if called || t.previous == token.FUNC {
		return chroma.NameFunction
	}
	return chroma.Text
}
