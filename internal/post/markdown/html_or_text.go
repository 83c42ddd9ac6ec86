package markdown

import (
	"slices"
	"strings"
)

// A post about programs is full of text that has the form of a tag: List<B>,
// #include <map>, a<b and c>d. This file tells such text from HTML.

// readHTML reads the tag at an offset of f, which is at pos in the body. If the
// author can't have meant it as HTML, it reports false, and still returns the tag's name.
func (p *post) readHTML(f *finder, at, pos int) (tag, bool) {
	if strings.HasPrefix(f.text[at:], "<!--") {
		return readComment(f, at)
	}
	t, ok := readTag(f.text[at:])
	switch {
	case !ok:
		return tag{}, false
	case t.isTypeName():
		return t, false
	case t.kind.is(scriptElement):
		return readScript(f, at, t)
	case t.kind.is(unsafeElement) && !p.opts.UnsafeHTML:
		return t, t.closing || len(t.attrs) > 0 // not #include <map>
	case !t.kind.is(knownElement):
		return t, p.opts.UnsafeHTML && p.isCustomTag(t, pos)
	case t.closing, t.kind.is(voidElement):
		return t, true
	}
	t.unclosed = !p.closesAfter(t, pos)
	if t.isComparison() {
		return t, false
	}
	followsWord := at > 0 && isAlnum(rune(f.text[at-1]))
	return t, !t.isTypeArgument(followsWord)
}

// readComment reads a whole comment as one tag. It reports false if that is never closed.
func readComment(f *finder, at int) (tag, bool) {
	end := f.closing("<!--", "-->", at+len("<!")) // "<!-->" is a comment too
	if end < 0 {
		return tag{name: comment}, false
	}
	return tag{name: comment, text: f.text[at:end]}, true
}

// readScript extends t, the tag at an offset, over its content and its closing tag.
// It reports false if there is none.
func readScript(f *finder, at int, t tag) (tag, bool) {
	if t.closing {
		return t, false
	}
	end := f.endOfContent(t, at+len(t.text))
	if end < 0 {
		return t, false
	}
	t.text = f.text[at:end]
	return t, true
}

// endOfContent returns the offset after the closing tag for t, which ends at tagEnd.
// It is for elements that can't hold one of their own name.
func (f *finder) endOfContent(t tag, tagEnd int) int {
	name := t.spelling()
	return f.closing("<"+name, "</"+name+">", tagEnd)
}

// isTypeName reports whether t is spelt in mixed case, like the Object of List<Object>.
func (t tag) isTypeName() bool {
	if len(t.attrs) > 0 || t.name == "br" {
		return false
	}
	spelling := t.spelling()
	return spelling != t.name && spelling != strings.ToUpper(spelling)
}

// isTypeArgument reports whether t is never closed, and looks like the end of List<B> or vector<p>.
func (t tag) isTypeArgument(followsWord bool) bool {
	if !t.unclosed {
		return false
	}
	isCapitalLetter := len(t.name) == 1 && t.startsWithCapital()
	couldNameType := !t.kind.is(blockElement) || t.name == "p"
	return isCapitalLetter || (followsWord && couldNameType)
}

// isComparison reports whether t's attributes are only words, like those of "a<b and c>d".
func (t tag) isComparison() bool {
	return len(t.attrs) > 0 && !slices.ContainsFunc(t.attrs, isRealAttribute)
}

func isRealAttribute(a attribute) bool {
	switch a.name {
	case "class", "style", kramdownSwitch:
		return true
	}
	return a.value != "" || harmlessAttributes[a.name]
}

// isCustomTag reports whether a tag whose name we don't know is used as HTML, as <path/> is.
func (p *post) isCustomTag(t tag, pos int) bool {
	if t.startsWithCapital() {
		return false
	}
	return t.closing || t.selfClosing || p.closesAfter(t, pos)
}

// closesAfter reports whether a closing tag with t's spelling comes anywhere after pos.
func (p *post) closesAfter(t tag, pos int) bool {
	if p.lastClosingTag == nil {
		p.lastClosingTag = lastClosingTags(&p.body)
	}
	return p.lastClosingTag[t.spelling()] > pos
}

// lastClosingTags returns the offset of the last closing tag of each spelling.
func lastClosingTags(f *finder) map[string]int {
	last := map[string]int{}
	for at := f.next("</", 0); at >= 0; at = f.next("</", at+len("</")) {
		if t, ok := readTag(f.text[at:]); ok {
			last[t.spelling()] = at
		}
	}
	return last
}
