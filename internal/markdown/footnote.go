package markdown

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// A footnote is "[^label]: text", with the lines indented below it.
type footnote struct {
	block
	label      string
	number     int // given when it is first referred to
	id, markID string
}

// A footnoteMark is a "[^label]" that has a footnote.
type footnoteMark struct {
	inline
	note *footnote
}

// footnoteLabel returns the label of the "[^label]" that starts s, or "".
func footnoteLabel(s string) string {
	if !strings.HasPrefix(s, "[^") {
		return ""
	}
	return s[2:max(2, closerOf(s, 1, ']', "[\n"))]
}

type footnoteParser struct{}

func (footnoteParser) Trigger() []byte { return []byte{'['} }

func (footnoteParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	p := pc.(*post)
	_, line := reader.Position()
	s := strings.TrimLeft(p.slice(line), " \t")
	label := footnoteLabel(s)
	if label == "" || s[len(label)+len("[^]")] != ':' {
		return nil, parser.NoChildren
	}
	n := &footnote{label: label}
	if p.footnotes == nil {
		p.footnotes = map[string]*footnote{}
	}
	if key := strings.ToLower(label); p.footnotes[key] == nil {
		p.footnotes[key] = n
	}
	reader.Advance(line.Len() - len(strings.TrimLeft(s[len(label)+len("[^]:"):], " \t")))
	return n, parser.HasChildren
}

func (footnoteParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, 4)
}

func (footnoteParser) Close(ast.Node, text.Reader, parser.Context) {}
func (footnoteParser) CanInterruptParagraph() bool                 { return true }
func (footnoteParser) CanAcceptIndentedLine() bool                 { return false }

func (s *prose) footnoteAt(at int) *footnote {
	return s.post.footnotes[strings.ToLower(footnoteLabel(s.text[at:]))]
}

func parseFootnoteMark(s *prose, at int) (ast.Node, int) {
	if note := s.footnoteAt(at); note != nil {
		return &footnoteMark{note: note}, at + len(footnoteLabel(s.text[at:])) + len("[^]")
	}
	return nil, 0
}

func (r *renderer) footnoteMark(n *footnoteMark) {
	note, id := n.note, ""
	if note.number == 0 {
		r.notes = append(r.notes, note)
		note.number = len(r.notes)
		note.id, note.markID = r.claim(fmt.Sprint("fn:", note.number)), r.claim(fmt.Sprint("fnref:", note.number))
		id = ` id="` + note.markID + `"`
	}
	if r.insideLink() {
		r.markup(fmt.Sprintf(`<sup%s>%d</sup>`, id, note.number))
		return
	}
	r.markup(fmt.Sprintf(`<sup%s><a href="#%s" role="doc-noteref" aria-label="각주 %d">%[3]d</a></sup>`, id, note.id, note.number))
}

// footnoteList ends the post with the footnotes that it refers to, in that order.
func (r *renderer) footnoteList() {
	if len(r.notes) > 0 {
		r.markup(`<div class="footnotes">` + "\n<ol aria-label=\"각주\">\n")
		for i := 0; i < len(r.notes); i++ { // a footnote may refer to further ones
			r.footnote(r.notes[i])
		}
		r.markup("</ol>\n</div>\n")
	}
	for _, note := range r.footnotes {
		if note.number == 0 {
			r.warn(note.Pos(), "nothing refers to this footnote, so it is left out; put `[^%s]` in the text", note.label)
		}
	}
}

func (r *renderer) footnote(n *footnote) {
	last := n.LastChild()
	if last == nil || !ast.IsParagraph(last) {
		last = ast.NewParagraph()
		n.AppendChild(n, last)
	}
	last.AppendChild(last, &footnoteReturn{note: n})
	r.markup(`<li id="` + n.id + `">`)
	r.children(n)
	r.closeAll()
	r.markup("</li>\n")
}

// A footnoteReturn is the link from a footnote back to its first mark.
type footnoteReturn struct {
	inline
	note *footnote
}

func (r *renderer) footnoteReturn(n *footnoteReturn) {
	r.closeTyped("a")
	if !r.insideLink() {
		r.markup(` <a href="#` + n.note.markID + `" role="doc-backlink" aria-label="본문으로 돌아가기">↩&#xFE0E;</a>`)
	}
}
