package lexer

import (
	"iter"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"example.com/pulgo.git/internal/lang"
)

// coarseTokens yields the tokens of a text, and takes the code inside a string for a part of that string.
func (x *Syntax) coarseTokens(text string) iter.Seq[chroma.Token] {
	return func(yield func(chroma.Token) bool) {
		s := &scan{Syntax: x, code: text, rest: text}
		for s.rest != "" {
			token := s.next()
			if len(s.holes) > 0 {
				token.Type = chroma.LiteralString
			}
			if !yield(token) {
				return
			}
		}
	}
}

func isLiteral(token chroma.Token) bool { return token.Type.InSubCategory(chroma.LiteralString) }

// Comments returns where the line comments of a text start.
func (x *Syntax) Comments(text string) (comments []lang.Comment) {
	next := lang.Comment{Line: 1}
	for token := range x.coarseTokens(text) {
		if token.Type == chroma.CommentSingle {
			comments = append(comments, next)
		}
		next.Offset += len(token.Value)
		if last := strings.LastIndexByte(token.Value, '\n'); last >= 0 {
			next.Line += strings.Count(token.Value, "\n")
			next.Offset = len(token.Value) - last - 1
		}
	}
	return comments
}

// LinesInStrings returns the numbers of the lines that start inside a string.
func (x *Syntax) LinesInStrings(text string) (numbers []int) {
	line := 1
	for token := range x.coarseTokens(text) {
		for range strings.Count(token.Value, "\n") {
			line++
			if isLiteral(token) {
				numbers = append(numbers, line)
			}
		}
	}
	return numbers
}

// OnlyCode returns a text with a space in place of each comment and literal.
func (x *Syntax) OnlyCode(text string) string {
	var code strings.Builder
	for token := range x.coarseTokens(text) {
		if isComment(token) || isLiteral(token) {
			code.WriteByte(' ')
		} else {
			code.WriteString(token.Value)
		}
	}
	return code.String()
}

// Masked returns a text of the same length, with spaces for each comment and quotes for each literal.
func (x *Syntax) Masked(text string) string {
	var code strings.Builder
	code.Grow(len(text))
	for token := range x.coarseTokens(text) {
		switch {
		case isComment(token):
			code.WriteString(strings.Repeat(" ", len(token.Value)))
		case isLiteral(token):
			code.WriteString(strings.Repeat(`"`, len(token.Value)))
		default:
			code.WriteString(token.Value)
		}
	}
	return code.String()
}
