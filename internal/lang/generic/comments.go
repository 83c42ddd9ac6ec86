package generic

import (
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// commentOpeners are those that a marker may follow.
var commentOpeners = []string{"//", "#", "--"}

func opensComment(text string) bool {
	return slices.ContainsFunc(commentOpeners, func(opener string) bool { return strings.HasPrefix(text, opener) })
}

// Comments implements [lang.Language], through the highlighter's lexer for the file if there is one.
func (*Language) Comments(source *files.Content) []lang.Comment {
	text := lang.TextOf(source)
	lexer := lexers.Match(source.Name)
	if lexer == nil {
		return lang.Syntax(unknownSyntax).Comments(text)
	}
	tokens, err := chroma.Tokenise(chroma.Coalesce(lexer), nil, text)
	if err != nil {
		return lang.Syntax(unknownSyntax).Comments(text)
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

// unknownSyntax assumes the quotes that most languages have, and a comment at any opener that follows a space.
func unknownSyntax(text string) (lang.Piece, int) {
	switch {
	case opensComment(text):
		return lang.LineComment, lang.LineLength(text)
	case strings.HasPrefix(text, `"""`):
		return lang.Literal, lang.Quoted(text, `"""`)
	case text[0] == '"':
		return lang.Literal, lang.Quoted(text, `"`)
	}
	wordLength := strings.IndexAny(text, " \t\n\"")
	if wordLength < 0 {
		return lang.Code, len(text)
	}
	return lang.Code, max(1, wordLength)
}
