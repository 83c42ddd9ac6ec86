package judge

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

// isSpace is true of the white space that judges know. A no-break space is a character like any other.
func isSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }

// longestPiece bounds the memory for a word. A longer one comes in pieces, with no gap between them.
const longestPiece = 64 << 10

// words reads a text as a stream: a gap of white space, a word, a gap, a word, and so on.
type words struct {
	reader *bufio.Reader
	err    error

	gap     []byte
	word    []byte // empty at the text's end
	wordAt  int    // its offset in the text
	isPiece bool   // it goes on from the word before
}

func newWords(text io.Reader) *words { return &words{reader: bufio.NewReader(text)} }

func (w *words) atEnd() bool { return len(w.word) == 0 }

// next reads the next gap and word.
func (w *words) next() {
	wasFull := len(w.word) >= longestPiece
	gapAt := w.wordAt + len(w.word)
	w.gap = w.readWhile(w.gap[:0], true, maxOutput)
	w.word = w.readWhile(w.word[:0], false, longestPiece)
	w.wordAt = gapAt + len(w.gap)
	w.isPiece = wasFull && len(w.gap) == 0
}

// readWhile appends bytes that are all white space, or all something else. After most bytes, it stops between two characters.
func (w *words) readWhile(into []byte, space bool, most int) []byte {
	for len(into) < most+utf8.UTFMax {
		b, err := w.reader.ReadByte()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				w.err = err
			}
			break
		}
		isFull := len(into) >= most && utf8.RuneStart(b)
		if isFull || isSpace(b) != space {
			_ = w.reader.UnreadByte() // it has just been read
			break
		}
		into = append(into, b)
	}
	return into
}

// gapAfterLines returns what is left of the gap after so many of its line ends, and the offset of that in the text.
func (w *words) gapAfterLines(count int) (rest []byte, at int) {
	rest = w.gap
	for range count {
		_, rest, _ = bytes.Cut(rest, newline)
	}
	return rest, w.wordAt - len(rest)
}

var newline = []byte("\n")
