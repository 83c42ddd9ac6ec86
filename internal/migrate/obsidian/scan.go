package obsidian

import (
	"regexp"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/markdown"
)

// This file tells a note's prose from its code, its math and its comments.

const commentMark = "%%"

var comments = markdown.CommentSyntax{
	Opener: regexp.MustCompile(commentMark),
	Length: func(text string) int {
		inside, _, isClosed := strings.Cut(text[len(commentMark):], commentMark)
		if !isClosed {
			return -1
		}
		return len(inside) + 2*len(commentMark)
	},
}

// withoutComments also reports whether a comment is left in since it has no end.
func withoutComments(text string) (_ string, isUnclosed bool) {
	spans, unclosed := comments.In(text)
	return markdown.ReplaceSpans(text, spans, func(string) string { return "" }), unclosed >= 0
}

// mapProse returns a text with a change made to its prose. The change sees a sign of its own for each piece of code.
func mapProse(text string, change func(string) string) string {
	text = strings.ReplaceAll(text, standIn, "")
	var kept []string
	masked := markdown.ReplaceSpans(text, markdown.CodeIn(text), func(piece string) string {
		code := strings.TrimSuffix(piece, "\n")
		kept = append(kept, code)
		return standIn + strconv.Itoa(len(kept)-1) + standIn + piece[len(code):]
	})
	return standInFor.ReplaceAllStringFunc(change(masked), func(sign string) string {
		number, _ := strconv.Atoi(strings.Trim(sign, standIn)) // it is digits
		return kept[number]
	})
}

const standIn = "\x00" // no text has it

var standInFor = regexp.MustCompile(standIn + `\d+` + standIn)

var inlineTag = regexp.MustCompile(`(?:^|\s)#(?P<name>[\pL\d_-]+)`)

func inlineTags(text string) (tags []string) {
	prose := markdown.ReplaceSpans(text, markdown.CodeIn(text), func(string) string { return " " })
	for _, match := range inlineTag.FindAllStringSubmatch(prose, -1) {
		tags = append(tags, match[inlineTag.SubexpIndex("name")])
	}
	return tags
}
