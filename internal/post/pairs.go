package post

import (
	"regexp"
	"slices"
	"strings"
)

// A pair is a key with its value, in whatever syntax: `draft: true`, `"draft" = true`, `draft true`.
// This file finds the pairs in a line, and says whether one of them is a wish to hold the post back.

// isWishInFrontMatter takes a line that starts with any key for data, unless that key has a sentence, as the title does.
func isWishInFrontMatter(line string) bool {
	if !mayBeWish(line) {
		return false
	}
	if isBareDraftKey(line) {
		return true
	}
	line = plainLetters(line)
	key, value, _ := cutPair(undecorated(line))
	isBareProse := slices.Contains(proseKeys, key) && !startsWithAny(value, `"'`)
	if isBareProse {
		return false
	}
	if isKey(key) && hasWishAmongPairs(line) {
		return true
	}
	return isWishAsPairs(line) || hasWishInComment(line)
}

// isWishInBody takes a line for prose, unless it is a single pair or plainly data.
func isWishInBody(line string) bool {
	if !mayBeWish(line) {
		return false
	}
	if isBareDraftKey(line) {
		return true
	}
	line = plainLetters(line)
	return isWishAsPairs(line) || hasWishInComment(line)
}

// isBareDraftKey is true of a `draft:` whose value is missing, or is on the next line. "Draft:" may open a passage.
func isBareDraftKey(line string) bool { return strings.TrimSpace(line) == "draft:" }

// mayBeWish quickly rules out most lines of a blog. It may err only towards true.
func mayBeWish(line string) bool {
	const fullWidthLead = 0xEF // the first byte of ： and ＝
	start := 0
	for i := range len(line) {
		switch line[i] {
		case fullWidthLead:
			return true
		case '!':
			if strings.HasPrefix(line[i:], "!--") {
				return true
			}
		case ':', '=':
			isWebAddress := strings.HasPrefix(line[i:], "://")
			if !isWebAddress && mayEndInKey(line[start:i]) {
				return true
			}
			start = i + 1
		}
	}
	return endsInTruth(line)
}

// everydayKeys are in nearly every post, and [readsAsWish] is true of none of them.
var everydayKeys = []string{"title", "date", "tags", "categories", "category", "layout", "author", "description"}

// mayEndInKey is false of `x`, `int i`, `a[i]` and `f(x)`: of most of what code has before an equals sign.
func mayEndInKey(text string) bool {
	const shortestKey = len("wip")
	text = strings.TrimRight(text, " \t\"'")
	word := text[strings.LastIndexByte(text, ' ')+1:]
	if len(word) < shortestKey {
		return false
	}
	isIndexOrCall := strings.HasSuffix(word, "]") || strings.HasSuffix(word, ")")
	return !isIndexOrCall && !slices.Contains(everydayKeys, word)
}

// endsInTruth reports whether a line's last word is true or false, as in `draft true`.
func endsInTruth(line string) bool {
	line = strings.TrimRight(line, " ")
	if !strings.HasSuffix(line, "e") && !strings.HasSuffix(line, "E") {
		return false
	}
	lastWord := line[strings.LastIndexByte(line, ' ')+1:]
	return strings.EqualFold(lastWord, "true") || strings.EqualFold(lastWord, "false")
}

// isWishAsPairs reports whether a line is a single pair that is a wish, or is data with a wish in it.
func isWishAsPairs(line string) bool {
	line = undecorated(line)
	if isWish(line) {
		return true
	}
	return isData(line) && hasWishAmongPairs(line)
}

// hasWishInComment finds <!-- draft: true -->, and also a bare <!-- draft -->.
func hasWishInComment(line string) bool {
	_, comments, found := strings.Cut(line, "<!--")
	if !found {
		return false
	}
	for rest := range strings.SplitSeq(comments, "<!--") {
		comment, _, _ := strings.Cut(rest, "-->")
		if isWishAsPairs(comment) || isBareWish(comment) {
			return true
		}
	}
	return false
}

// isBareWish reports whether a text is only a word such as "draft" or "비공개".
func isBareWish(text string) bool { return isHoldKey(text) && readsAsWish(text, "true") }

// undecorated drops what may stand around a pair: a list's bullet, a
// quotation's mark, the dashes of a fence, a tag, or the marks of a comment.
func undecorated(line string) string {
	const marks = " -+*>%/()~:—–•"
	line = strings.TrimLeft(line, marks)
	for _, opening := range []string{"[//]: #", "{{/*", "<p>", "[ ]", "[x]"} {
		line = strings.TrimPrefix(line, opening)
	}
	for _, closing := range []string{"}}", "</p>", "<br>", "<br/>"} {
		line = strings.TrimSuffix(line, closing)
	}
	line = strings.TrimLeft(line, "0123456789.") // an item's number
	return strings.Trim(line, marks)
}

// isWish reports whether a text is one pair, and that pair is a wish.
func isWish(text string) bool {
	key, value, found := cutPair(text)
	if !found || !isKey(key) {
		return false
	}
	for _, commentMark := range []string{"#", "//", "<!--"} {
		value, _, _ = strings.Cut(value, commentMark)
	}
	if readsAsWish(key, value) {
		return true
	}
	lastDot := strings.LastIndexByte(key, '.') // as in params.draft
	return lastDot >= 0 && readsAsWish(key[lastDot+1:], value)
}

// cutPair cuts a text at its first colon or equals sign, or else before a last word that is true or false.
func cutPair(text string) (key, value string, found bool) {
	i := strings.IndexAny(text, ":=")
	if i < 0 && endsInTruth(text) {
		i = strings.LastIndexByte(strings.TrimRight(text, " "), ' ')
	}
	if i < 0 {
		return "", "", false
	}
	return strings.Trim(text[:i], ` "'`), strings.TrimLeft(text[i:], " :=>"), true
}

// isKey tells a key from inline code, from a heading, and from the start of a sentence.
func isKey(text string) bool {
	if strings.ContainsAny(text, "`#|<([{,") {
		return false
	}
	words := strings.Count(text, " ") + 1
	if words == 2 {
		return isHoldKey(text) // 공개 여부
	}
	return words == 1
}

// isData reports whether a line starts as front matter does: with a brace, a key in quotes, or one of pulgo's keys.
func isData(line string) bool {
	key, value, found := cutPair(line)
	if !found {
		return false
	}
	startsAsJSON := strings.HasPrefix(line, "{") || strings.HasPrefix(line, `"`+key+`"`)
	holdsTable := strings.HasPrefix(strings.TrimLeft(value, "[ "), "{")
	return startsAsJSON || holdsTable || slices.Contains(ownKeys, key)
}

// boundaryOrQuotation matches what parts two pairs on one line, or else a quotation, inside which nothing does.
var boundaryOrQuotation = regexp.MustCompile(`[,;{}]` +
	`| [\pL_-]+ ?[:=]` + // the next key
	`| # .*` + // a comment
	`|"(?:[^"\\]|\\.)*"?` + // if it is never closed, it takes the rest, so that no later search reads that again
	`|\B'[^']*'\B` +
	"|`[^`]*`")

// hasWishAmongPairs looks at each pair of a line such as {"title": "뱀", "draft": true}.
func hasWishAmongPairs(line string) bool {
	start := 0
	for _, match := range boundaryOrQuotation.FindAllStringIndex(line, -1) {
		boundary := match[0]
		isQuotation := startsWithAny(line[boundary:], "`\"'")
		if isQuotation {
			continue
		}
		if isWish(line[start:boundary]) {
			return true
		}
		start = boundary + 1
	}
	return isWish(line[start:])
}
