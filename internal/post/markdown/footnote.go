package markdown

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// goldmark's footnote extension is not used, since its time is quadratic: 200 kB of
// footnotes take it 1.2 s, and this file 0.2 s (BenchmarkGoldmarkExtensions).
// It also minds the letter case of labels, and drops an unused footnote in silence.

// A footnote is "[^label]: text", with the lines indented below it.
type footnote struct {
	block
	label string

	// These are set when its first mark is rendered.
	number int
	id     string
	markID string // the id of that mark
}

// A footnoteMark is a "[^label]" that has a footnote.
type footnoteMark struct {
	inline
	note *footnote
}

// A footnoteReturn is the link from a footnote back to its first mark.
type footnoteReturn struct {
	inline
	note *footnote
}

// readFootnoteLabel reads the "[^label]" that starts s, and returns the label and the offset after it.
func readFootnoteLabel(s string) (string, int) {
	const opener = "[^"
	if !strings.HasPrefix(s, opener) {
		return "", -1
	}
	closer := closerOf(s, len(opener)-1, ']', "[\n")
	if closer <= len(opener) {
		return "", -1
	}
	return s[len(opener):closer], closer + 1
}

type footnoteParser struct{}

func (footnoteParser) Trigger() []byte { return []byte{'['} }

func (footnoteParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	p := pc.(*post)
	_, segment := reader.Position()
	line := strings.TrimLeft(p.slice(segment), " \t")
	label, end := readFootnoteLabel(line)
	if end < 0 || !strings.HasPrefix(line[end:], ":") {
		return nil, parser.NoChildren
	}
	n := &footnote{label: label}
	p.addFootnote(n)
	content := strings.TrimLeft(line[end+len(":"):], " \t")
	reader.Advance(segment.Len() - len(content))
	return n, parser.HasChildren
}

func (footnoteParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, codeIndent)
}

func (footnoteParser) Close(ast.Node, text.Reader, parser.Context) {}
func (footnoteParser) CanInterruptParagraph() bool                 { return true }
func (footnoteParser) CanAcceptIndentedLine() bool                 { return false }

// addFootnote records a footnote. Of two with one label, the first counts.
func (p *post) addFootnote(n *footnote) {
	if p.footnotes == nil {
		p.footnotes = map[string]*footnote{}
	}
	key := strings.ToLower(n.label)
	if p.footnotes[key] == nil {
		p.footnotes[key] = n
	}
}

// footnoteAt returns the footnote that a mark at an offset refers to, or nil, and the offset after the mark.
func (s *prose) footnoteAt(at int) (*footnote, int) {
	label, length := readFootnoteLabel(s.text[at:])
	if length < 0 {
		return nil, -1
	}
	return s.post.footnotes[strings.ToLower(label)], at + length
}

func (s *prose) hasFootnoteMarkAt(at int) bool {
	note, _ := s.footnoteAt(at)
	return note != nil
}

func parseFootnoteMark(s *prose, at int) (ast.Node, int) {
	note, end := s.footnoteAt(at)
	if note == nil {
		return nil, 0
	}
	return &footnoteMark{note: note}, end
}

func (r *renderer) footnoteMark(n *footnoteMark) {
	note := n.note
	idAttribute := ""
	isFirstMark := note.number == 0
	if isFirstMark {
		r.footnotes = append(r.footnotes, note)
		note.number = len(r.footnotes)
		note.id = r.ids.claim("fn:" + strconv.Itoa(note.number))
		note.markID = r.ids.claim("fnref:" + strconv.Itoa(note.number))
		idAttribute = ` id="` + note.markID + `"`
	}
	if r.out.insideLink() {
		r.out.markup(fmt.Sprintf(`<sup%s>%d</sup>`, idAttribute, note.number))
		return
	}
	r.out.markup(fmt.Sprintf(`<sup%s><a href="#%s" role="doc-noteref" aria-label="각주 %d">%d</a></sup>`,
		idAttribute, note.id, note.number, note.number))
}

// footnoteList ends the post with the footnotes that it refers to, in that order.
func (r *renderer) footnoteList() {
	if len(r.footnotes) == 0 {
		return
	}
	r.out.markup("<div class=\"footnotes\">\n<ol aria-label=\"각주\">\n")
	for i := 0; i < len(r.footnotes); i++ { // the list grows when a footnote refers to a further one
		r.footnote(r.footnotes[i])
	}
	r.out.markup("</ol>\n</div>\n")
}

func (r *renderer) footnote(n *footnote) {
	n.appendReturn()
	r.out.markup(`<li id="` + n.id + `">`)
	r.children(n)
	r.out.closeAll()
	r.out.markup("</li>\n")
}

// appendReturn ends the footnote's last paragraph, or a new one, with the link back.
func (n *footnote) appendReturn() {
	last := n.LastChild()
	if last == nil || !ast.IsParagraph(last) {
		last = ast.NewParagraph()
		n.AppendChild(n, last)
	}
	last.AppendChild(last, &footnoteReturn{note: n})
}

func (r *renderer) footnoteReturn(n *footnoteReturn) {
	r.out.closeTyped("a")
	if !r.out.insideLink() {
		r.out.markup(` <a href="#` + n.note.markID + `" role="doc-backlink" aria-label="본문으로 돌아가기">↩&#xFE0E;</a>`)
	}
}

// warnOfUnusedFootnotes is called after rendering, when each footnote that is used has a number.
func (p *post) warnOfUnusedFootnotes() {
	for _, note := range p.footnotes {
		if note.number == 0 {
			p.report.warn(codeUnusedFootnote, note.Pos(),
				"nothing refers to this footnote, so it is left out; put `[^%s]` in the text", note.label)
		}
	}
}
