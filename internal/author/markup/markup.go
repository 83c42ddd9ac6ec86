// Package markup turns HTML into Markdown, for posts that come from other
// services and for those that go to them, and has what is needed to prepare the HTML's tree for that.
package markup

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/pulgo.git/internal/files/plain"
)

// Attribute returns the value of an element's attribute, or "".
func Attribute(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// SetAttribute gives an element an attribute, or takes it away if the value is "".
func SetAttribute(n *html.Node, name, value string) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name })
	if value != "" {
		n.Attr = append(n.Attr, html.Attribute{Key: name, Val: value})
	}
}

// Is reports whether a node is an element that fits one of some selectors, each "tag", ".class" or "tag.class".
func Is(n *html.Node, selectors ...string) bool {
	return n != nil && n.Type == html.ElementNode && slices.ContainsFunc(selectors, func(selector string) bool {
		tag, class, _ := strings.Cut(selector, ".")
		hasClass := class == "" || slices.Contains(strings.Fields(Attribute(n, "class")), class)
		return hasClass && (tag == "" || tag == n.Data)
	})
}

// All yields the elements below a node that fit a selector, each before those inside it.
// The tree may be changed meanwhile; an element that is no longer in it is passed over.
func All(top *html.Node, selectors ...string) iter.Seq[*html.Node] {
	var found []*html.Node
	for n := range top.Descendants() {
		if Is(n, selectors...) {
			found = append(found, n)
		}
	}
	return func(yield func(*html.Node) bool) {
		for _, n := range found {
			if slices.Contains(slices.Collect(n.Ancestors()), top) && !yield(n) {
				return
			}
		}
	}
}

// First returns the first element below a node that fits a selector, or nil.
func First(top *html.Node, selectors ...string) *html.Node {
	for n := range top.Descendants() {
		if Is(n, selectors...) {
			return n
		}
	}
	return nil
}

// IsInside reports whether a node lies in an element that fits a selector.
func IsInside(n *html.Node, selectors ...string) bool {
	return slices.ContainsFunc(slices.Collect(n.Ancestors()), func(above *html.Node) bool { return Is(above, selectors...) })
}

// Text returns the text in a node, which may be nil, with a line end for each br.
func Text(n *html.Node) string {
	if n == nil {
		return ""
	}
	var text strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		} else if Is(inner, "br") {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// Words is [Text] on one line.
func Words(n *html.Node) string { return plain.OneLine(Text(n)) }

// NewText returns a node of text.
func NewText(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

// New returns an element with some children, which it takes from where they are.
func New(tag string, children ...*html.Node) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: tag, DataAtom: atom.Lookup([]byte(tag))}
	for _, child := range children {
		Replace(child)
		n.AppendChild(child)
	}
	return n
}

// NewLink returns a link.
func NewLink(address, text string) *html.Node {
	a := New("a", NewText(text))
	SetAttribute(a, "href", address)
	return a
}

// NewCode returns a block of code. Its language may be "".
func NewCode(language, code string) *html.Node {
	inner := New("code", NewText(code))
	if language != "" {
		SetAttribute(inner, "class", "language-"+language)
	}
	return New("pre", inner)
}

// Children returns a node's children, as they are now.
func Children(n *html.Node) []*html.Node { return slices.Collect(n.ChildNodes()) }

// Replace puts some nodes, or none, in another's place. It takes them from where they are.
func Replace(old *html.Node, with ...*html.Node) {
	if old.Parent == nil {
		return
	}
	for _, n := range with {
		Replace(n)
		old.Parent.InsertBefore(n, old)
	}
	old.Parent.RemoveChild(old)
}

// Unwrap puts an element's children in its place.
func Unwrap(n *html.Node) { Replace(n, Children(n)...) }

// Source returns a node as HTML.
func Source(n *html.Node) string {
	var out strings.Builder
	_ = html.Render(&out, n) // a builder takes all that it is given
	return out.String()
}
