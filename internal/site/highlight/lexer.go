package highlight

import (
	"github.com/alecthomas/chroma/v2"

	"example.com/pulgo.git/internal/lang/lexer"
)

// A linearLexer is a [chroma.Lexer] of pulgo's own. It takes linear time on any
// input, and a small fraction of that of chroma's regular expressions.
type linearLexer struct {
	name   string // chroma's name for the language
	tokens func(code string) chroma.Iterator
}

// linearLexers returns the lexers that take the place of chroma's.
func linearLexers() []*linearLexer {
	return []*linearLexer{
		{"Go", lexer.GoTokens},
		{"C", lexer.C.Tokens},
		{"C++", lexer.CPP.Tokens},
		{"Java", lexer.Java.Tokens},
		{"JavaScript", lexer.JavaScript.Tokens},
		{"Python", lexer.Python.Tokens},
	}
}

func (l *linearLexer) Config() *chroma.Config                         { return &chroma.Config{Name: l.name} }
func (l *linearLexer) SetRegistry(*chroma.LexerRegistry) chroma.Lexer { return l }
func (l *linearLexer) SetAnalyser(func(string) float32) chroma.Lexer  { return l }
func (l *linearLexer) AnalyseText(string) float32                     { return 0 }

func (l *linearLexer) Tokenise(_ *chroma.TokeniseOptions, code string) (chroma.Iterator, error) {
	return l.tokens(code), nil
}
