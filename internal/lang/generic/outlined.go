package generic

import (
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/lang/outline"
)

// Outlined is a [Language] for which pulgo has a lexer, and finds the declarations itself.
type Outlined struct {
	*Language
	Syntax   *lexer.Syntax
	Outlines files.Memo[*outline.Outline]
}

// Comments implements [lang.Language].
func (l Outlined) Comments(source *files.Content) []lang.Comment {
	return l.Syntax.Comments(lang.TextOf(source))
}

// Declarations implements [lang.Declarer].
func (l Outlined) Declarations(source *files.Content) map[string][]lang.Declaration {
	return l.Outlines.Of(source).Declarations()
}

// LinesInStrings implements [lang.Language].
func (l Outlined) LinesInStrings(source *files.Content) []int {
	return linesInStrings.Of(source, l.Syntax)
}

var linesInStrings = files.NewMemoWith(func(source *files.Content, syntax *lexer.Syntax) []int {
	return syntax.LinesInStrings(lang.TextOf(source))
})
