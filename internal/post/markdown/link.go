package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A link is a link or an image; its children are its text.
type link struct {
	inline
	destination
	typedText  string // between its brackets
	isLabel    bool   // its text also names its definition
	isImage    bool
	isAutolink bool // its text is its address
}

// A bracket is a "[" or "![" that may yet turn out to start a link.
type bracket struct {
	node      *literal // shows the bracket if no link comes of it
	textStart int      // the offset after it
}

func parseOpeningBracket(s *prose, at int) (ast.Node, int) {
	end := at + 1
	if s.text[at] == '!' {
		if s.after(end) != '[' || s.hasFootnoteMarkAt(end) { // "끝![^1]" is no image
			return nil, 0
		}
		end++
	}
	if s.next("]", end) < 0 {
		return nil, 0
	}
	n := &literal{text: s.text[at:end]}
	n.SetPos(s.pos)
	s.brackets = append(s.brackets, bracket{node: n, textStart: end})
	return n, end
}

// parseClosingBracket makes a link of all since the last opening bracket, if a destination follows.
func parseClosingBracket(s *prose, at int) (ast.Node, int) {
	if len(s.brackets) == 0 {
		return nil, 0
	}
	opening := s.brackets[len(s.brackets)-1]
	s.brackets = s.brackets[:len(s.brackets)-1]
	isImage := opening.node.text == "!["
	holdsLink := opening.textStart < s.lastLinkStart
	if holdsLink && !isImage { // links don't nest
		return nil, 0
	}
	to, end := readInlineDestination(s.text, at+1, isImage)
	if end < 0 {
		to, end = s.readReference(opening.textStart-1, at+1)
	}
	if end < 0 {
		return nil, 0
	}
	if !isImage {
		s.lastLinkStart = opening.textStart
	}
	if target := expandTemplateTags(to.target); !isImage && isLocal(target) {
		s.post.localTargets = append(s.post.localTargets, target)
	}
	n := &link{destination: to, typedText: s.text[opening.textStart:at], isImage: isImage}
	n.isLabel = end == at+len("]") || s.text[at:end] == "][]"
	n.SetPos(opening.node.Pos())
	s.pairDelimiters(opening.textStart)
	adoptBetween(n, opening.node, nil)
	s.block.RemoveChild(s.block, opening.node)
	return n, end
}

func (r *renderer) link(n *link) {
	if r.statesOutput(n) {
		r.output(n)
		return
	}
	attrs := attributesOf(n)
	if n.title != "" {
		attrs = attrs.with("title", n.title)
	}
	if n.isImage {
		attrs = attrs.with("alt", r.post.wordsIn(n))
		r.out.open("img", attrs.with("src", n.target), n.Pos())
		return
	}
	if n.isAutolink && r.out.insideLink() {
		r.children(n)
		return
	}
	r.warnOfMissedEmbed(n)
	// A screen reader needs a name for a link without words, such as one around an image.
	if n.HasChildren() && r.post.wordsIn(n) == "" {
		attrs = attrs.with("aria-label", n.target)
	}
	e := r.out.open("a", attrs.with("href", n.target), n.Pos())
	if n.HasChildren() {
		r.children(n)
	} else {
		r.out.text(strings.TrimSpace(n.target))
	}
	r.out.close(e)
}
