package generic

import (
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
)

func opensComment(text string) bool {
	return slices.ContainsFunc(lexer.CommentOpeners, func(opener string) bool { return strings.HasPrefix(text, opener) })
}

// Comments implements [lang.Language], through the highlighter's lexer for the file if there is one.
func (*Language) Comments(source *files.Content) []lang.Comment {
	text := lang.TextOf(source)
	known := lexers.Match(source.Name)
	if known == nil {
		return lexer.Unknown.Comments(text)
	}
	tokens, err := chroma.Tokenise(chroma.Coalesce(known), nil, text)
	if err != nil {
		return lexer.Unknown.Comments(text)
	}
	var comments []lang.Comment
	for i, line := range chroma.SplitTokensIntoLines(markBlockComments(tokens)) {
		offset := 0
		for _, token := range line {
			bare := strings.TrimLeft(token.Value, " \t")
			if isLineComment(token.Type) && opensComment(bare) {
				comments = append(comments, lang.Comment{Line: i + 1, Offset: offset + len(token.Value) - len(bare)})
				break
			}
			offset += len(token.Value)
		}
	}
	return comments
}

// LinesInStrings implements [lang.Language], by the strings that most languages have.
func (*Language) LinesInStrings(source *files.Content) []int {
	return linesInStrings.Of(source, lexer.Unknown)
}

func isLineComment(kind chroma.TokenType) bool {
	return kind == chroma.Comment || kind == chroma.CommentSingle
}

// markBlockComments gives block comments their own type. Some lexers have one type for both kinds.
func markBlockComments(tokens []chroma.Token) []chroma.Token {
	for i, token := range tokens {
		if token.Type == chroma.Comment && !opensComment(strings.TrimSpace(token.Value)) {
			tokens[i].Type = chroma.CommentMultiline
		}
	}
	return tokens
}
