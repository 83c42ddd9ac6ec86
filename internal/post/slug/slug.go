// Package slug spells names in addresses as Jekyll and Hugo do, so that a blog that moves keeps its addresses.
package slug

import (
	"strings"
	"unicode"
)

// JekyllTitleSigns are those that Jekyll keeps in a post's :title.
const JekyllTitleSigns = "._~!$&'()+,;=@"

// Jekyll puts a hyphen for each run of characters that are no letters or digits, and not among those kept. Letter case stays.
func Jekyll(text, kept string, alsoKept ...*unicode.RangeTable) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return !isWordPart(r) && !strings.ContainsRune(kept, r) && !unicode.In(r, alsoKept...)
	}), "-")
}

// Hugo drops most punctuation, and puts one hyphen for spaces that have none beside them. Letter case stays.
func Hugo(text string) string {
	var out strings.Builder
	owesHyphen := false
	for _, r := range text {
		isKept := isWordPart(r) || strings.ContainsRune("./_#+~-@", r)
		switch {
		case isKept && owesHyphen && r != '-':
			out.WriteString("-" + string(r))
		case isKept:
			out.WriteRune(r)
		}
		endsInHyphen := out.Len() == 0 || strings.HasSuffix(out.String(), "-")
		owesHyphen = !isKept && (owesHyphen || unicode.IsSpace(r) && !endsInHyphen)
	}
	return out.String()
}

// HugoPath is [Hugo] for a file's or a folder's name, in which each space is a hyphen of its own.
func HugoPath(name string) string { return Hugo(strings.ReplaceAll(name, " ", "-")) }

func isWordPart(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
