package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These five know only ASCII.
func isDigit(r rune) bool   { return '0' <= r && r <= '9' }
func isLetter(r rune) bool  { return ('a' <= r && r <= 'z') || ('A' <= r && r <= 'Z') }
func isAlnum(r rune) bool   { return isDigit(r) || isLetter(r) }
func isSpace(r rune) bool   { return r == ' ' || r == '\t' || r == '\n' }
func isControl(r rune) bool { return r < ' ' }

func isBlank(s string) bool { return skip(s, 0, isSpace) == len(s) }

// isCJK reports whether r is of a script that puts no space between a word and its particle.
func isCJK(r rune) bool {
	// The first two cases spare nearly every character a search of the tables.
	const firstCJK = 0x1100
	switch {
	case r < firstCJK:
		return false
	case '가' <= r && r <= '힣':
		return true
	}
	return unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// skip returns the offset of the first character, from an offset on, that is not wanted, or len(s).
func skip(s string, from int, wanted func(rune) bool) int {
	for i, r := range s[from:] {
		if !wanted(r) {
			return from + i
		}
	}
	return len(s)
}

// runEnd returns the offset after the run of one byte, such as "***", that begins at start.
func runEnd(s string, start int) int {
	end := start
	for end < len(s) && s[end] == s[start] {
		end++
	}
	return end
}

// hasByteAt reports whether s has one of some bytes at an offset, which may be its end.
func hasByteAt(s string, at int, bytes string) bool {
	return at < len(s) && strings.IndexByte(bytes, s[at]) >= 0
}

// atMost returns the first n bytes of s, or all of it. It bounds how far a search looks ahead.
func atMost(s string, n int) string { return s[:min(len(s), n)] }

// clip shortens s to at most n characters, of which the last is then an ellipsis.
func clip(s string, n int) string {
	count := 0
	for at := range s {
		count++
		if count == n && utf8.RuneCountInString(s[at:]) > 1 {
			return strings.TrimSpace(s[:at]) + "…"
		}
	}
	return s
}

// set returns the words of a list as a set.
func set(words string) map[string]bool {
	m := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		m[word] = true
	}
	return m
}

// group returns the text of a named group in a match of a pattern.
func group(pattern *regexp.Regexp, match []string, name string) string {
	return match[pattern.SubexpIndex(name)]
}
