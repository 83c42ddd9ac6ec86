package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// wordsIn returns the plain text inside a node, on one line. It is for what
// must be known before the node is rendered, such as a heading's id or an image's alt.
func (p *post) wordsIn(n ast.Node) string {
	var words strings.Builder
	p.collectWords(&words, n)
	return oneLine(words.String())
}

// collectWords is the walk of [post.wordsIn].
func (p *post) collectWords(words *strings.Builder, n ast.Node) {
	words.WriteString(p.ownWords(n))
	if endsLine(n) {
		words.WriteByte(' ')
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		p.collectWords(words, child)
	}
}

// ownWords returns the plain text of a node, without that of its children.
func (p *post) ownWords(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Text:
		return unescape(p.slice(n.Segment))
	case *literal:
		return n.text
	case *delimiter:
		return n.text
	case *code:
		return n.text
	case *inlineMath:
		return n.tex
	case *inlineTemplateTag:
		if n.isRawTag() {
			return ""
		}
		return n.text
	case *inlineTag:
		if n.name == "br" {
			return " "
		}
		return n.attrs.get("alt")
	}
	return ""
}
