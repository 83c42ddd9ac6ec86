package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/post/markdown/tex"
)

// wordsIn returns the plain text inside a node, on one line. It is for what
// must be known before the node is rendered, such as an image's alt.
func (p *post) wordsIn(n ast.Node) string {
	var words strings.Builder
	p.collectWords(&words, n, tex.Plain)
	return plain.OneLine(words.String())
}

// typedWordsIn is [post.wordsIn] with math left as TeX, which is what GitHub makes a heading's id from.
func (p *post) typedWordsIn(n ast.Node) string {
	var words strings.Builder
	p.collectWords(&words, n, func(formula string) string { return formula })
	return plain.OneLine(words.String())
}

func (p *post) collectWords(words *strings.Builder, n ast.Node, spellMath func(string) string) {
	if math, isMath := n.(*inlineMath); isMath {
		words.WriteString(spellMath(math.tex))
	}
	words.WriteString(p.ownWords(n))
	if endsLine(n) {
		words.WriteByte(' ')
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		p.collectWords(words, child, spellMath)
	}
}

// ownWords returns the plain text of a node that is not math, without that of its children.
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

// Readable spells out the math in a text that is no Markdown otherwise, such as a title.
func Readable(text string) string {
	return spellOut(text, func(words string) string { return words })
}

// ReadableExcerpt is [Readable] for a text that a tool may have cut from Markdown or HTML,
// such as a description. It undoes escapes and character references too.
func ReadableExcerpt(text string) string { return spellOut(text, unescape) }

// spellOut passes what is not math through plain.
func spellOut(text string, plain func(string) string) string {
	s := &prose{finder: finder{text: text}}
	var out strings.Builder
	done := 0
	for at := s.next("$", 0); at >= 0; {
		start := runEnd(text, at)
		formula, end := s.readMath(text[at:start], start)
		if end >= 0 && s.before(at) != '\\' {
			out.WriteString(plain(text[done:at]) + tex.Plain(formula))
			done, start = end, end
		}
		at = s.next("$", start)
	}
	return out.String() + plain(text[done:])
}
