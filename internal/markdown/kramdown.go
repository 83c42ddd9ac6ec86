package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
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
	attrs attributes
	below bool // the line above is not blank, so they are for the block there
}

func openAttributes(p *post, pos int) leafNode {
	line := strings.TrimSpace(p.body.restOfLine(pos))
	if attrs, end := readAttributeList(line, "{:"); end == len(line) {
		before := p.body.text[:max(0, strings.LastIndexByte(p.body.text[:pos], '\n'))]
		above := before[strings.LastIndexByte(before, '\n')+1:]
		return &blockAttributes{attrs: attrs, below: strings.Trim(above, "> \t") != ""}
	}
	return nil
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

// readAttributeList reads the list that starts s, and returns its length or -1.
// It is strict, since Python's "{:.2f}" and "{:d}" must stay text.
func readAttributeList(s, opener string) (attributes, int) {
	if !strings.HasPrefix(s, opener) {
		return nil, -1
	}
	var attrs attributes
	for i := len(opener); len(attrs) < maxAttributes; {
		if i = skip(s, i, isSpace); i == len(s) {
			break
		}
		if s[i] == '}' && attrs != nil {
			return attrs, i + 1
		}
		var a attribute
		if s[i] == '.' || s[i] == '#' {
			end := skip(s, i+1, func(r rune) bool { return isAlnum(r) || r == '-' || r == '_' || isCJK(r) })
			if a = (attribute{"id", s[i+1 : end]}); s[i] == '.' {
				a.name = "class"
			}
			if i = end; a.value == "" || a.name == "class" && isDigit(rune(a.value[0])) {
				break
			}
		} else if a, i = readAttribute(s, i, "{}"); i < 0 || a.value == "" && a.name != "toc" {
			break
		}
		attrs = append(attrs, a)
	}
	return nil, -1
}

// attributesOf returns the attributes that the author has put next to a node.
func attributesOf(n ast.Node) attributes {
	var lists []attributes
	switch next := n.NextSibling().(type) {
	case *inlineAttributes:
		lists = append(lists, next.attrs)
	case *blockAttributes:
		if next.below {
			lists = append(lists, next.attrs)
		}
	}
	if above, ok := n.PreviousSibling().(*blockAttributes); ok && !above.below {
		lists = append(lists, above.attrs)
	}
	if last, ok := n.LastChild().(*inlineAttributes); ok && n.Type() == ast.TypeBlock {
		if _, afterText := last.PreviousSibling().(*ast.Text); afterText {
			lists = append(lists, last.attrs)
		}
	}
	var all attributes
	for _, list := range lists {
		for _, a := range list {
			all = all.with(a.name, a.value)
		}
	}
	return all
}
