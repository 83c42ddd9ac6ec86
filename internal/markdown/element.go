package markdown

import (
	"slices"
	"strings"
)

// A kind is what the renderer knows of an element of HTML.
type kind uint16

const (
	isBlock    kind = 1 << iota
	isHeading       // h1 to h6
	void            // has no content and no closing tag
	holdsText       // a block ends it
	holdsRows       // is part of a table's frame, where nothing else may stand
	endsItself      // its closing tag is optional
	unsafe          // needs Options.UnsafeHTML
	script          // unsafe, and its content is not HTML
	banned          // would change how the rest of the page is read, so is always text
)

// elements are the tags that we know. Any other is text, unless the blog allows unsafe HTML.
var elements = func() map[string]kind {
	all := map[string]kind{}
	for _, group := range []struct {
		kind
		names string
	}{
		{0, `a abbr b bdi bdo big cite code del dfn em font i iframe ins kbd mark picture q ruby s samp
			small span strike strong sub sup time tt u var`},
		{isBlock, `address article aside blockquote center details div dl figcaption figure footer header iframe
			ol section summary ul h1 h2 h3 h4 h5 h6 p pre hr li dt dd table caption colgroup col thead tbody tfoot tr th td`},
		{isHeading, `h1 h2 h3 h4 h5 h6`},
		{void, `br col hr img source track wbr area embed input link meta param base`},
		{holdsText, `p h1 h2 h3 h4 h5 h6 audio video rp rt`},
		{holdsRows, `table colgroup thead tbody tfoot tr`},
		{endsItself, `p li dt dd caption colgroup thead tbody tfoot tr th td rp rt`},
		{unsafe, `area button canvas embed form input label link math meta object param select svg`},
		{script, `script style textarea noscript`},
		{banned, `base body frame frameset head html main noembed noframes plaintext template title xmp`},
	} {
		for name := range strings.FieldsSeq(group.names) {
			all[name] |= group.kind
		}
	}
	return all
}()

// parents lists where the elements may stand that can't stand everywhere.
var parents = map[string][]string{
	"li": {"ul", "ol"}, "dt": {"dl"}, "dd": {"dl"}, "summary": {"details"}, "rt": {"ruby"}, "rp": {"ruby"},
	"caption": {"table"}, "colgroup": {"table"}, "col": {"colgroup", "table"},
	"thead": {"table"}, "tbody": {"table"}, "tfoot": {"table"},
	"tr": {"thead", "tbody", "tfoot", "table"},
	"th": {"tr", "thead", "tbody", "tfoot", "table"},
	"td": {"tr", "thead", "tbody", "tfoot", "table"},
}

// An element is one that is open. The renderer writes every tag through a stack
// of them, and only in places where a browser will leave it: a tag that the
// browser moved or closed by itself would make our closing tag end something of
// the page around the post. The zero element stands for a tag that was left out.
type element struct {
	name     string
	typed    string // the name in the author's tag; "" if Markdown made it
	unclosed bool
	pos      int

	kind          kind
	index, serial int // its place on the stack, and what tells it from later ones there
	depth         int // how many typed elements it is in, itself included
}

// open starts an element that Markdown made.
func (r *renderer) open(name string, attrs attributes, pos int) element {
	return r.push(element{name: name, pos: pos}, attrs)
}

func (r *renderer) push(e element, attrs attributes) element {
	if !r.makeRoom(&e) || r.refused() {
		return element{}
	}
	e.kind, e.depth = elements[e.name], r.top().depth
	if e.typed != "" && e.kind&void == 0 {
		if e.depth++; e.depth > MaxDepth {
			r.refuseDepth(e.pos, "HTML tags")
		}
	}
	if e.kind&isBlock != 0 || e.name == "br" {
		r.endPlainLine(e.name == "br")
	}
	r.openingTag(e, attrs)
	if e.kind&void != 0 {
		return element{}
	}
	r.serial++
	e.index, e.serial = len(r.stack), r.serial
	r.stack = append(r.stack, e)
	return e
}

