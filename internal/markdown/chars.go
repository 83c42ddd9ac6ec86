package markdown

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"
)

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isAlnum(r rune) bool  { return isDigit(r) || isLetter(r) }
func isSpace(r rune) bool  { return r == ' ' || r == '\t' || r == '\n' }

func isBlank(s string) bool { return skip(s, 0, isSpace) == len(s) }

// isCJK reports whether r is of a script that puts no space between a word and its particle.
func isCJK(r rune) bool {
	return r >= 0x1100 && ('가' <= r && r <= '힣' || unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// skip returns the offset of the first character from i on that is not wanted.
func skip(s string, i int, wanted func(rune) bool) int {
	for n, r := range s[i:] {
		if !wanted(r) {
			return i + n
		}
	}
	return len(s)
}

// runEnd returns the offset after the run of one byte that starts at i.
func runEnd(s string, i int) int {
	end := i
	for end < len(s) && s[end] == s[i] {
		end++
	}
	return end
}

// isEscape reports whether a backslash at i escapes the next character.
func isEscape(s string, i int) bool { return s[i] == '\\' && i+1 < len(s) && util.IsPunct(s[i+1]) }

// unescape undoes Markdown's backslashes and HTML's character references.
func unescape(s string) string { return decode(s, true) }

// decode undoes character references. Unlike html.UnescapeString it insists on
// the semicolon, which keeps "?a=1&copy=2" whole.
func decode(s string, backslashes bool) string {
	if strings.IndexByte(s, '&') < 0 && strings.IndexByte(s, '\\') < 0 {
		return s
	}
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if backslashes && isEscape(s, i) {
			i++
		} else if s[i] == '&' {
			const longest = 33
			name, _, closed := strings.Cut(s[i+1:min(len(s), i+longest)], ";")
			if text, ok := reference(name); ok && closed {
				b.WriteString(text)
				i += len(name) + 1
				continue
			}
		}
		b.WriteByte(s[i])
	}
	return b.String()
}

func reference(name string) (string, bool) {
	digits, numeric := strings.CutPrefix(name, "#")
	if !numeric {
		if entity, ok := util.LookUpHTML5EntityByName(name); ok {
			return string(entity.Characters), true
		}
		return "", false
	}
	base := 10
	if digits != "" && (digits[0] == 'x' || digits[0] == 'X') {
		base, digits = 16, digits[1:]
	}
	n, err := strconv.ParseUint(digits, base, 31)
	if n == 0 {
		n = utf8.RuneError
	}
	return string(rune(n)), err == nil && len(digits) <= 7
}

// clip shortens s to at most n characters, and says so with an ellipsis.
func clip(s string, n int) string {
	for i := range s {
		if n--; n == 0 && utf8.RuneCountInString(s[i:]) > 1 {
			return strings.TrimSpace(s[:i]) + "…"
		}
	}
	return s
}

// oneLine collapses white space.
func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// set returns the words of a list as a set.
func set(words string) map[string]bool {
	m := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		m[word] = true
	}
	return m
}
