package markdown

import (
	"regexp"
	"slices"
	"strings"
)

var (
	commentOpener = regexp.MustCompile(`\{%-?\s*(?:comment\b[^{}]*?%\}|#)|\{::comment\b`)
	// liquidComment matches either end of {% comment %}…{% endcomment %}.
	liquidComment = regexp.MustCompile(`\{%-?\s*(?P<end>end)?comment\b[^{}]*?%\}`)
	kramdownEnd   = regexp.MustCompile(`\{:/(?:comment)?\}`)
	rawTag        = regexp.MustCompile(`\{%-?\s*(?P<end>end)?raw\s*-?%\}`)
)

// templateComments are those of Liquid and of kramdown. A raw block counts as one, so that none is found inside it.
var templateComments = CommentSyntax{
	Opener: regexp.MustCompile(commentOpener.String() + `|\{%-?\s*raw\s*-?%\}`),
	Length: templateCommentLength,
}

func templateCommentLength(text string) int {
	tagLength := lengthThrough(text, "}")
	switch {
	case startsWithLiquid(text, "#"):
		return lengthThrough(text, "%}")
	case startsWithLiquid(text, "comment"):
		return liquidCommentLength(text)
	case startsWithLiquid(text, "raw"):
		return rawLength(text)
	case tagLength > 0 && strings.HasSuffix(text[:tagLength], "/}"): // {::comment /}
		return tagLength
	}
	return endOfMatch(kramdownEnd, text)
}

func startsWithLiquid(text, name string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, "{%- \t\n"), name)
}

// rawLength returns that of a raw block, or of its tag alone if no tag of its own ends it.
func rawLength(text string) int {
	tagLength := lengthThrough(text, "}")
	next := rawTag.FindStringSubmatchIndex(text[tagLength:])
	if next == nil || next[2*rawTag.SubexpIndex("end")] < 0 {
		return tagLength
	}
	return tagLength + next[1]
}

func endOfMatch(pattern *regexp.Regexp, text string) int {
	if match := pattern.FindStringIndex(text); match != nil {
		return match[1]
	}
	return -1
}

// liquidCommentLength counts the comments inside, since they nest.
func liquidCommentLength(text string) (length int) {
	for depth := 0; length == 0 || depth > 0; {
		match := liquidComment.FindStringSubmatchIndex(text[length:])
		if match == nil {
			return -1
		}
		length += match[1]
		if isEnd := match[2*liquidComment.SubexpIndex("end")] >= 0; isEnd {
			depth--
		} else {
			depth++
		}
	}
	return length
}

// withoutTemplateComments also returns the pos, in the body as it was, of a comment that never ends; or -1.
func withoutTemplateComments(body string) (_ string, unclosed int) {
	hasTag := strings.Contains(body, "{%") || strings.Contains(body, "{::") // far quicker than the pattern
	if !hasTag || !commentOpener.MatchString(body) {
		return body, -1
	}
	comments, unclosed := templateComments.In(body)
	isRaw := func(s Span) bool { return startsWithLiquid(body[s.Start:], "raw") }
	return ReplaceSpans(body, slices.DeleteFunc(comments, isRaw), lineEndsOf), unclosed
}

var (
	// liquidBlockEnd also matches the tags that hold text which they do not print.
	liquidBlockEnd = regexp.MustCompile(`\{%-?\s*(?:end(?P<name>\w+)|(?P<name>assign|liquid)\b)`)
	shortcodeEnd   = regexp.MustCompile(`\{\{[<%]\s*/\s*(?P<name>[\pL\w./-]+)`)
)

// UnrunLiquid returns the name of a Liquid tag that pulgo does not run, and that may have hidden a part of a body; or "".
// Jekyll ran those in code too.
func UnrunLiquid(body string) string {
	body, _ = withoutTemplateComments(body)
	return firstUnrun(liquidBlockEnd, rawTagPair.ReplaceAllString(body, ""))
}

// UnrunShortcode is [UnrunLiquid] for Hugo's paired shortcodes.
func UnrunShortcode(body string) string { return firstUnrun(shortcodeEnd, body) }

func firstUnrun(tag *regexp.Regexp, body string) string {
	for _, match := range tag.FindAllStringSubmatch(body, -1) {
		if name := strings.Join(match[1:], ""); name != "highlight" {
			return name
		}
	}
	return ""
}
