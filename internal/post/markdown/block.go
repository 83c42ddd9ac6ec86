package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// The renderer tells our nodes apart by their types, so two kinds are enough.
var (
	kindBlock  = ast.NewNodeKind("PulgoBlock")
	kindInline = ast.NewNodeKind("PulgoInline")
)

// block is the base of our block nodes.
type block struct{ ast.BaseBlock }

func (*block) Kind() ast.NodeKind { return kindBlock }
func (*block) Dump([]byte, int)   {}

// A leaf is a block that holds no other, and whose end is known when it opens.
type leaf struct {
	block
	end int // it takes its first line, and each further one that starts before this pos
}

// IsRaw tells goldmark not to read the leaf's lines as Markdown.
func (*leaf) IsRaw() bool { return true }

func (n *leaf) takes(line text.Segment) bool { return line.Start < n.end }

// A leafNode is any node that embeds a leaf.
type leafNode interface {
	ast.Node
	takes(line text.Segment) bool
}

// A blockRule is a goldmark parser for a leaf. Given the pos of a line's first
// character, which is one of the triggers, open returns the node or nil.
type blockRule struct {
	triggers string
	open     func(p *post, pos int) leafNode
}

func (rule blockRule) Trigger() []byte { return []byte(rule.triggers) }

func (rule blockRule) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	line = line.TrimLeftSpace(reader.Source())
	n := rule.open(pc.(*post), line.Start)
	if n == nil {
		return nil, parser.NoChildren
	}
	n.Lines().Append(line)
	reader.AdvanceToEOL()
	return n, parser.NoChildren
}

func (blockRule) Continue(n ast.Node, reader text.Reader, _ parser.Context) parser.State {
	_, line := reader.Position()
	if !n.(leafNode).takes(line) {
		return parser.Close
	}
	if !n.IsRaw() {
		line.Padding = 0 // what is left of a tab would shift the offsets of the inline rules
	}
	n.Lines().Append(line)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (blockRule) Close(ast.Node, text.Reader, parser.Context) {}
func (blockRule) CanInterruptParagraph() bool                 { return true }
func (blockRule) CanAcceptIndentedLine() bool                 { return false }

// A paragraphRule cuts other blocks out of a finished paragraph.
type paragraphRule func(*post, *ast.Paragraph)

func (rule paragraphRule) Transform(n *ast.Paragraph, _ text.Reader, pc parser.Context) {
	rule(pc.(*post), n)
}

// keepLines leaves a paragraph only its lines [from:to], and removes it if those are none.
func keepLines(n *ast.Paragraph, from, to int) {
	n.Lines().SetSliced(from, to)
	if n.Lines().Len() == 0 {
		n.Parent().RemoveChild(n.Parent(), n)
	}
}
