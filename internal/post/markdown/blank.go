package markdown

import (
	"unicode"
)

// An invisibleLine has only the spaces that come along when text is pasted from
// a web page: no-break, zero-width, ideographic and their like. It ends a
// paragraph, as a blank line does.
type invisibleLine struct{ leaf }

// invisibleLeads are the first bytes of those spaces in UTF-8.
const invisibleLeads = "\xc2\xe2\xe3\xef"

func openInvisibleLine(p *post, pos int) leafNode {
	if !looksBlank(p.body.restOfLine(pos)) {
		return nil
	}
	return &invisibleLine{}
}

// looksBlank is false of the Hangul filler, with which authors keep an empty line on purpose.
func looksBlank(line string) bool {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	isAnySpace := func(r rune) bool { return unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark }
	return skip(line, 0, isAnySpace) == len(line)
}
