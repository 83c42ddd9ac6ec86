package lang

import "strings"

// A Syntax tells a language's code from its comments and literals. It returns
// the kind and the length of the piece with which a text starts. The text is never empty.
type Syntax func(text string) (kind Piece, length int)

// A Piece is a kind of stretch of a source.
type Piece int

// The kinds of piece.
const (
	Code         Piece = iota
	LineComment        // without its line end
	BlockComment       // or other text that the compiler never sees
	Literal            // a string or a character
)

// Comments returns where the line comments of a text start.
func (syntax Syntax) Comments(text string) []Comment {
	var comments []Comment
	line, lineStart := 1, 0
	for at := 0; at < len(text); {
		kind, length := syntax(text[at:])
		if kind == LineComment {
			comments = append(comments, Comment{Line: line, Offset: at - lineStart})
		}
		piece := text[at : at+length]
		if last := strings.LastIndexByte(piece, '\n'); last >= 0 {
			line += strings.Count(piece, "\n")
			lineStart = at + last + 1
		}
		at += length
	}
	return comments
}

// OnlyCode returns a text with a space in place of each comment and literal.
func (syntax Syntax) OnlyCode(text string) string {
	var code strings.Builder
	for text != "" {
		kind, length := syntax(text)
		if kind == Code {
			code.WriteString(text[:length])
		} else {
			code.WriteByte(' ')
		}
		text = text[length:]
	}
	return code.String()
}

// Masked returns a text of the same length, with spaces for each comment and quotes for each literal.
func (syntax Syntax) Masked(text string) string {
	var code strings.Builder
	code.Grow(len(text))
	for text != "" {
		kind, length := syntax(text)
		switch kind {
		case Code:
			code.WriteString(text[:length])
		case Literal:
			code.WriteString(strings.Repeat(`"`, length))
		default:
			code.WriteString(strings.Repeat(" ", length))
		}
		text = text[length:]
	}
	return code.String()
}

// CLike is the syntax that C's kin share: // and /* */ comments, "strings" and 'c'.
func CLike(text string) (Piece, int) {
	switch {
	case strings.HasPrefix(text, "//"):
		return LineComment, LineLength(text)
	case strings.HasPrefix(text, "/*"):
		return BlockComment, Through(text, len("/*"), "*/")
	case text[0] == '"' || text[0] == '\'':
		return Literal, Quoted(text, text[:1])
	}
	return Code, 1
}

// LineLength returns the length of a text's first line, without its end.
func LineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

// Through returns the length of a text up to and with the first closer at or after from; or all of it.
func Through(text string, from int, closer string) int {
	at := strings.Index(text[from:], closer)
	if at < 0 {
		return len(text)
	}
	return from + at + len(closer)
}

// Quoted returns the length of the literal that a quote opens at a text's start.
// A backslash escapes the next character. Only a triple quote reaches past its line.
func Quoted(text, quote string) int {
	for at := len(quote); at < len(text); at++ {
		switch {
		case text[at] == '\\':
			at++
		case strings.HasPrefix(text[at:], quote):
			return at + len(quote)
		case text[at] == '\n' && len(quote) == 1:
			return at
		}
	}
	return len(text)
}
