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

// block is the base of our block nodes. By itself it shows nothing.
type block struct{ ast.BaseBlock }

func (*block) Kind() ast.NodeKind { return kindBlock }
func (*block) Dump([]byte, int)   {}

// A leaf is a block whose end is known when it opens. Unless its type says
// otherwise, its lines are not Markdown.
type leaf struct {
	block
	end int // it takes the lines that start before this, and always its first
}

func (*leaf) IsRaw() bool { return true }

func (n *leaf) takes(line text.Segment) bool { return line.Start < n.end }

type leafNode interface {
	ast.Node
	takes(line text.Segment) bool
}

// A blockRule is a goldmark parser for a leaf. Given the position of a line's
// first character, which is one of the triggers, open returns the node or nil.
type blockRule struct {
	triggers string
	open     func(p *post, pos int) leafNode
}

func (b blockRule) Trigger() []byte { return []byte(b.triggers) }

func (b blockRule) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	line = line.TrimLeftSpace(reader.Source())
	n := b.open(pc.(*post), line.Start)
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
		line.Padding = 0
	}
	n.Lines().Append(line)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (blockRule) Close(ast.Node, text.Reader, parser.Context) {}
func (blockRule) CanInterruptParagraph() bool                 { return true }
func (blockRule) CanAcceptIndentedLine() bool                 { return false }
