package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

const (
	// kramdownSwitch is the attribute in <div markdown="1">. It asks kramdown,
	// Jekyll's parser, to read Markdown inside an element, as we always do.
	kramdownSwitch = "markdown"
	// kramdownTOC is the attribute in {:toc}. It marks a list as the place for a table of contents.
	kramdownTOC = "toc"
)

// inlineAttributes are kramdown's `{: .class #id key="value"}` after a link or
// the like, or at the end of a block. A heading may also end in "{#id}".
type inlineAttributes struct {
	inline
	attrs attributes
}

// blockAttributes are the same on a line of their own, below or above a block.
type blockAttributes struct {
	leaf
	attrs         attributes
	forBlockAbove bool // the line above is not blank; otherwise they are for the block below
}

func openAttributes(p *post, pos int) leafNode {
	line := strings.TrimSpace(p.body.restOfLine(pos))
	attrs, end := readAttributeList(line, "{:")
	if end != len(line) {
		return nil
	}
	textAbove := strings.Trim(p.body.lineAbove(pos), "> \t")
	return &blockAttributes{attrs: attrs, forBlockAbove: textAbove != ""}
}

func parseAttributes(s *prose, at int) (ast.Node, int) {
	rest := s.text[at:]
	if attrs, end := readAttributeList(rest, "{:"); end >= 0 {
		return &inlineAttributes{attrs: attrs}, at + end
	}
	if s.block.Kind() == ast.KindHeading && strings.HasPrefix(rest, "{#") {
		if attrs, end := readAttributeList(rest, "{"); end == len(rest) {
			return &inlineAttributes{attrs: attrs}, at + end
		}
	}
	return nil, 0
}

// readAttributeList reads the list that starts s with an opener, and returns it with its length.
func readAttributeList(s, opener string) (attributes, int) {
	if !strings.HasPrefix(s, opener) {
		return nil, -1
	}
	var attrs attributes
	at := len(opener)
	for range maxAttributes {
		at = skip(s, at, isSpace)
		if len(attrs) > 0 && strings.HasPrefix(s[at:], "}") {
			return attrs, at + 1
		}
		a, end := readListedAttribute(s, at)
		if end < 0 || !isMeantAsAttribute(a) {
			break
		}
		attrs = append(attrs, a)
		at = end
	}
	return nil, -1
}

// readListedAttribute reads .class, #id or key="value", and returns it with the offset after it.
func readListedAttribute(s string, at int) (attribute, int) {
	if !hasByteAt(s, at, ".#") {
		return readAttribute(s, at, "{}")
	}
	end := skip(s, at+1, isSelectorChar)
	value := s[at+1 : end]
	if s[at] == '#' {
		return attribute{"id", value}, end
	}
	if value != "" && isDigit(rune(value[0])) { // Python's "{:.2f}"
		return attribute{}, -1
	}
	return attribute{"class", value}, end
}

func isSelectorChar(r rune) bool { return isAlnum(r) || r == '-' || r == '_' || isCJK(r) }

// isMeantAsAttribute asks for a value, since Python's "{:d}" must stay text.
func isMeantAsAttribute(a attribute) bool { return a.value != "" || a.name == kramdownTOC }

// attributesOf returns the attributes that the author has put next to a node.
// The caller may change the result.
func attributesOf(n ast.Node) attributes {
	var all attributes
	all = all.withAll(attributesAfter(n))
	all = all.withAll(attributesAbove(n))
	all = all.withAll(attributesAtEndOf(n))
	return all
}

// attributesAfter returns those straight after an inline node, or on the line below a block.
func attributesAfter(n ast.Node) attributes {
	switch next := n.NextSibling().(type) {
	case *inlineAttributes:
		return next.attrs
	case *blockAttributes:
		if next.forBlockAbove {
			return next.attrs
		}
	}
	return nil
}

// attributesAbove returns those on the line above a block.
func attributesAbove(n ast.Node) attributes {
	above, ok := n.PreviousSibling().(*blockAttributes)
	if !ok || above.forBlockAbove {
		return nil
	}
	return above.attrs
}

// attributesAtEndOf returns those that end a block after plain text.
// After a link or the like, they are for that and not for the block.
func attributesAtEndOf(n ast.Node) attributes {
	last, ok := n.LastChild().(*inlineAttributes)
	if !ok || n.Type() != ast.TypeBlock {
		return nil
	}
	if _, afterText := last.PreviousSibling().(*ast.Text); !afterText {
		return nil
	}
	return last.attrs
}
