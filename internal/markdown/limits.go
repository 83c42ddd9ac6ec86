package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const (
	// MaxSize is the length in bytes of the longest body that [Parse] reads.
	MaxSize = 5 << 20
	// MaxDepth is how deep lists and quotes, emphasis, or HTML tags may nest.
	MaxDepth = 100
	// maxSpent bounds the work that a post's length does not; see [post.spend].
	maxSpent = MaxSize
)

// refuse reports the first limit that the post is past. The rules give up from then on.
func (p *post) refuse(pos int, format string, args ...any) {
	if !p.refused() {
		p.refusal.Errorf("", p.at(pos), format, args...)
	}
}

func (p *post) refused() bool { return len(p.refusal) > 0 }

func (p *post) refuseDepth(pos int, what string) {
	p.refuse(pos, "%s nest more than %d deep here; close or flatten some", what, MaxDepth)
}

// spend counts work that the author did not have to type: a definition that is
// used again, the cells that a row leaves out, the lists that a line stays in.
func (p *post) spend(pos, n int) bool {
	if p.spent += n; p.spent > maxSpent {
		p.refuse(pos, "the post grows too large here, with its link definitions, tables and nested lists written out; split it")
	}
	return !p.refused()
}

// limited holds the parser of a container to the limits.
type limited struct{ parser.BlockParser }

func (l limited) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	p := pc.(*post)
	if p.refused() {
		return nil, parser.NoChildren
	}
	_, line := reader.Position()
	n, state := l.BlockParser.Open(parent, reader, pc)
	if n != nil {
		depth := 0
		for up := parent; up != nil; up = up.Parent() {
			if up.Kind() != ast.KindListItem {
				depth++
			}
		}
		if depth > MaxDepth {
			p.refuseDepth(line.Start, "lists and quotes")
		}
	}
	return n, state
}

func (l limited) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if _, line := reader.Position(); !pc.(*post).spend(line.Start, 2) {
		return parser.Close
	}
	return l.BlockParser.Continue(n, reader, pc)
}
