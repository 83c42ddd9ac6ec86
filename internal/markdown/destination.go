package markdown

import (
	"regexp"
	"strings"
)

// A destination is where a link leads, with escapes undone.
type destination struct{ target, title string }

// maxParens bounds the parentheses that are open in a target, and with that how
// often a row of "[a](" is read again.
const maxParens = 16

// inlineDestination reads `(target "title")` at i. Like the other readers in
// this file, it returns the offset after what it has read, or -1.
func inlineDestination(s string, i int, image bool) (destination, int) {
	if !strings.HasPrefix(s[i:], "(") {
		return destination{}, -1
	}
	start := skip(s, i+1, isSpace)
	if target, end := readTarget(s, start); end >= 0 {
		title, end := readTitle(s, end)
		if end = skip(s, end, isSpace); strings.HasPrefix(s[end:], ")") {
			return destination{target, title}, end + 1
		}
	}
	return spacedDestination(s, start, image)
}

var (
	trailingTitle = regexp.MustCompile(`\s+(?:"([^"]*)"|'([^']*)')$`)
	pathLike      = regexp.MustCompile(`^(?:\.{0,2}/|#|https?://|\{[{%])|\.(?i:md|markdown|html|pdf|zip|txt|toml|in|go|c|cpp|py|java|png|jpe?g|gif|svg|webp)(?:#.*)?$`)
)

// spacedDestination reads a target with spaces in it, such as "그림 1.png". That
// of a link must look like a path, or "dp[i](단, i > 0)" would be one.
func spacedDestination(s string, start int, image bool) (destination, int) {
	end := balanced(s, start, "\n")
	if end < 0 || !strings.HasPrefix(s[end:], ")") || s[start] == '<' {
		return destination{}, -1
	}
	target, title := strings.TrimSpace(s[start:end]), ""
	if m := trailingTitle.FindStringSubmatch(target); m != nil {
		target, title = strings.TrimSuffix(target, m[0]), m[1]+m[2]
	}
	if !image && !pathLike.MatchString(target) || strings.Contains(target, `"`) && !strings.Contains(target, "{") {
		return destination{}, -1
	}
	return destination{unescape(target), unescape(title)}, end + 1
}

// readTarget reads a target without spaces, or one in angle brackets.
func readTarget(s string, i int) (string, int) {
	if strings.HasPrefix(s[i:], "<") {
		return readEnclosed(s, i, '>', "<\n")
	}
	end := balanced(s, i, " \t\n")
	if end < 0 {
		return "", -1
	}
	return unescape(s[i:end]), end
}

// readTitle reads spaces and a title if they are there, so it never fails.
func readTitle(s string, i int) (string, int) {
	title, end := "", -1
	if start := skip(s, i, isSpace); i < start && start < len(s) {
		switch s[start] {
		case '"', '\'':
			title, end = readEnclosed(s, start, s[start], "")
		case '(':
			title, end = readEnclosed(s, start, ')', "(")
		}
	}
	return title, max(i, end)
}

func readEnclosed(s string, start int, closer byte, forbidden string) (string, int) {
	if end := closerOf(s, start, closer, forbidden); end >= 0 {
		return unescape(s[start+1 : end]), end + 1
	}
	return "", -1
}

// closerOf returns the offset of the unescaped closer for the opener at start, or -1.
func closerOf(s string, start int, closer byte, forbidden string) int {
	for i := start + 1; i < len(s) && strings.IndexByte(forbidden, s[i]) < 0; i++ {
		if s[i] == closer {
			return i
		}
		if isEscape(s, i) {
			i++
		}
	}
	return -1
}

// balanced reads up to a byte of stop or a ")" that it has not opened.
func balanced(s string, i int, stop string) int {
	depth := 0
	for ; i < len(s) && (s[i] > ' ' || strings.IndexByte(stop, s[i]) < 0); i++ {
		switch {
		case isEscape(s, i):
			i++
		case s[i] == '(':
			if depth++; depth > maxParens {
				return -1
			}
		case s[i] == ')':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	if depth > 0 {
		return -1
	}
	return i
}
