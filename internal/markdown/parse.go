package markdown

import (
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/pulgo.git/internal/diag"
)

// Parse reads the body of a post, whose first line is at start. The body is
// UTF-8 with "\n" line ends. The Document is never nil; it is empty if the post
// is past a limit, which is the only error. Parse is safe for concurrent use.
func Parse(body string, start diag.Pos, opts Options) (*Document, diag.List) {
	p := &post{Context: parser.NewContext(), opts: opts, start: start, body: finder{text: body}}
	if len(body) > MaxSize {
		p.refuse(0, "the post is longer than %d MB; split it, or move large data to a file beside it", MaxSize>>20)
		return &Document{}, p.refusal
	}
	if !strings.HasSuffix(body, "\n") {
		p.body.text += "\n"
	}
	root := dialect().Parse(text.NewReader([]byte(p.body.text)), parser.WithContext(p))
	doc := render(p, root)
	if p.refused() {
		return &Document{}, p.refusal
	}
	return doc, p.warnings.Sorted()
}

// dialect is goldmark with our syntax. Earlier rules are tried first. Its own
// parsers of emphasis, links, tables and footnotes are left out: each takes
// quadratic time on some input, and most needed mending for Korean anyway.
var dialect = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(
			parser.NewSetextHeadingParser(),
			parser.NewThematicBreakParser(),
			limited{listParser{parser.NewListParser()}},
			parser.NewListItemParser(),
			parser.NewATXHeadingParser(),
			parser.NewFencedCodeBlockParser(),
			limited{parser.NewBlockquoteParser()},
			limited{footnoteParser{}},
			blockRule{invisibleLeads, openInvisibleLine},
			blockRule{"$", openMath},
			blockRule{"{", openAttributes},
			blockRule{"{", openTemplateTag},
			blockRule{"<", openHTML},
			limited{indentParser{}},
			parser.NewCodeBlockParser(),
			parser.NewParagraphParser(),
		)...),
		parser.WithParagraphTransformers(inOrder(
			paragraphRule(cutAlertMarker),
			paragraphRule(cutDefinitions),
			paragraphRule(cutTable),
		)...),
		parser.WithInlineParsers(inOrder(
			inlineRule{"`", parseCode},
			inlineRule{"$", parseMath},
			inlineRule{"[", parseCheckbox},
			inlineRule{"[", parseFootnoteMark},
			inlineRule{"![", parseOpeningBracket},
			inlineRule{"]", parseClosingBracket},
			inlineRule{"<", parseAutolink},
			inlineRule{"<", parseHTML},
			inlineRule{":.@", parseBareAddress},
			inlineRule{"{", parseAttributes},
			inlineRule{"{", parseTemplateTag},
			emphasisParser{inlineRule{"*_~", parseDelimiter}},
		)...),
	)
})

func inOrder(rules ...any) []util.PrioritizedValue {
	values := make([]util.PrioritizedValue, len(rules))
	for i, rule := range rules {
		values[i] = util.Prioritized(rule, i)
	}
	return values
}

// A post is the state of one call of Parse. It is the context that goldmark
// hands to every rule. Positions are offsets into the body.
type post struct {
	parser.Context
	opts  Options
	start diag.Pos
	body  finder

	prose          prose // the block whose inline syntax is being read
	definitions    map[string]destination
	footnotes      map[string]*footnote
	openTags       int            // block tags of raw HTML that are open so far
	lastClosingTag map[string]int // its position, by name

	lineEnds []int
	spent    int
	warnings diag.List
	refusal  diag.List
}

func (p *post) at(pos int) diag.Pos {
	if p.lineEnds == nil && pos > 0 {
		end := 0
		for line := range strings.Lines(p.body.text) {
			end += len(line)
			p.lineEnds = append(p.lineEnds, end)
		}
	}
	line, _ := slices.BinarySearch(p.lineEnds, pos+1)
	return diag.Pos{File: p.start.File, Line: p.start.Line + line}
}

func (p *post) warn(pos int, format string, args ...any) {
	p.warnings.Warnf("", p.at(pos), format, args...)
}

// join returns the text of a block's lines, without a copy where they touch.
func (p *post) join(lines *text.Segments) string {
	all := lines.Sliced(0, lines.Len())
	touching, size := true, 0
	for i, line := range all {
		touching = touching && line.Padding == 0 && (i == 0 || line.Start == all[i-1].Stop)
		size += line.Len()
	}
	if touching && len(all) > 0 {
		return p.body.text[all[0].Start:all[len(all)-1].Stop]
	}
	var b strings.Builder
	b.Grow(size)
	for _, line := range all {
		b.WriteString(strings.Repeat(" ", line.Padding))
		b.WriteString(p.slice(line))
	}
	return b.String()
}

func (p *post) slice(s text.Segment) string { return p.body.text[s.Start:s.Stop] }

// A paragraphRule cuts other blocks out of a finished paragraph.
type paragraphRule func(*post, *ast.Paragraph)

func (rule paragraphRule) Transform(n *ast.Paragraph, _ text.Reader, pc parser.Context) {
	rule(pc.(*post), n)
}

// dropLines removes a paragraph's first lines, and the paragraph if that is all of them.
func dropLines(n *ast.Paragraph, count int) {
	if n.Lines().SetSliced(count, n.Lines().Len()); n.Lines().Len() == 0 {
		n.Parent().RemoveChild(n.Parent(), n)
	}
}
