package obsidian

import (
	"regexp"
	"strconv"
	"strings"
)

// This file tells a note's prose from its code, its math and its comments.

// A stretch is a part of a note that is all of one kind.
type stretch struct {
	kind kind
	text string
}

type kind int

const (
	prose    kind = iota
	verbatim      // code or math
	comment
	unclosedComment // only its mark
)

const commentMark = "%%"

// fenceLine matches the start of a line that opens or closes a block of code, which may be in a list or a quote.
var fenceLine = regexp.MustCompile("^[ \t>]*(?:(?:[-*+]|\\d+[.)]) +)?(?P<fence>`{3,}|~{3,})")

func stretchesOf(text string) (all []stretch) {
	proseStart := 0
	for at := 0; at < len(text); {
		kind, length := stretchAt(text[at:], at == 0 || text[at-1] == '\n')
		if kind != prose {
			all = append(all, stretch{prose, text[proseStart:at]}, stretch{kind, text[at : at+length]})
			proseStart = at + length
		}
		at += length
	}
	return append(all, stretch{prose, text[proseStart:]})
}

func stretchAt(text string, startsLine bool) (kind, int) {
	if startsLine {
		if length := fenceLength(text); length > 0 {
			return verbatim, length
		}
	}
	switch {
	case strings.HasPrefix(text, commentMark):
		inside, _, isClosed := strings.Cut(text[len(commentMark):], commentMark)
		if !isClosed {
			return unclosedComment, len(commentMark)
		}
		return comment, len(inside) + 2*len(commentMark)
	case text[0] == '\\':
		return prose, min(2, len(text))
	case text[0] == '`' || text[0] == '$':
		return spanAt(text)
	}
	return prose, 1
}

// fenceLength returns the length of the block of code with which a text starts, or 0.
func fenceLength(text string) int {
	first, rest, _ := strings.Cut(text, "\n")
	opening := fenceLine.FindStringSubmatch(first)
	if opening == nil || strings.Contains(first[len(opening[0]):], "`") {
		return 0
	}
	isQuoted := strings.Contains(opening[0], ">")
	length := len(text) - len(rest)
	for line := range strings.Lines(rest) {
		if isQuoted && !strings.HasPrefix(strings.TrimSpace(line), ">") { // it ends with its quote
			break
		}
		length += len(line)
		bare := strings.Trim(line, " \t>\n")
		if strings.HasPrefix(bare, opening[fenceLine.SubexpIndex("fence")]) && strings.Trim(bare, bare[:1]) == "" {
			break
		}
	}
	return length
}

// spanAt returns the code or the formula that a run of backticks or dollars opens, or just that run.
func spanAt(text string) (kind, int) {
	const longest = 4000
	run := len(text) - len(strings.TrimLeft(text, text[:1]))
	inside, _, isClosed := strings.Cut(text[run:min(len(text), run+longest)], text[:run])
	isMath := text[0] == '$'
	// Where it is unsure whether this is code, a comment in it counts as one.
	staysInLine := !strings.Contains(inside, "\n")
	isSpan := isClosed && (staysInLine || isMath && run == 2)
	mayBePrices := run == 1 && strings.TrimSpace(inside) != inside
	isDoubtfulMath := isMath && (mayBePrices || strings.Contains(inside, commentMark))
	if !isSpan || isDoubtfulMath {
		return prose, run
	}
	return verbatim, len(inside) + 2*run
}

// withoutComments also reports whether a comment is left in since it has no end.
func withoutComments(text string) (_ string, isUnclosed bool) {
	var out strings.Builder
	for _, s := range stretchesOf(text) {
		isUnclosed = isUnclosed || s.kind == unclosedComment
		if s.kind != comment {
			out.WriteString(s.text)
		}
	}
	return out.String(), isUnclosed
}

// mapProse returns a text with a change made to its prose. The change sees a sign of its own for each piece of code.
func mapProse(text string, change func(string) string) string {
	var masked strings.Builder
	var kept []string
	for _, s := range stretchesOf(strings.ReplaceAll(text, standIn, "")) {
		if s.kind == prose {
			masked.WriteString(s.text)
			continue
		}
		masked.WriteString(standIn + strconv.Itoa(len(kept)) + standIn)
		code, endsLine := strings.CutSuffix(s.text, "\n")
		kept = append(kept, code)
		if endsLine {
			masked.WriteByte('\n')
		}
	}
	return standInFor.ReplaceAllStringFunc(change(masked.String()), func(sign string) string {
		number, _ := strconv.Atoi(strings.Trim(sign, standIn)) // it is digits
		return kept[number]
	})
}

const standIn = "\x00" // no text has it

var standInFor = regexp.MustCompile(standIn + `\d+` + standIn)

var inlineTag = regexp.MustCompile(`(?:^|\s)#(?P<name>[\pL\d_-]+)`)

func inlineTags(text string) (tags []string) {
	for _, s := range stretchesOf(text) {
		for _, match := range inlineTag.FindAllStringSubmatch(s.text, -1) {
			if s.kind == prose {
				tags = append(tags, match[inlineTag.SubexpIndex("name")])
			}
		}
	}
	return tags
}
