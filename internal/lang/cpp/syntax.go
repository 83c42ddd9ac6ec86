package cpp

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/lang"
)

// rawOpener matches the start of a raw string, such as R"end( in R"end(text)end".
var rawOpener = regexp.MustCompile(`^(?:u8|[uUL])?R"(?P<delimiter>[^\s()\\]{0,16})\(`)

func syntax(text string) (lang.Piece, int) {
	switch {
	case strings.HasPrefix(text, "//"):
		return lang.LineComment, continuedLineLength(text)
	case text[0] == '#' && ifZero.MatchString(text[:lang.LineLength(text)]):
		return lang.BlockComment, switchedOffLength(text)
	case !isWordByte(text[0]):
		return lang.CLike(text)
	}
	length := wordLength(text)
	if !strings.HasPrefix(text[length:], `"`) {
		return lang.Code, length
	}
	opener := rawOpener.FindStringSubmatch(text)
	if opener == nil {
		return lang.Code, length
	}
	closer := ")" + opener[rawOpener.SubexpIndex("delimiter")] + `"`
	return lang.Literal, lang.Through(text, len(opener[0]), closer)
}

var (
	ifZero      = regexp.MustCompile(`^#\s*if\s+0\s*(?:$|/[/*])`)
	conditional = regexp.MustCompile(`^\s*#\s*(?P<word>if|endif|else|elif)`)
)

// switchedOffLength returns the length of the lines from an `#if 0` up to its
// #else or #endif. The compiler never sees them, so they are as good as a comment.
func switchedOffLength(text string) (length int) {
	depth := 0
	for line := range strings.Lines(text) {
		word := ""
		if match := conditional.FindStringSubmatch(line); match != nil {
			word = match[conditional.SubexpIndex("word")]
		}
		switch {
		case word == "if":
			depth++
		case word != "" && depth == 1:
			return length
		case word == "endif":
			depth--
		}
		length += len(line)
	}
	return length
}

// continuedLineLength is [lang.LineLength] where a backslash at a line's end joins the next line to it.
func continuedLineLength(text string) int {
	length := lang.LineLength(text)
	for length < len(text) && text[length-1] == '\\' {
		length += 1 + lang.LineLength(text[length+1:])
	}
	return length
}

// wordLength returns the length of the name or number with which a text starts. In 1'000'000, a quote opens nothing.
func wordLength(text string) int {
	isNumber := isDigit(text[0])
	length := 1
	for length < len(text) && (isWordByte(text[length]) || isNumber && text[length] == '\'') {
		length++
	}
	return length
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isWordByte(b byte) bool {
	return isDigit(b) || b == '_' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}
