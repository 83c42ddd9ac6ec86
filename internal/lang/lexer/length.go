package lexer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The functions here measure something at the start of code, in bytes.

// blanks are the white space within a line.
const blanks = " \t"

func lengthWhile(code string, fits func(rune) bool) int {
	for i, r := range code {
		if !fits(r) {
			return i
		}
	}
	return len(code)
}

func nameLength(code string) int {
	return lengthWhile(code, isInName)
}

// dottedNameLength measures a name such as java.util.List.
func dottedNameLength(code string) int {
	return lengthWhile(code, func(r rune) bool { return r == '.' || isInName(r) })
}

func isInName(r rune) bool {
	if r >= utf8.RuneSelf {
		return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
	}
	isLetter := ('a' <= r && r <= 'z') || ('A' <= r && r <= 'Z')
	isDigit := '0' <= r && r <= '9'
	return isLetter || isDigit || r == '_' || r == '$'
}

// lineLength leaves out the "\n".
func lineLength(code string) int {
	line, _, _ := strings.Cut(code, "\n")
	return len(line)
}

// continuedLineLength measures a line, with those that a backslash at the end joins to it.
func continuedLineLength(code string) int {
	length := 0
	for line := range strings.Lines(code) {
		isContinued := strings.HasSuffix(line, "\\\n") || strings.HasSuffix(line, "\\\r\n")
		if !isContinued {
			return length + lineLength(line)
		}
		length += len(line)
	}
	return length
}

// escapeLength measures a backslash and the byte or line end after it.
func escapeLength(code string) int {
	const beforeWindowsLineEnd = "\\\r\n"
	if strings.HasPrefix(code, beforeWindowsLineEnd) {
		return len(beforeWindowsLineEnd)
	}
	return min(2, len(code))
}

// enclosedLength measures code from its opener through the first closer, or to its end if there is none.
func enclosedLength(code, opener, closer string) int {
	inside := strings.Index(code[len(opener):], closer)
	if inside < 0 {
		return len(code)
	}
	return len(opener) + inside + len(closer)
}

func blockCommentLength(code string) int {
	return enclosedLength(code, "/*", "*/")
}
