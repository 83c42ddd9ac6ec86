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

type indentParser struct{}

func (indentParser) Trigger() []byte { return nil }

func (indentParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	p := pc.(*post)
	line, segment := reader.PeekLine()
	width, _ := util.IndentWidth(line, reader.LineOffset())
	if width < 4 || util.IsBlank(line) {
		return nil, parser.NoChildren
	}
	last := parent.LastChild()
	for {
		in, ok := last.(*indent)
		if !ok {
			break
		}
		last = in.LastChild()
	}
	above, ok := last.(*htmlLine)
	belowTag := ok && pc.LastOpenedBlock().Node == above
	if !belowTag && (p.openTags == 0 || !startsTagOrFence(strings.TrimLeft(p.slice(segment), " \t"))) {
		return nil, parser.NoChildren
	}
	continueIndented(reader, width)
	return &indent{width: width}, parser.HasChildren
}

func startsTagOrFence(line string) bool {
	if strings.HasPrefix(line, "<") {
		t, ok := readTag(line)
		return ok && elements[t.name]&isBlock != 0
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

// continueIndented keeps a container open over blank lines and lines that are
// indented by width, which it strips.
func continueIndented(reader text.Reader, width int) parser.State {
	line, segment := reader.PeekLine()
	if pos, padding := util.IndentPositionPadding(line, reader.LineOffset(), segment.Padding, width); pos >= 0 {
		reader.AdvanceAndSetPadding(pos+min(segment.Padding, width), padding)
	} else if !util.IsBlank(line) {
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}
