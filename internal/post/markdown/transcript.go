package markdown

import (
	"strings"
	"unicode/utf8"

	"example.com/pulgo.git/internal/files/plain"
)

// A transcript keeps the text of a post without its markup: all of it for
// [Document.Text], and the opening prose for [Document.Summary].
type transcript struct {
	full    plainText
	summary plainText

	inParagraph  bool // the renderer sets it; only a paragraph's text goes into the summary
	openNonProse int  // how many of the open elements keep their text out of the summary
	summaryEnded bool
}

const summaryLength = 160 // characters

// isNonProse reports whether e is a heading, a part of a table, a caption or the label of a details element.
func isNonProse(e *element) bool {
	return e.kind.is(headingElement|rowHolder) || e.name == "figcaption" || e.name == "summary"
}

func (t *transcript) open(e *element) {
	switch {
	case e.name == "br":
		t.full.space()
		t.summary.space()
	case e.kind.is(blockElement):
		t.blockEdge()
	}
	if isNonProse(e) {
		t.openNonProse++
	}
}

func (t *transcript) close(e *element) {
	if e.kind.is(blockElement) {
		t.blockEdge()
	}
	if isNonProse(e) {
		t.openNonProse--
	}
}

// blockEdge notes the start or the end of a block.
func (t *transcript) blockEdge() {
	t.full.endLine()
	t.summary.space()
}

func (t *transcript) text(s string) {
	t.full.write(s)
	inProse := t.inParagraph && t.openNonProse == 0
	if inProse && t.summaryWantsMore() {
		t.summary.write(s)
	}
}

func (t *transcript) summaryWantsMore() bool {
	const enoughBytes = summaryLength * utf8.UTFMax
	return !t.summaryEnded && t.summary.text.Len() <= enoughBytes
}

// endSummary keeps all further text out of the summary.
func (t *transcript) endSummary() { t.summaryEnded = true }

func (t *transcript) fullText() string { return t.full.text.String() }

func (t *transcript) summaryText() string {
	return clip(plain.OneLine(t.summary.text.String()), summaryLength)
}

// plainText joins pieces of text with at most one space or line end between
// them, and with none before the first or after the last.
type plainText struct {
	text strings.Builder
	gap  byte // the space or line end that is due before more text, or 0
}

func (t *plainText) write(s string) {
	for line := range strings.Lines(s) {
		t.writeLine(line)
	}
}

func (t *plainText) writeLine(line string) {
	words := strings.TrimSpace(line)
	if words == "" {
		t.space()
		return
	}
	if !strings.HasPrefix(line, words) {
		t.space()
	}
	if t.gap != 0 && t.text.Len() > 0 {
		t.text.WriteByte(t.gap)
	}
	t.text.WriteString(words)
	t.gap = 0
	if !strings.HasSuffix(line, words) {
		t.space()
	}
}

// space asks for a space before the next text, unless a line end is due.
func (t *plainText) space() {
	if t.gap != '\n' {
		t.gap = ' '
	}
}

// endLine asks for a line end before the next text.
func (t *plainText) endLine() { t.gap = '\n' }
