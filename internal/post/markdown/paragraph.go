package markdown

import "github.com/yuin/goldmark/ast"

// paragraph renders a paragraph, or the text of an item in a tight list.
func (r *renderer) paragraph(n ast.Node) {
	if link := r.embedLink(n); link != nil {
		r.out.blockPart(r.embedOf(link))
		return
	}
	r.transcript.inParagraph = true
	switch {
	case n.Kind() == ast.KindTextBlock:
		r.tightText(n)
	case continuesTypedElement(n, &r.out.top().element):
		r.bareText(n)
	case r.post.hasFigure(n):
		r.paragraphWithFigures(n)
	default:
		r.element("p", attributesOf(n), n)
	}
	r.transcript.inParagraph = false
}

// tightText renders the text of an item in a tight list, which gets no p element.
func (r *renderer) tightText(n ast.Node) {
	if followsTightText(n) {
		r.out.open("br", nil, n.Pos())
	}
	r.children(n)
	r.transcript.blockEdge()
}

// followsTightText reports whether more of the item's text is above n, with
// nothing between them that would start a new line of the page.
func followsTightText(n ast.Node) bool {
	above := n.PreviousSibling()
	for startsNoLine(above) {
		above = above.PreviousSibling()
	}
	_, isText := above.(*ast.TextBlock)
	return isText
}

func startsNoLine(n ast.Node) bool {
	switch n.(type) {
	case *invisibleLine, *blockAttributes, *rawTagLine, *verbatim, *footnote:
		return true
	}
	return false
}

// paragraphHolders are the typed elements in which text always gets a p element.
var paragraphHolders = set(`address article aside blockquote center details div footer header section`)

// continuesTypedElement reports whether a paragraph is just the content of the
// element around it, as a line straight below "<td>" is.
func continuesTypedElement(paragraph ast.Node, around *element) bool {
	return around.isTyped() && !paragraphHolders[around.name] && !paragraph.HasBlankPreviousLines()
}

// bareText renders a block's text without a p element, into what the author has opened.
func (r *renderer) bareText(n ast.Node) {
	r.children(n)
	r.out.text("\n")
}

// lineBreak keeps the line break after a text, if there is one, as Korean authors expect.
func (r *renderer) lineBreak(n *ast.Text) {
	if !endsLine(n) || endsBlock(n) {
		return
	}
	if !r.breakIsLayout(n) {
		r.out.open("br", nil, n.Segment.Start)
	}
	r.out.text("\n")
}

// breakIsLayout reports whether the line break after a text only lays out the
// source, as one next to "<br>" or "<td>" does. The page does not show such a break.
func (r *renderer) breakIsLayout(n *ast.Text) bool {
	var before ast.Node = n
	if isBlank(r.post.slice(n.Segment)) {
		before = n.PreviousSibling()
	}
	after := n.NextSibling()
	switch {
	case before == nil:
		return true
	case absorbsBreakAfter(before), absorbsBreakBefore(after):
		return true
	case r.endsAtFigure(after):
		return true
	}
	betweenTags := isTag(before) && isTag(after)
	return betweenTags && r.out.top().isTyped()
}

// absorbsBreakAfter reports whether n is "<br>", a block's tag, or a tag whose content follows.
func absorbsBreakAfter(n ast.Node) bool {
	t, ok := n.(*inlineTag)
	if !ok {
		return false
	}
	contentFollows := !t.closing && !t.kind.is(voidElement)
	return t.name == "br" || t.kind.is(blockElement) || contentFollows
}

// absorbsBreakBefore reports whether n is a closing tag or a block's tag.
func absorbsBreakBefore(n ast.Node) bool {
	t, ok := n.(*inlineTag)
	if !ok {
		return false
	}
	return t.closing || t.kind.is(blockElement)
}

func isTag(n ast.Node) bool {
	_, ok := n.(*inlineTag)
	return ok
}

// endsLine reports whether n is a text with a line break after it.
func endsLine(n ast.Node) bool {
	t, ok := n.(*ast.Text)
	if !ok {
		return false
	}
	return t.SoftLineBreak() || t.HardLineBreak()
}

func endsBlock(n ast.Node) bool {
	return n.NextSibling() == nil && n.Parent().Type() == ast.TypeBlock
}
