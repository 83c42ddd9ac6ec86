package markdown

import (
	"regexp"
	"strings"
)

// A destination is where a link leads and its title, with escapes undone.
type destination struct{ target, title string }

// maxParens bounds the parentheses that are open in a target, and with that how
// often a row of "[a](" is read again.
const maxParens = 16

// readInlineDestination reads `(target "title")` at an offset. Like the other
// readers in this file, it also returns the offset after what it has read.
func readInlineDestination(s string, at int, isImage bool) (destination, int) {
	if !strings.HasPrefix(s[at:], "(") {
		return destination{}, -1
	}
	start := skip(s, at+1, isSpace)
	to, end := readStrictDestination(s, start)
	if end < 0 {
		to, end = readSpacedDestination(s, start, isImage)
	}
	if isImage && !imageEnd.MatchString(to.target) {
		if file, fileEnd := readUnbalancedImage(s, start); fileEnd >= 0 {
			return file, fileEnd
		}
	}
	return to, end
}

const imageExtension = `\.(?i:png|jpe?g|gif|svg|webp|avif|bmp)`

var (
	imageEnd = regexp.MustCompile(imageExtension + `$`)
	// unbalancedImage matches a file's name up to the ")" after its extension. It has no ") " and no
	// further link, which would mean that the target had ended before.
	unbalancedImage = regexp.MustCompile(`^(?P<target>(?:[^\n)\]<"]|\)[^\s\]<"]|\][^(\n])*?\)?` + imageExtension + `)\)`)
)

// readUnbalancedImage reads a target whose parentheses don't pair up, as in "1)풀이.png)" and "그림 (1.png)".
func readUnbalancedImage(s string, start int) (destination, int) {
	const longest = 300
	match := unbalancedImage.FindStringSubmatch(atMost(s[start:], longest))
	if match == nil {
		return destination{}, -1
	}
	return destination{target: unescape(group(unbalancedImage, match, "target"))}, start + len(match[0])
}

// readStrictDestination reads `target "title")` as CommonMark has it.
func readStrictDestination(s string, start int) (destination, int) {
	target, afterTarget := readTarget(s, start)
	if afterTarget < 0 {
		return destination{}, -1
	}
	title, afterTitle := readOptionalTitle(s, afterTarget)
	paren := skip(s, afterTitle, isSpace)
	if !strings.HasPrefix(s[paren:], ")") {
		return destination{}, -1
	}
	return destination{target, title}, paren + 1
}

// readSpacedDestination reads the same with spaces in the target, as in "그림 1.png)".
// The target of a link must look like a path, or "dp[i](단, i > 0)" would be one.
func readSpacedDestination(s string, start int, isImage bool) (destination, int) {
	paren := targetEnd(s, start, "\n")
	if paren < 0 || !strings.HasPrefix(s[paren:], ")") {
		return destination{}, -1
	}
	if s[start] == '<' { // angle brackets have had their turn in readStrictDestination
		return destination{}, -1
	}
	target, title := cutTrailingTitle(strings.TrimSpace(s[start:paren]))
	if !isImage && !looksLikePath(target) {
		return destination{}, -1
	}
	hasStrayQuote := strings.Contains(target, `"`) && !mayHaveTemplateTag(target)
	reachesNextLink := strings.Contains(target, "](")
	if hasStrayQuote || reachesNextLink {
		return destination{}, -1
	}
	return destination{unescape(target), unescape(title)}, paren + 1
}

var trailingTitle = regexp.MustCompile(`\s+(?P<quoted>"[^"]*"|'[^']*')$`)

// cutTrailingTitle splits `그림 1.png "설명"` into its target and its title.
func cutTrailingTitle(s string) (target, title string) {
	match := trailingTitle.FindStringSubmatch(s)
	if match == nil {
		return s, ""
	}
	whole := match[0]
	return strings.TrimSuffix(s, whole), withoutEnds(group(trailingTitle, match, "quoted"))
}

// withoutEnds returns s without the quotes or brackets that are its first and last byte.
func withoutEnds(s string) string { return s[1 : len(s)-1] }

var (
	pathStart = regexp.MustCompile(`^(?:\.{0,2}/|#|https?://)`)
	pathEnd   = regexp.MustCompile(`\.(?i:md|markdown|html|pdf|zip|txt|toml|in|go|c|cpp|py|java|png|jpe?g|gif|svg|webp)(?:#.*)?$`)
)

func looksLikePath(target string) bool {
	return startsWithTemplateTag(target) || pathStart.MatchString(target) || pathEnd.MatchString(target)
}

// readTarget reads a target without spaces, or one in angle brackets.
func readTarget(s string, start int) (string, int) {
	if strings.HasPrefix(s[start:], "<") {
		return readEnclosed(s, start, '>', "<\n")
	}
	end := targetEnd(s, start, " \t\n")
	if end < 0 {
		return "", -1
	}
	return unescape(s[start:end]), end
}

// readOptionalTitle reads spaces and a title. If they are not there, it returns "" and the same offset.
func readOptionalTitle(s string, at int) (title string, end int) {
	start := skip(s, at, isSpace)
	if start == at || !hasByteAt(s, start, `"'(`) {
		return "", at
	}
	if s[start] == '(' {
		title, end = readEnclosed(s, start, ')', "(")
	} else {
		title, end = readEnclosed(s, start, s[start], "")
	}
	if end < 0 {
		return "", at
	}
	return title, end
}

// readEnclosed reads the text between the opener at start and its closer, with escapes undone.
func readEnclosed(s string, start int, closer byte, forbidden string) (string, int) {
	end := closerOf(s, start, closer, forbidden)
	if end < 0 {
		return "", -1
	}
	return unescape(s[start+1 : end]), end + 1
}

// closerOf returns the offset of the closer for the opener at start, or -1 if
// one of the forbidden bytes comes first. It passes over what is escaped.
func closerOf(s string, start int, closer byte, forbidden string) int {
	for at := start + 1; at < len(s); at++ {
		switch {
		case s[at] == closer:
			return at
		case strings.IndexByte(forbidden, s[at]) >= 0:
			return -1
		case isEscape(s, at):
			at++
		}
	}
	return -1
}

// targetEnd returns the offset of the first of some kinds of white space, or of a ")"
// that the target has not opened. It is -1 if the target's parentheses don't pair up.
func targetEnd(s string, start int, spaces string) int {
	depth := 0
	at := start
	for ; at < len(s); at++ {
		if s[at] <= ' ' && hasByteAt(s, at, spaces) {
			break
		}
		switch {
		case isEscape(s, at):
			at++
		case s[at] == '(':
			depth++
			if depth > maxParens {
				return -1
			}
		case s[at] == ')':
			if depth == 0 {
				return at
			}
			depth--
		}
	}
	if depth > 0 {
		return -1
	}
	return at
}
