package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/pulgo.git/internal/files/plain"
)

// This file warns of what was likely meant as syntax, and stays text. Its rules only warn, and consume no text.

// warnOfMissedFormula is for dollars, ending at start, that open no math.
func (s *prose) warnOfMissedFormula(start int) {
	closer := closingDollar(s.text, start)
	if closer >= 0 && texCommand.MatchString(s.text[start:closer]) {
		s.post.report.warn(codeStaysText, s.pos, "this looks like a formula, but is shown as text; check that its dollars "+
			"pair up, have no space just inside them and no backtick between them, or write `\\$` for a plain dollar")
	}
}

func warnOfWikiEmbed(s *prose, at int) (ast.Node, int) {
	const opener = "![["
	if !strings.HasPrefix(s.text[at:], opener) {
		return nil, 0
	}
	end := s.closing(opener, "]]", at+len(opener))
	isImageWithLink := end >= 0 && hasByteAt(s.text, end, "([") // ![[1]](a.png)
	if end >= 0 && !isImageWithLink {
		s.post.report.warn(codeStaysText, s.pos,
			"`%s` is Obsidian's way to embed, and is shown as text; write `![](PATH)`", excerpt(plain.OneLine(s.text[at:end])))
	}
	return nil, 0
}

// warnOfPercentComment passes over the "%%" of a format, such as "%d%%", and over a single one in a sentence.
func warnOfPercentComment(s *prose, at int) (ast.Node, int) {
	const mark = "%%"
	before := s.before(at)
	if !strings.HasPrefix(s.text[at:], mark) || isAlnum(before) || before == '%' {
		return nil, 0
	}
	closesInBlock := s.next(mark, at+len(mark)) >= 0
	closesBelow := before == '\n' && s.post.body.next(mark, s.pos+len(mark)) >= 0
	if closesInBlock || closesBelow {
		s.post.report.warn(codeStaysText, s.pos,
			"`%%%%…%%%%` is a comment only in Obsidian, and readers will see it; remove it, or write `<!-- … -->`")
	}
	return nil, 0
}
