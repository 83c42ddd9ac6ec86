package markdown

import "github.com/yuin/goldmark/ast"

func (r *renderer) paragraph(n ast.Node) {
	if r.embed(n) {
		return
	}
	r.summary.listening = true
	switch top := r.top(); {
	case n.Kind() == ast.KindTextBlock: // in a tight list
		if followsText(n) {
			r.open("br", nil, n.Pos())
		}
		r.children(n)
		r.endPlainLine(false)
	case top.typed != "" && !n.HasBlankPreviousLines() && !holdsParagraphs[top.name]:
		r.loose(n)
	default:
		r.element("p", attributesOf(n), n)
	}
	r.summary.listening = false
}

// followsText reports whether nothing that shows parts a tight item's text from more of it above.
func followsText(n ast.Node) bool {
	for above := n.PreviousSibling(); ; above = above.PreviousSibling() {
		switch above.(type) {
		case *ast.TextBlock:
			return true
		case *leaf, *blockAttributes, *rawLine, *verbatim, *footnote:
		default:
			return false
		}
	}
}

var holdsParagraphs = set(`address article aside blockquote center details div footer header section`)

// loose writes a block's text straight into the HTML that the author has opened.
func (r *renderer) loose(n ast.Node) {
	r.children(n)
	r.text("\n")
}

// lineBreak keeps a line break, as Korean authors expect. One that is next to a
// <br> or to a block's tag only lays out the source, and is not doubled.
func (r *renderer) lineBreak(n *ast.Text) {
	if !endsLine(n) || n.NextSibling() == nil && n.Parent().Type() == ast.TypeBlock {
		return
	}
	var before ast.Node = n
	if isBlank(r.slice(n.Segment)) {
		before = n.PreviousSibling()
	}
	next, _ := n.NextSibling().(*htmlTag)
	last, _ := before.(*htmlTag)
	layout := before == nil || next != nil && (next.closing || next.isBlock() || last != nil && r.top().typed != "") ||
		last != nil && (last.name == "br" || last.isBlock() || !last.closing && elements[last.name]&void == 0)
	if !layout {
		r.open("br", nil, n.Segment.Start)
	}
	r.text("\n")
}

func (t tag) isBlock() bool { return elements[t.name]&isBlock != 0 }
