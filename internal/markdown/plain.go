package markdown

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
)

// plainText gathers text with single spaces, and a line for each block.
type plainText struct {
	text strings.Builder
	gap  byte // the space or line end that is due before more text, or 0
}

func (t *plainText) write(s string) {
	for line := range strings.Lines(s) {
		words := strings.TrimSpace(line)
		if words == "" || !strings.HasPrefix(line, words) {
			t.separate(' ')
		}
		if words == "" {
			continue
		}
		if t.gap != 0 && t.text.Len() > 0 {
			t.text.WriteByte(t.gap)
		}
		t.text.WriteString(words)
		if t.gap = 0; !strings.HasSuffix(line, words) {
			t.gap = ' '
		}
	}
}

func (t *plainText) separate(gap byte) {
	if t.gap != '\n' {
		t.gap = gap
	}
}

func (t *plainText) String() string { return t.text.String() }

// A summary gathers the text of the first paragraphs, up to <!--more-->.
type summary struct {
	plainText
	listening, done bool
}

const summaryLength = 160 // characters

func (s *summary) wantsMore() bool {
	return s.listening && !s.done && s.text.Len() <= utf8.UTFMax*summaryLength
}

// inProse reports whether text is no part of a heading, a label or a table.
func (r *renderer) inProse() bool {
	return !slices.ContainsFunc(r.stack, func(e element) bool { return e.kind&(isHeading|holdsRows) != 0 || e.name == "summary" })
}

func (s *summary) String() string { return clip(oneLine(s.plainText.String()), summaryLength) }

// endPlainLine notes the edge of a block, or else a line break inside one.
func (r *renderer) endPlainLine(inside bool) {
	if r.summary.separate(' '); inside {
		r.plain.separate(' ')
	} else {
		r.plain.separate('\n')
	}
}

// plainText returns the words inside a node, on one line.
func (r *renderer) plainText(n ast.Node) string {
	var b strings.Builder
	_ = ast.Walk(n, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			b.WriteString(r.ownText(n))
		}
		return ast.WalkContinue, nil
	})
	return oneLine(b.String())
}

func (r *renderer) ownText(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Text:
		if endsLine(n) {
			return unescape(r.slice(n.Segment)) + " "
		}
		return unescape(r.slice(n.Segment))
	case *literal:
		return n.text
	case *delimiter:
		return n.text
	case *code:
		return n.text
	case *formula:
		return n.tex
	case *inlineTemplate:
		if !n.isRaw() {
			return n.text
		}
	case *htmlTag:
		if n.name == "br" {
			return " "
		}
		return n.attrs.get("alt")
	}
	return ""
}
