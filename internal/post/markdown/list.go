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
	indentation := max(0, pc.BlockOffset())
	countsFromZero := bytes.HasPrefix(line[indentation:], []byte("0. "))
	if countsFromZero && ast.IsParagraph(pc.LastOpenedBlock().Node) {
		pc = noOpenBlock{pc}
	}
	return l.BlockParser.Open(parent, reader, pc)
}

func (l listParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	_, segment := reader.Position()
	line := pc.(*post).slice(segment)
	isInvisibleLine := len(line) > len("\n") && looksBlank(line)
	if isInvisibleLine && !pc.LastOpenedBlock().Node.IsRaw() { // code keeps its spaces
		reader.AdvanceToEOL() // goldmark now sees a blank line
	}
	return l.BlockParser.Continue(n, reader, pc)
}

// noOpenBlock hides the open paragraph from goldmark's list parser, which
// lets only a list that counts from 1 interrupt one.
type noOpenBlock struct{ parser.Context }

func (noOpenBlock) LastOpenedBlock() parser.Block { return parser.Block{} }

func (r *renderer) list(n *ast.List) {
	attrs := attributesOf(n)
	if attrs.has(kramdownTOC) { // the theme has its own table of contents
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

// A checkbox is the "[ ]" or "[x]" that starts an item of a task list.
type checkbox struct {
	inline
	checked bool
}

func parseCheckbox(s *prose, at int) (ast.Node, int) {
	if at > 0 || !startsListItem(s.block) {
		return nil, 0
	}
	const length = len("[x]")
	switch atMost(s.text, length+len(" ")) {
	case "[ ] ":
		return &checkbox{}, length
	case "[x] ", "[X] ":
		return &checkbox{checked: true}, length
	}
	return nil, 0
}

func startsListItem(n ast.Node) bool {
	return n.Parent().Kind() == ast.KindListItem && n.PreviousSibling() == nil
}

func (n *checkbox) markup() string {
	if n.checked {
		return `<input type="checkbox" disabled checked aria-label="완료">`
	}
	return `<input type="checkbox" disabled aria-label="미완료">`
}
