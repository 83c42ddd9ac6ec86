package lexer

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// readDirective reads the start of a line for C's preprocessor, such as "#define ".
func readDirective(s *scan) chroma.Token {
	name, argument := cutDirective(s.rest)
	length := len(s.rest) - len(argument)
	switch {
	case name == "include":
		s.following = readHeader
	case name == "if" && isZero(argument):
		length += len("0")
		s.following = readDisabledCode
	default:
		s.following = readDirectiveText
	}
	return s.token(chroma.CommentPreproc, length)
}

// cutDirective returns the name after the "#" that starts code, and what follows the blanks after that name.
func cutDirective(code string) (name, rest string) {
	rest = strings.TrimLeft(code[len("#"):], blanks)
	name = rest[:nameLength(rest)]
	return name, strings.TrimLeft(rest[len(name):], blanks)
}

// isZero reports whether a condition is a 0 and, at most, a comment.
func isZero(condition string) bool {
	after, found := strings.CutPrefix(condition, "0")
	return found && startsWithAny(strings.TrimLeft(after, blanks), "\r\n/")
}

// readHeader reads a file's name in angle brackets. One in quotes is left to the rule for strings.
func readHeader(s *scan) chroma.Token {
	if s.rest[0] != '<' {
		return noToken
	}
	length := lengthWhile(s.rest, func(r rune) bool { return r != '>' && r != '\n' })
	if strings.HasPrefix(s.rest[length:], ">") {
		length++
	}
	return s.token(chroma.CommentPreprocFile, length)
}

// readDirectiveText reads a directive up to its end, or up to a comment.
// It may go on after a /* comment */, and after a backslash at the end of a line.
func readDirectiveText(s *scan) chroma.Token {
	if strings.HasPrefix(s.rest, "/*") {
		s.following = readDirectiveText
		return s.token(chroma.CommentMultiline, blockCommentLength(s.rest))
	}
	length := directiveTextLength(s.rest)
	if strings.HasPrefix(s.rest[length:], "/*") {
		s.following = readDirectiveText
	}
	return s.token(chroma.CommentPreproc, length)
}

func directiveTextLength(code string) int {
	length := 0
	for length < len(code) {
		rest := code[length:]
		switch {
		case rest[0] == '\n', strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"):
			return length
		case rest[0] == '\\':
			length += escapeLength(rest)
		case strings.HasPrefix(rest, `'"'`): // it starts no string
			length += len(`'"'`)
		case rest[0] == '"': // no comment starts in a string
			text, _ := doubleQuote.textLength(rest[1:])
			length += 1 + text
		default:
			length++
		}
	}
	return length
}

// readDisabledCode reads what "#if 0" turns off, as a comment.
func readDisabledCode(s *scan) chroma.Token {
	length := 0
	nested := 0 // conditions that are open within it
	for line := range strings.Lines(s.rest) {
		name := directiveName(line)
		endsBranch := name == "endif" || name == "else" || strings.HasPrefix(name, "elif")
		switch {
		case endsBranch && nested == 0:
			return s.token(chroma.CommentMultiline, length)
		case name == "endif":
			nested--
		case strings.HasPrefix(name, "if"):
			nested++
		}
		length += len(line)
	}
	return s.token(chroma.CommentMultiline, length)
}

// directiveName is "" for a line that is no directive.
func directiveName(line string) string {
	line = strings.TrimLeft(line, blanks)
	if !strings.HasPrefix(line, "#") {
		return ""
	}
	name, _ := cutDirective(line)
	return name
}
