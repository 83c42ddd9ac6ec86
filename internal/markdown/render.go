package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A renderer turns the tree into a Document, in one pass. Each syntax has its
// methods in its own file.
type renderer struct {
	*post
	doc     *Document
	html    strings.Builder // all the markup
	flushed int             // how much of it is in doc.Parts
	plain   plainText
	summary summary

	stack   []element
	serial  int
	depth   int  // of inline nodes
	inRaw   bool // between Liquid's raw and endraw
	ids     map[string]int
	levels  []int  // as typed, of the headings that the text stands under
	section string // the id of the last of those
	notes   []*footnote
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\x00", "\uFFFD")

func render(p *post, root ast.Node) *Document {
	r := &renderer{post: p, doc: &Document{}, ids: map[string]int{}}
	r.html.Grow(len(p.body.text))
	r.plain.text.Grow(len(p.body.text) * 2 / 3)
	r.children(root)
	r.closeAll()
	r.summary.done = true
	r.footnoteList()
	r.flush()
	r.doc.Text, r.doc.Summary = r.plain.String(), r.summary.String()
	return r.doc
}

func (r *renderer) children(n ast.Node) {
	for child := n.FirstChild(); child != nil && !r.refused(); child = child.NextSibling() {
		if child.Type() == ast.TypeBlock {
			r.block(child)
			continue
		}
		if r.depth++; r.depth > MaxDepth+1 {
			r.refuseDepth(n.Pos(), "marks of emphasis")
		}
		r.inline(child)
		r.depth--
	}
}

func (r *renderer) block(n ast.Node) {
	switch n := n.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		r.paragraph(n)
	case *ast.Heading:
		r.heading(n)
	case *ast.ThematicBreak:
		r.open("hr", attributesOf(n), n.Pos())
	case *ast.Blockquote:
		r.quote(n)
	case *ast.List:
		r.list(n)
	case *ast.ListItem:
		r.element("li", nil, n)
	case *ast.CodeBlock:
		r.fence(n, "", r.join(n.Lines()))
	case *ast.FencedCodeBlock:
		info := ""
		if n.Info != nil {
			info = unescape(r.slice(n.Info.Segment))
		}
		r.fence(n, info, r.join(n.Lines()))
	case *highlight:
		r.highlight(n)
	case *rawLine:
		r.templateTag(n.templateTag, n.Pos())
	case *display:
		r.display(n)
	case *table:
		r.table(n)
	case *htmlLine:
		r.htmlLine(n)
	case *verbatim:
		r.verbatim(n)
	case *indent:
		r.children(n)
	}
}

func (r *renderer) inline(n ast.Node) {
	switch n := n.(type) {
	case *ast.Text:
		r.text(unescape(r.slice(n.Segment)))
		r.lineBreak(n)
	case *literal:
		r.text(n.text)
	case *delimiter:
		r.text(n.text)
	case *emphasis:
		r.element(n.tag, attributesOf(n), n)
	case *code:
		r.code(n)
	case *formula:
		r.math("span", "math", n.tex, n)
	case *link:
		r.link(n)
	case *checkbox:
		r.checkbox(n)
	case *footnoteMark:
		r.footnoteMark(n)
	case *footnoteReturn:
		r.footnoteReturn(n)
	case *htmlTag:
		r.htmlTag(n.tag, n.Pos())
	case *inlineTemplate:
		r.templateTag(n.templateTag, n.Pos())
	}
}

// element writes n's children inside an element.
func (r *renderer) element(name string, attrs attributes, n ast.Node) {
	e := r.open(name, attrs, n.Pos())
	r.children(n)
	r.close(e)
}

// text writes what the reader sees.
func (r *renderer) text(s string) {
	if r.top().kind&holdsRows != 0 && !isBlank(s) {
		r.leaveRows()
	}
	r.escape(s)
	r.plain.write(s)
	if r.summary.wantsMore() && r.inProse() {
		r.summary.write(s)
	}
}

func (r *renderer) escape(s string) { _, _ = escaper.WriteString(&r.html, s) }

// markup writes HTML of our own that is balanced in itself.
func (r *renderer) markup(html string) {
	r.leaveRows()
	r.html.WriteString(html)
}

func (r *renderer) part(p Part) {
	r.flush()
	r.doc.Parts = append(r.doc.Parts, p)
}

// blockPart adds a part that the theme makes a block of.
func (r *renderer) blockPart(p Part) {
	r.leaveRows()
	r.leaveText()
	r.endPlainLine(false)
	r.part(p)
}

func (r *renderer) flush() {
	if html := r.html.String(); len(html) > r.flushed {
		r.doc.Parts = append(r.doc.Parts, HTML(html[r.flushed:]))
		r.flushed = len(html)
	}
}

// isEmpty reports whether nothing has been written yet.
func (r *renderer) isEmpty() bool { return len(r.doc.Parts) == 0 && isBlank(r.html.String()) }
