package markdown

import (
	"slices"

	"example.com/pulgo.git/internal/post/markdown/tex"
)

// A balancer keeps the stack of open elements, and passes on to the writer and
// the transcript only what is well nested.
//
// It puts each element where a browser will leave it. If the browser moved or
// closed one by itself, our closing tag would end something of the page around the post.
type balancer struct {
	report     *report
	writer     *writer
	transcript *transcript

	stack  []openElement // the innermost last
	opened int           // how many elements have been on the stack
}

type openElement struct {
	element
	serial     int // tells it from those that later take its place on the stack; from 1
	typedDepth int // how many typed elements it is in, itself included
}

// A handle names an element that was opened, and that may have ended since.
// The zero handle stands for an element that is void, or was left out.
type handle struct{ index, serial int }

// open starts an element that Markdown made.
func (b *balancer) open(name string, attrs attributes, pos int) handle {
	return b.push(element{name: name, pos: pos}, attrs)
}

// push starts an element, unless it can't stand here.
func (b *balancer) push(e element, attrs attributes) handle {
	e.kind = elementKinds[e.name]
	fits := b.place(&e)
	if !fits || b.report.refused() {
		return handle{}
	}
	e.setPaint(b.top().paint, attrs)
	b.transcript.open(&e)
	b.writer.openingTag(&e, attrs)
	if e.kind.is(voidElement) {
		return handle{}
	}
	depth := b.top().typedDepth
	if e.isTyped() {
		depth++
	}
	if depth > MaxDepth {
		b.report.refuse(codeNestedTooDeep, e.pos,
			"HTML tags nest more than %d deep here; close or flatten some", MaxDepth)
	}
	b.opened++
	b.stack = append(b.stack, openElement{element: e, serial: b.opened, typedDepth: depth})
	return handle{index: len(b.stack) - 1, serial: b.opened}
}

// place ends the elements that e can't stand in, and reports whether it can stand
// in what is left. A block that lacks its parent, such as an li outside a list, becomes a div.
func (b *balancer) place(e *element) bool {
	if parents, needsOne := requiredParents[e.name]; needsOne {
		if parent := b.findParent(e, parents); parent >= 0 {
			b.popTo(parent + 1)
			b.openImpliedParent(e)
			return true
		}
		if !e.kind.is(blockElement) || e.kind.is(voidElement) {
			return false
		}
		e.name = "div"
		e.kind = elementKinds["div"]
	}
	b.leaveRowHolders()
	switch {
	case e.name == "a": // links don't nest
		b.closeTyped("a")
		return !b.insideLink()
	case e.name == "iframe": // a block to us, but browsers let it stand in a paragraph
		return true
	case e.kind.is(blockElement):
		return b.leaveTextHolders()
	}
	return true
}

// findParent returns the index of the open element, of one of the names, that e belongs in.
// A typed element needs a typed parent, and one that Markdown made needs one of Markdown's.
func (b *balancer) findParent(e *element, names []string) int {
	return b.findInReach(func(candidate *element) bool {
		return candidate.isTyped() == e.isTyped() && slices.Contains(names, candidate.name)
	})
}

// findInReach returns the index of the innermost open element that is wanted.
// It does not look past a block that Markdown made, unless that is a paragraph:
// a "</div>" inside a quote must not end the quote.
func (b *balancer) findInReach(wanted func(*element) bool) int {
	for i := len(b.stack) - 1; i >= 0; i-- {
		e := &b.stack[i].element
		if wanted(e) {
			return i
		}
		isMarkdownBlock := !e.isTyped() && e.kind.is(blockElement)
		if isMarkdownBlock && e.name != "p" {
			break
		}
	}
	return -1
}

// openImpliedParent opens what a browser would put around e, such as a tbody around a tr.
func (b *balancer) openImpliedParent(e *element) {
	name := impliedParent(e.name, b.top().name)
	if name == "" {
		return
	}
	parent := element{name: name, pos: e.pos}
	if e.isTyped() {
		parent.typedName = name
	}
	b.push(parent, nil)
}

