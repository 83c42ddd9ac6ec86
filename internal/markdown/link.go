package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A link is a link or an image; its children are its text.
type link struct {
	inline
	destination
	image bool
	auto  bool // its text is its address
}

// A bracket is a "[" or "![" that may yet turn out to start a link.
type bracket struct {
	node *literal
	text int // the offset after it
}

func parseOpeningBracket(s *prose, at int) (ast.Node, int) {
	end := at + 1
	if s.text[at] == '!' {
		if s.after(end) != '[' || s.footnoteAt(end) != nil {
			return nil, 0
		}
		end++
	}
	if s.next("]", end) < 0 {
		return nil, 0
	}
	n := &literal{text: s.text[at:end]}
	n.SetPos(s.pos)
	s.brackets = append(s.brackets, bracket{n, end})
	return n, end
}

func parseClosingBracket(s *prose, at int) (ast.Node, int) {
	if len(s.brackets) == 0 {
		return nil, 0
	}
	open := s.brackets[len(s.brackets)-1]
	s.brackets = s.brackets[:len(s.brackets)-1]
	image := open.node.text == "!["
	if !image && open.text < s.lastLink {
		return nil, 0
	}
	to, end := inlineDestination(s.text, at+1, image)
	if end < 0 {
		to, end = s.reference(open.text-1, at+1)
	}
	if end < 0 {
		return nil, 0
	}
	if !image {
		s.lastLink = open.text
	}
	n := &link{destination: to, image: image}
	n.SetPos(open.node.Pos())
	s.pairDelimiters(open.text)
	adopt(n, open.node, nil)
	s.block.RemoveChild(s.block, open.node)
	return n, end
}

func (r *renderer) link(n *link) {
	attrs := attributesOf(n)
	if n.title != "" {
		attrs = attrs.with("title", n.title)
	}
	if n.image {
		r.open("img", attrs.with("alt", r.plainText(n)).with("src", n.target), n.Pos())
		return
	}
	if n.auto && r.insideLink() {
		r.children(n)
		return
	}
	r.warnOfMissedEmbed(n)
	// A link needs a name, for those who can't see its image or its place.
	if n.HasChildren() && r.plainText(n) == "" {
		attrs = attrs.with("aria-label", n.target)
	}
	e := r.open("a", attrs.with("href", n.target), n.Pos())
	if r.children(n); !n.HasChildren() {
		r.text(strings.TrimSpace(n.target))
	}
	r.close(e)
}
