package markdown

import "github.com/yuin/goldmark/ast"

// embed writes a paragraph as an [Embed], if it is only a link into solutions/.
func (r *renderer) embed(paragraph ast.Node) bool {
	first := paragraph.FirstChild()
	for first != nil && r.showsNothing(first) {
		first = first.NextSibling()
	}
	n, ok := first.(*link)
	if !ok || !r.leadsToSolutions(n) {
		return false
	}
	for next := n.NextSibling(); next != nil; next = next.NextSibling() {
		if !r.showsNothing(next) {
			return false
		}
	}
	r.blockPart(&Embed{
		Line:    r.at(n.Pos()).Line,
		Target:  expandTemplates(n.target),
		Caption: r.plainText(n),
		Options: n.title,
		Section: r.section,
	})
	return true
}

func (r *renderer) leadsToSolutions(n *link) bool {
	target := expandTemplates(n.target)
	return !n.image && r.opts.IsEmbed != nil && isLocal(target) && r.opts.IsEmbed(target)
}

// warnOfMissedEmbed warns of a link into solutions/ that has only a line to itself.
func (r *renderer) warnOfMissedEmbed(n *link) {
	if kind := n.Parent().Kind(); kind != ast.KindParagraph && kind != ast.KindTextBlock {
		return
	}
	before, after := n.PreviousSibling(), n.NextSibling()
	if (before == nil || endsLine(before)) && (after == nil || endsLine(after) && r.showsNothing(after)) && r.leadsToSolutions(n) {
		r.warn(n.Pos(), "this link shares its paragraph with other lines, so it stays a link; to embed `%s`, put a blank line above and below it", n.target)
	}
}

func endsLine(n ast.Node) bool {
	t, ok := n.(*ast.Text)
	return ok && (t.SoftLineBreak() || t.HardLineBreak())
}

func (r *renderer) showsNothing(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Text:
		return looksBlank(r.slice(n.Segment))
	case *inlineAttributes:
		return true
	case *htmlTag:
		return n.name == comment
	}
	return false
}