// leaveRowHolders ends a table that was left open where other content follows.
func (b *balancer) leaveRowHolders() {
	for b.top().kind.is(rowHolder) {
		b.pop()
	}
}

// leaveTextHolders ends the paragraph or the like that a block can't stand in.
// It reports false inside a heading that Markdown made, which is never ended early.
func (b *balancer) leaveTextHolders() bool {
	for i := len(b.stack) - 1; i >= 0; i-- {
		e := &b.stack[i]
		switch {
		case e.kind.is(headingElement) && !e.isTyped():
			return false
		case e.kind.is(textHolder):
			b.popTo(i)
		case e.kind.is(blockElement):
			return true
		}
	}
	return true
}

// text adds what the reader sees.
func (b *balancer) text(s string) {
	if b.top().kind.is(rowHolder) && !isBlank(s) {
		b.leaveRowHolders()
	}
	b.writer.text(s)
	b.transcript.text(s)
}

// formula adds TeX: as it is for the page to typeset, and spelt out for the transcript.
func (b *balancer) formula(source string) {
	b.writer.text(source)
	b.transcript.text(tex.Plain(source))
}

// markup adds HTML that is balanced in itself, as it is.
func (b *balancer) markup(html string) {
	b.leaveRowHolders()
	b.writer.markup(html)
}

// blockPart adds a part that the theme makes a block of.
func (b *balancer) blockPart(p Part) {
	b.leaveRowHolders()
	b.leaveTextHolders()
	b.transcript.blockEdge()
	b.writer.part(p)
}

// inlinePart adds a part that stands in a line, and reads as a text.
func (b *balancer) inlinePart(p Part, text string) {
	b.leaveRowHolders()
	b.transcript.text(text)
	b.writer.part(p)
}

// close ends an element and all in it, unless it has ended already.
func (b *balancer) close(h handle) {
	if b.isOpen(h) {
		b.popTo(h.index)
	}
}

// closeInside ends all that is open inside an element, but not the element.
func (b *balancer) closeInside(h handle) {
	if b.isOpen(h) {
		b.popTo(h.index + 1)
	}
}

// closeTyped ends the element that the author opened with a name, if it is in reach.
// As in a browser, the closing tag of any heading ends a heading of any level.
func (b *balancer) closeTyped(name string) {
	closesHeading := elementKinds[name].is(headingElement)
	i := b.findInReach(func(e *element) bool {
		isTypedHeading := e.isTyped() && e.kind.is(headingElement)
		return e.typedName == name || (closesHeading && isTypedHeading)
	})
	if i >= 0 {
		b.stack[i].unclosed = false
		b.popTo(i)
	}
}

// closeUnclosedInlines ends the innermost elements, such as a <b>, that no closing tag is going to end.
func (b *balancer) closeUnclosedInlines() {
	for b.top().unclosed && !b.top().kind.is(blockElement) {
		b.pop()
	}
}

func (b *balancer) closeAll() { b.popTo(0) }

// popTo ends elements until only count are open.
func (b *balancer) popTo(count int) {
	for len(b.stack) > count {
		b.pop()
	}
}

// pop ends the innermost element.
func (b *balancer) pop() {
	e := &b.top().element
	if e.unclosed && e.name == "details" {
		b.report.warn(codeUnclosedTag, e.pos,
			"`<details>` is never closed, so it folds away all that follows; end it with `</details>`")
	}
	b.writer.closingTag(e)
	b.transcript.close(e)
	b.stack = b.stack[:len(b.stack)-1]
}

// noElement is the top of an empty stack. It is never changed.
var noElement openElement

// top returns the innermost open element.
func (b *balancer) top() *openElement {
	if len(b.stack) == 0 {
		return &noElement
	}
	return &b.stack[len(b.stack)-1]
}

func (b *balancer) isOpen(h handle) bool {
	return h.index < len(b.stack) && b.stack[h.index].serial == h.serial
}

// insideLink reports whether an a element is open, which can hold no other.
func (b *balancer) insideLink() bool {
	return slices.ContainsFunc(b.stack, func(e openElement) bool { return e.name == "a" })
}
