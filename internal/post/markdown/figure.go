package markdown

import "github.com/yuin/goldmark/ast"

// captionOf returns the title of an image that has a line to itself, perhaps inside a link. For any other node it is "".
func (p *post) captionOf(n ast.Node) string {
	image, isLink := n.(*link)
	if !isLink || !p.isAloneOnLine(n) {
		return ""
	}
	if !image.isImage && n.ChildCount() == 1 {
		image, isLink = n.FirstChild().(*link)
	}
	if !isLink || !image.isImage {
		return ""
	}
	return image.title
}

func (p *post) hasFigure(paragraph ast.Node) bool {
	for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
		if p.captionOf(n) != "" {
			return true
		}
	}
	return false
}

// paragraphWithFigures makes a figure of each image that has a caption, and a paragraph of the lines between them.
func (r *renderer) paragraphWithFigures(paragraph ast.Node) {
	var lines handle
	attrs := attributesOf(paragraph) // the first block gets them
	for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
		caption := r.post.captionOf(n)
		switch {
		case caption != "":
			r.out.close(lines)
			r.figure(n, caption, attrs)
			attrs = nil
		case r.out.isOpen(lines):
			r.inline(n)
		case !r.post.showsNothing(n):
			lines = r.out.open("p", attrs, n.Pos())
			attrs = nil
			r.inline(n)
		}
	}
	r.out.close(lines)
}

// endsAtFigure reports whether the open element is a paragraph that [renderer.paragraphWithFigures] ends before next.
func (r *renderer) endsAtFigure(next ast.Node) bool {
	open := r.out.top()
	return open.name == "p" && !open.isTyped() && r.post.captionOf(next) != ""
}

func (r *renderer) figure(image ast.Node, caption string, attrs attributes) {
	figure := r.out.open("figure", attrs, image.Pos())
	r.inline(image)
	r.out.open("figcaption", nil, image.Pos())
	r.out.text(Readable(caption))
	r.out.close(figure)
}
