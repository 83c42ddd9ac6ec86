package markdown

import (
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// inline is the base of our inline nodes. By itself it shows nothing.
type inline struct{ ast.BaseInline }

func (*inline) Kind() ast.NodeKind { return kindInline }
func (*inline) Dump([]byte, int)   {}

// A literal is text that is shown exactly as it is.
type literal struct {
	inline
	text string
}

// prose is the text of one block, free of the markers of the lists and quotes
// around it, with the state of the inline rules that read it.
type prose struct {
	finder
	post  *post
	block ast.Node
	pos   int // where in the body the rule was triggered

	line, lineStart int // the line being read, and its offset in text

	lastDelimiter *delimiter
	brackets      []bracket
	lastLink      int           // where the latest link starts; links don't nest
	backticks     map[int][]int // the offsets of the runs ahead, by length
}

// An inlineRule is a goldmark parser. Given the offset in the prose of one of
// the triggers, parse returns the node and the offset of its end, or nil.
type inlineRule struct {
	triggers string
	parse    func(s *prose, at int) (n ast.Node, end int)
}

func (rule inlineRule) Trigger() []byte { return []byte(rule.triggers) }

func (rule inlineRule) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	p := pc.(*post)
	if p.refused() {
		return nil
	}
	s, lines := &p.prose, parent.Lines()
	if s.block != parent {
		*s = prose{finder: finder{text: p.join(lines)}, post: p, block: parent}
	}
	line, rest := reader.Position()
	for ; s.line < line; s.line++ {
		passed := lines.At(s.line)
		s.lineStart += passed.Len()
	}
	s.pos = rest.Start
	at := s.lineStart + rest.Start - lines.At(line).Start
	n, end := rule.parse(s, at)
	if n != nil {
		reader.Advance(end - at)
	}
	return n
}

// before returns the character that ends at an offset; the block's edges count as line ends.
func (s *prose) before(at int) rune {
	if at == 0 {
		return '\n'
	}
	r, _ := utf8.DecodeLastRuneInString(s.text[:at])
	return r
}

// after returns the character that starts at an offset.
func (s *prose) after(at int) rune {
	if at == len(s.text) {
		return '\n'
	}
	r, _ := utf8.DecodeRuneInString(s.text[at:])
	return r
}

// adopt moves the siblings between two nodes into n. A nil last stands for the end.
func adopt(n, first, last ast.Node) {
	for child := first.NextSibling(); child != last; child = first.NextSibling() {
		n.AppendChild(n, child)
	}
}
