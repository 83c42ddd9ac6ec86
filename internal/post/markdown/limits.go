package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const (
	// MaxSize is the length in bytes of the longest body that [Read] reads.
	MaxSize = 5 << 20
	// MaxDepth is how deep lists and quotes, emphasis, or HTML tags may nest.
	MaxDepth = 100
	// maxGrowth limits the bytes that reused link definitions, padded rows and nested lists add to a post.
	maxGrowth = MaxSize
)

// grow counts bytes that the author did not have to type: a link definition that
// is used again, the cells that a row leaves out, the lists that a line stays in.
func (p *post) grow(pos, bytes int) {
	p.growth += bytes
	if p.growth > maxGrowth {
		p.report.refuse(codePostTooLarge, pos,
			"the post grows too large here, with its link definitions, tables and nested lists written out; split it")
	}
}

// limited holds the parser of a container, such as a list or a quote, to the limits.
type limited struct{ parser.BlockParser }

func (l limited) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	p := pc.(*post)
	if p.report.refused() {
		return nil, parser.NoChildren
	}
	_, line := reader.Position()
	n, state := l.BlockParser.Open(parent, reader, pc)
	if n != nil && depthBelow(parent) > MaxDepth {
		p.report.refuse(codeNestedTooDeep, line.Start,
			"lists and quotes nest more than %d deep here; close or flatten some", MaxDepth)
	}
	return n, state
}

func (l limited) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	const markerSize = len("> ")
	p := pc.(*post)
	_, line := reader.Position()
	p.grow(line.Start, markerSize)
	if p.report.refused() {
		return parser.Close
	}
	return l.BlockParser.Continue(n, reader, pc)
}

// depthBelow returns the depth of a child of parent. A list and its item count as one level.
func depthBelow(parent ast.Node) int {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		if n.Kind() != ast.KindListItem {
			depth++
		}
	}
	return depth
}