// makeRoom closes what e can't stand in, and opens what it must. It reports whether e can stand here.
func (r *renderer) makeRoom(e *element) bool {
	kind := elements[e.name]
	if allowed := parents[e.name]; allowed != nil {
		if i := r.reach(func(up element) bool { return slices.Contains(allowed, up.name) && (up.typed == "") == (e.typed == "") }); i >= 0 {
			r.closeInside(r.stack[i])
			r.openImplied(e)
			return true
		}
		if kind&(isBlock|void) != isBlock {
			return false
		}
		e.name = "div"
	}
	r.leaveRows()
	if e.name == "a" {
		r.closeTyped("a")
		return !r.insideLink()
	}
	return kind&isBlock == 0 || e.name == "iframe" || r.leaveText()
}

func (r *renderer) openImplied(e *element) {
	implied := func(name string) {
		r.push(element{name: name, typed: e.typed, pos: e.pos}, nil)
		if e.typed != "" && !r.refused() {
			r.stack[len(r.stack)-1].typed = name
		}
	}
	switch top := r.top().name; {
	case e.name == "col" && top == "table":
		implied("colgroup")
	case e.name == "tr" && top == "table":
		implied("tbody")
	case (e.name == "td" || e.name == "th") && top != "tr":
		implied("tr")
	}
}

// leaveRows ends a table that was left open where other content follows.
func (r *renderer) leaveRows() {
	r.closeWhile(func(e element) bool { return e.kind&holdsRows != 0 })
}

// leaveText ends the paragraph or the like that a block can't stand in, and reports whether it could.
func (r *renderer) leaveText() bool {
	for i := len(r.stack) - 1; i >= 0; i-- {
		switch e := r.stack[i]; {
		case e.kind&isHeading != 0 && e.typed == "":
			return false
		case e.kind&holdsText != 0:
			r.close(e)
		case e.kind&isBlock != 0:
			return true
		}
	}
	return true
}

// reach returns the index of the innermost open element that is wanted, or -1.
// It looks past no block that Markdown made but a paragraph.
func (r *renderer) reach(wanted func(element) bool) int {
	for i, e := range slices.Backward(r.stack) {
		if wanted(e) {
			return i
		}
		if e.typed == "" && e.kind&isBlock != 0 && e.name != "p" {
			break
		}
	}
	return -1
}

// closeTyped ends the element that the author opened with a name, if it is in reach.
func (r *renderer) closeTyped(name string) {
	i := r.reach(func(e element) bool { return e.typed == name || e.typed != "" && e.kind&elements[name]&isHeading != 0 })
	if i >= 0 {
		r.stack[i].unclosed = false
		r.close(r.stack[i])
	}
}

func (r *renderer) top() element {
	if len(r.stack) == 0 {
		return element{}
	}
	return r.stack[len(r.stack)-1]
}

// insideLink reports whether an a element is open, which can hold no other.
func (r *renderer) insideLink() bool {
	return slices.ContainsFunc(r.stack, func(e element) bool { return e.name == "a" })
}

func (r *renderer) isOpen(e element) bool {
	return e.index < len(r.stack) && r.stack[e.index].serial == e.serial
}

// close ends an element and all in it, unless it has ended already.
func (r *renderer) close(e element) {
	if r.isOpen(e) {
		r.closeWhile(func(top element) bool { return top.index >= e.index })
	}
}

func (r *renderer) closeInside(e element) {
	if r.isOpen(e) {
		r.closeWhile(func(top element) bool { return top.index > e.index })
	}
}

func (r *renderer) closeAll() { r.closeWhile(func(element) bool { return true }) }

func (r *renderer) closeWhile(closes func(top element) bool) {
	for len(r.stack) > 0 && closes(r.top()) {
		e := r.top()
		r.stack = r.stack[:e.index]
		if e.unclosed && e.name == "details" {
			r.warn(e.pos, "`<details>` is never closed, so it folds away all that follows; end it with `</details>`")
		}
		r.html.WriteString("</")
		r.html.WriteString(e.name)
		r.html.WriteByte('>')
		if e.kind&isBlock != 0 {
			r.endPlainLine(false)
			if e.typed == "" {
				r.html.WriteByte('\n')
			}
		}
	}
}
