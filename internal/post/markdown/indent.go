package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// An indent holds blocks that are indented to show the nesting of the HTML
// around them, and which CommonMark would take for code.
type indent struct {
	block
	width int
}

// codeIndent is the width from which CommonMark takes an indented line for code.
const codeIndent = 4

type indentParser struct{}

func (indentParser) Trigger() []byte { return nil }

// Open opens an indent for any line straight below a line of HTML.
// Further down inside a typed block, it does so only for a tag or a fence.
func (indentParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	p := pc.(*post)
	line, segment := reader.PeekLine()
	width, _ := util.IndentWidth(line, reader.LineOffset())
	if width < codeIndent || util.IsBlank(line) {
		return nil, parser.NoChildren
	}
	nestsInTypedBlock := p.openBlockTags > 0 && startsWithBlockTagOrFence(p.slice(segment))
	if !nestsInTypedBlock && !p.isBelowHTMLLine(parent) {
		return nil, parser.NoChildren
	}
	stripIndentation(reader, width)
	return &indent{width: width}, parser.HasChildren
}

// isBelowHTMLLine reports whether the line above is an htmlLine at the end of parent.
func (p *post) isBelowHTMLLine(parent ast.Node) bool {
	last := parent.LastChild()
	for isIndent(last) {
		last = last.LastChild()
	}
	_, isHTMLLine := last.(*htmlLine)
	return isHTMLLine && p.LastOpenedBlock().Node == last
}

func isIndent(n ast.Node) bool {
	_, ok := n.(*indent)
	return ok
}

func startsWithBlockTagOrFence(line string) bool {
	line = strings.TrimLeft(line, " \t")
	if strings.HasPrefix(line, "<") {
		t, ok := readTag(line)
		return ok && t.kind.is(blockElement)
	}
	return strings.HasPrefix(line, "```")
}

func (indentParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	state := continueIndented(reader, n.(*indent).width)
	if state == parser.Close && pc.LastOpenedBlock().Node.Kind() == ast.KindFencedCodeBlock {
		return parser.Continue | parser.HasChildren // only the fence was indented, not its code
	}
	return state
}

func (indentParser) Close(ast.Node, text.Reader, parser.Context) {}
func (indentParser) CanInterruptParagraph() bool                 { return true }
func (indentParser) CanAcceptIndentedLine() bool                 { return true }

// continueIndented keeps a container open over blank lines, and over lines that are indented by width.
func continueIndented(reader text.Reader, width int) parser.State {
	line, _ := reader.PeekLine()
	indented := stripIndentation(reader, width)
	if !indented && !util.IsBlank(line) {
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}

// stripIndentation moves the reader past width columns of indentation, and reports whether the line has so many.
// Padding is goldmark's word for the columns that are left of a tab which is partly used.
func stripIndentation(reader text.Reader, width int) bool {
	line, segment := reader.PeekLine()
	length, paddingLeft := util.IndentPositionPadding(line, reader.LineOffset(), segment.Padding, width)
	if length < 0 {
		return false
	}
	paddingUsed := min(segment.Padding, width)
	reader.AdvanceAndSetPadding(paddingUsed+length, paddingLeft)
	return true
}
