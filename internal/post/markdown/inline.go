package markdown

import (
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// inline is the base of our inline nodes.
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
	pos   int // where in the body the present rule was triggered

	line      int // the index of the line being read
	lineStart int // its offset in text

	lastDelimiter *delimiter    // the end of the list of those that are not paired yet
	brackets      []bracket     // those that are open, the innermost last
	lastLinkStart int           // where the text of the latest link starts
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
	if p.report.refused() {
		return nil
	}
	s := &p.prose
	if s.block != parent {
		*s = prose{finder: finder{text: p.join(parent.Lines())}, post: p, block: parent}
	}
	at := s.catchUp(reader)
	n, end := rule.parse(s, at)
	if n == nil {
		return nil
	}
	reader.Advance(end - at)
	_, rest := reader.Position()
	span := Span{Start: s.pos, End: max(rest.Start, s.pos+end-at)}
	switch n := n.(type) {
	case *code:
		n.end = span.End
		p.inlineCode = append(p.inlineCode, span)
	case *inlineMath:
		span.IsMath = true
		p.inlineCode = append(p.inlineCode, span)
	}
	return n
}

// catchUp moves to where goldmark's reader stands, and returns that as an offset in the text.
func (s *prose) catchUp(reader text.Reader) int {
	lines := s.block.Lines()
	line, rest := reader.Position()
	for s.line < line {
		passed := lines.At(s.line)
		s.lineStart += passed.Len()
		s.line++
	}
	s.pos = rest.Start
	column := rest.Start - lines.At(line).Start
	return s.lineStart + column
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

// adoptBetween moves the siblings between two nodes into parent. A nil last stands for the end.
func adoptBetween(parent, first, last ast.Node) {
	for first.NextSibling() != last {
		parent.AppendChild(parent, first.NextSibling())
	}
}
