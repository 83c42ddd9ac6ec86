package markdown

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"
)

// isEscape reports whether s has a backslash at an offset that escapes the next character.
func isEscape(s string, at int) bool {
	return s[at] == '\\' && at+1 < len(s) && util.IsPunct(s[at+1])
}

// unescape undoes Markdown's backslashes and HTML's character references.
func unescape(s string) string { return decode(s, true) }

// decodeReferences undoes only the character references, since in HTML a backslash is text.
func decodeReferences(s string) string { return decode(s, false) }

func decode(s string, backslashesEscape bool) string {
	if strings.IndexByte(s, '&') < 0 && strings.IndexByte(s, '\\') < 0 {
		return s
	}
	var decoded strings.Builder
	decoded.Grow(len(s))
	for at := 0; at < len(s); {
		if backslashesEscape && isEscape(s, at) {
			decoded.WriteByte(s[at+1])
			at += 2
			continue
		}
		if s[at] == '&' {
			if characters, end := readCharacterReference(s, at); end >= 0 {
				decoded.WriteString(characters)
				at = end
				continue
			}
		}
		decoded.WriteByte(s[at])
		at++
	}
	return decoded.String()
}

// readCharacterReference reads "&lt;", "&#60;" or "&#x3C;", and returns what it stands
// for with the offset after it. Unlike html.UnescapeString it insists on the
// semicolon, which keeps "?a=1&copy=2" whole.
func readCharacterReference(s string, at int) (string, int) {
	const longest = 32 // of a name with its semicolon
	name, _, closed := strings.Cut(atMost(s[at+1:], longest), ";")
	if !closed {
		return "", -1
	}
	end := at + len("&") + len(name) + len(";")
	if digits, isNumber := strings.CutPrefix(name, "#"); isNumber {
		r, ok := numberedCharacter(digits)
		if !ok {
			return "", -1
		}
		return string(r), end
	}
	entity, ok := util.LookUpHTML5EntityByName(name)
	if !ok {
		return "", -1
	}
	return string(entity.Characters), end
}

// numberedCharacter returns the character whose number is "60" or "x3C".
func numberedCharacter(digits string) (rune, bool) {
	const mostDigits = 7
	base := 10
	if hasByteAt(digits, 0, "xX") {
		base = 16
		digits = digits[1:]
	}
	number, err := strconv.ParseUint(digits, base, 31)
	if err != nil || len(digits) > mostDigits {
		return 0, false
	}
	if number == 0 {
		return utf8.RuneError, true
	}
	return rune(number), true
}
