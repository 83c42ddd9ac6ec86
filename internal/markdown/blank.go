package markdown

import "unicode"

// invisibleLeads are the first bytes of the spaces that come along when text is
// pasted from a web page: no-break, zero-width, ideographic and their like.
const invisibleLeads = "\xc2\xe2\xe3\xef"

// openInvisibleLine makes a line that looks blank end a paragraph, as a blank one does.
func openInvisibleLine(p *post, pos int) leafNode {
	if !looksBlank(p.body.restOfLine(pos)) {
		return nil
	}
	return &leaf{}
}

func looksBlank(line string) bool {
	return len(line) == skip(line, 0, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}
