package highlight

import (
	"github.com/alecthomas/chroma/v2"

	"example.com/pulgo.git/internal/lang/lexer"
)

// ownLexers take the place of chroma's of the same names. They take linear time
// on any input, and a small fraction of that of chroma's regular expressions.
var ownLexers = map[string]func(code string) chroma.Iterator{
	"Go":         lexer.GoTokens,
	"C":          lexer.C.Tokens,
	"C++":        lexer.CPP.Tokens,
	"Java":       lexer.Java.Tokens,
	"JavaScript": lexer.JavaScript.Tokens,
	"Python":     lexer.Python.Tokens,
}

func tokenise(language chroma.Lexer, code string) (chroma.Iterator, error) {
	if own := ownLexers[language.Config().Name]; own != nil {
		return own(code), nil
	}
	return language.Tokenise(&chroma.TokeniseOptions{State: "root"}, code)
}
