package markdown

import (
	"bytes"
	"strconv"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// listParser mends goldmark's in two ways: a list that counts from 0 may follow
// a paragraph directly, and a line that only looks blank does not end a list.
type listParser struct{ parser.BlockParser }

func (l listParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	if bytes.HasPrefix(line[max(0, pc.BlockOffset()):], []byte("0. ")) && ast.IsParagraph(pc.LastOpenedBlock().Node) {
		pc = noOpenBlock{pc}
	}
	return l.BlockParser.Open(parent, reader, pc)
}

func (l listParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if _, line := reader.Position(); !pc.LastOpenedBlock().Node.IsRaw() && line.Stop-line.Start > 1 && looksBlank(pc.(*post).slice(line)) {
		reader.AdvanceToEOL()
	}
	return l.BlockParser.Continue(n, reader, pc)
}

// noOpenBlock hides from a parser the paragraph that it would not interrupt.
type noOpenBlock struct{ parser.Context }

func (noOpenBlock) LastOpenedBlock() parser.Block { return parser.Block{} }

// A checkbox is the "[ ]" or "[x]" that starts an item of a task list.
type checkbox struct {
	inline
	checked bool
}

func parseCheckbox(s *prose, at int) (ast.Node, int) {
	if at > 0 || len(s.text) < 4 || s.block.Parent().Kind() != ast.KindListItem || s.block.PreviousSibling() != nil {
		return nil, 0
	}
	switch s.text[:4] {
	case "[ ] ":
		return &checkbox{}, 3
	case "[x] ", "[X] ":
		return &checkbox{checked: true}, 3
	}
	return nil, 0
}

func (r *renderer) checkbox(n *checkbox) {
	if n.checked {
		r.markup(`<input type="checkbox" disabled checked aria-label="완료">`)
	} else {
		r.markup(`<input type="checkbox" disabled aria-label="미완료">`)
	}
}

func (r *renderer) list(n *ast.List) {
	attrs := attributesOf(n)
	if attrs.has("toc") { // kramdown's placeholder; the theme has its own table of contents
		return
	}
	if !n.IsOrdered() {
		r.element("ul", attrs, n)
		return
	}
	if n.Start != 1 {
		attrs = attrs.with("start", strconv.Itoa(n.Start))
	}
	r.element("ol", attrs, n)
}
