// Package plain has the few rules on typed text and names that several packages share.
package plain

import (
	"path"
	"regexp"
	"strings"
	"unicode"
)

// OneLine puts one space between a text's words, and none around them.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// IsInvisible reports whether a character is no space and yet shows nothing:
// a control character, a byte order mark, a zero-width space, the Hangul filler and their like.
func IsInvisible(r rune) bool {
	return !unicode.IsSpace(r) &&
		unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

var datedName = regexp.MustCompile(`^(?P<date>\d{4}[-._]\d\d?[-._]\d\d?)(?:[-._ ]+(?P<rest>.*))?$`)

// CutDate takes 2026-01-05-bfs apart. For a name that starts with no date, it returns "" and the name.
func CutDate(name string) (date, rest string) {
	match := datedName.FindStringSubmatch(name)
	if match == nil {
		return "", name
	}
	return strings.ReplaceAll(match[datedName.SubexpIndex("date")], "_", "-"), match[datedName.SubexpIndex("rest")]
}

// IsMarkdown reports whether a file's name is that of a post.
func IsMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}
