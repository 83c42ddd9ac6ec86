package javascript

import (
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/outline"
)

func syntax(text string) (lang.Piece, int) { return pieceAt(text, 0) }

// pieceAt is the syntax within some depth of template literals.
//
// A slash divides if it follows a value, and else opens a regular expression.
// So a value takes such a slash into its own piece, and any other is left to open one.
func pieceAt(text string, depth int) (lang.Piece, int) {
	switch {
	case text[0] == '`':
		return lang.Literal, templateLength(text, depth)
	case text[0] == '/' && !opensComment(text):
		return regexpAt(text)
	case strings.HasPrefix(text, "++"), strings.HasPrefix(text, "--"):
		return lang.Code, withDivision(text, 2)
	case text[0] == ')' || text[0] == ']':
		return lang.Code, withDivision(text, 1)
	}
	length := len(text) - len(strings.TrimLeftFunc(text, isInWord))
	switch {
	case length == 0:
		return lang.CLike(text)
	case slices.Contains(beforeValues, text[:length]):
		return lang.Code, length
	}
	return lang.Code, withDivision(text, length)
}

// beforeValues are the keywords after which a slash opens a regular expression.
var beforeValues = []string{"return", "typeof", "case", "of", "in", "else", "yield", "await"}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$' }

func opensComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*")
}

// withDivision returns the length of the value with which a text starts, and of a slash that follows it.
func withDivision(text string, length int) int {
	rest := strings.TrimLeft(text[length:], " \t\n")
	if strings.HasPrefix(rest, "/") && !opensComment(rest) {
		return len(text) - len(rest) + 1
	}
	return length
}

// regexpAt returns the regular expression that a slash opens, or only the slash if its line does not close one.
func regexpAt(text string) (lang.Piece, int) {
	const longest = 1000
	inClass := false
	for at := 1; at < min(len(text), longest) && text[at] != '\n'; at++ {
		switch text[at] {
		case '\\':
			at++
		case '[', ']':
			inClass = text[at] == '['
		case '/':
			if !inClass {
				return lang.Literal, at + 1
			}
		}
	}
	return lang.Code, 1
}

// templateLength returns the length of a template literal, with the code in its ${…}.
func templateLength(text string, depth int) int {
	openBraces := 0
	for at := 1; at < len(text); {
		length := 1
		switch {
		case openBraces == 0 && text[at] == '`':
			return at + 1
		case openBraces == 0 && text[at] == '\\':
			length = 2
		case openBraces == 0 && strings.HasPrefix(text[at:], "${") && depth < outline.MaxDepth:
			openBraces, length = 1, 2
		case openBraces == 0:
		case text[at] == '{':
			openBraces++
		case text[at] == '}':
			openBraces--
		default:
			_, length = pieceAt(text[at:], depth+1)
		}
		at += length
	}
	return len(text)
}
