package frontmatter

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// Publication can't be taken back. So in a post that nothing holds back, each line outside code that
// reads as a request to do so is an error. This takes the lines as a person would, whatever their syntax.

// misplacedInHead reports such lines in front matter that was read, and yet holds nothing back.
func (m *Front) misplacedInHead(head Passage) (faults diag.List) {
	for i, line := range strings.Split(head.Text, "\n") {
		if asksToHold(line, true) {
			faults.Errorf(codeMisplacedDraft, m.file.At(head.Line+i),
				"as it stands, this line does not hold the post back; write `draft: true` on a line of its own, at the margin")
		}
	}
	return faults
}

// misplacedInBody reports such lines among the body's prose.
func (m *Front) misplacedInBody(prose iter.Seq2[int, string]) (faults diag.List) {
	fault := diag.Msgf("this line is past the end of the front matter, so it does not hold the post back; " +
		"move it up, or put this line in backticks if it is only text")
	if m.head.Text == "" {
		fault = diag.Msgf("this looks like a draft, but its front matter does not begin the file; " +
			"make `---` the first line, or put this line in backticks if it is only text")
	}
	for i, line := range prose {
		if asksToHold(line, false) {
			faults.Errorf(codeMisplacedDraft, m.file.At(m.Body.Line+i), "%v", fault)
		}
	}
	return faults
}

// asksToHold looks at a line, and at each HTML comment in it.
func asksToHold(line string, isInFrontMatter bool) bool {
	if isSurelyProse(line) {
		return false
	}
	if strings.TrimSpace(line) == "draft:" { // its value may be on the next line; "Draft:" may open a passage
		return true
	}
	line, comments, hasComment := strings.Cut(plainLetters(line), "<!--")
	if hasHoldingPair(line, isInFrontMatter) {
		return true
	}
	return hasComment && slices.ContainsFunc(strings.Split(comments, "<!--"), func(rest string) bool {
		comment, _, _ := strings.Cut(rest, "-->")
		return hasHoldingPair(comment, false) || isHoldWord(comment)
	})
}

// isSurelyProse is a quick test for most lines: they have no sign of a pair or a comment, nor the e of true and false.
func isSurelyProse(line string) bool {
	const startOfFullWidth = "\xef" // in UTF-8
	return !strings.ContainsAny(line, ":=<eE") && !strings.Contains(line, startOfFullWidth)
}

// hasHoldingPair takes a text for prose, unless it is one key with its value, or starts as data does.
func hasHoldingPair(text string, isInFrontMatter bool) bool {
	text = undecorated(text)
	name, value, isPair := cutPair(text)
	isSentence := isInFrontMatter && keys[name].isProse && !startsWithAny(value, `"'`)
	if !isPair || isSentence {
		return false
	}
	startsAsJSON := strings.HasPrefix(text, "{") || strings.HasPrefix(text, `"`+name+`"`)
	holdsTable := strings.HasPrefix(strings.TrimLeft(value, "[ "), "{")
	isData := startsAsJSON || holdsTable || isOwn(name) || isInFrontMatter && isKey(name)
	return isHoldingPair(text) || isData && slices.ContainsFunc(pairsIn(text), isHoldingPair)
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

// isHoldingPair reports whether a text is one key with its value, and those ask to hold the post back.
func isHoldingPair(text string) bool {
	key, value, found := cutPair(text)
	if !found || !isKey(key) {
		return false
	}
	for _, commentMark := range []string{"#", "//"} {
		value, _, _ = strings.Cut(value, commentMark)
	}
	if readsAsHold(key, value) {
		return true
	}
	lastDot := strings.LastIndexByte(key, '.') // as in params.draft
	return lastDot >= 0 && readsAsHold(key[lastDot+1:], value)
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

// boundaryOrQuotation matches what parts two pairs on one line, or else a quotation, inside which nothing does.
var boundaryOrQuotation = regexp.MustCompile(`[,;{}]` +
	`| [\pL_-]+ ?[:=]` + // the next key
	`| # .*` + // a comment
	`|"(?:[^"\\]|\\.)*"?` + // if it is never closed, it takes the rest, so that no later search reads that again
	`|\B'[^']*'\B` +
	"|`[^`]*`")

// pairsIn splits a line such as {"title": "뱀", "draft": true}.
func pairsIn(line string) (pairs []string) {
	start := 0
	for _, match := range boundaryOrQuotation.FindAllStringIndex(line, -1) {
		if isQuotation := startsWithAny(line[match[0]:], "`\"'"); !isQuotation {
			pairs = append(pairs, line[start:match[0]])
			start = match[0] + 1
		}
	}
	return append(pairs, line[start:])
}
