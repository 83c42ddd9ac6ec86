package files

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
)

// LinesToEdit returns a file's lines as a [diag.Edit] sees them. One that can't be read has only an empty line.
func LinesToEdit(c *Content) []string {
	text, _ := c.Text()
	return strings.SplitAfter(norm.NFC.String(text), "\n")
}

// Matches reports whether some bytes have the text that was read of the file, for which edits were made.
func (c *Content) Matches(saved string) bool {
	read, _ := c.Text()
	now, err := Decode(saved)
	return err == nil && now == read
}

// Edited returns a file's bytes after some edits, which are alike or do not overlap.
// All other bytes stay as they are, and a new line ends as the one above it.
func Edited(saved string, edits []diag.Edit) (string, error) {
	lastFirst := slices.SortedFunc(slices.Values(lo.Uniq(edits)), func(a, b diag.Edit) int { return b.Column - a.Column })
	return EditLines(saved, func(lines []string) []string {
		ends := lo.Map(lines, func(line string, _ int) string { return EndOf(line) })
		for _, e := range lastFirst {
			e.New = strings.ReplaceAll(e.New, "\n", ends[max(0, e.Line-2)])
			lines[e.Line-1] = edited(lines[e.Line-1], e)
		}
		return lines
	})
}

func edited(line string, e diag.Edit) string {
	text := strings.TrimSuffix(line, EndOf(line))
	mark := 0
	if e.Line == 1 && strings.HasPrefix(text, ByteOrderMark) {
		mark = len(ByteOrderMark)
	}
	start, end := offsetIn(text, mark+e.Column), offsetIn(text, mark+e.Column+len(e.Old))
	if strings.HasPrefix(text[start:], e.Old) { // a combining letter that follows is no part of it
		end = start + len(e.Old)
	}
	if strings.HasSuffix(e.Old, "\n") {
		end = len(line)
	}
	return line[:start] + e.New + line[end:]
}

// offsetIn returns the offset in a text of what is at a column once its letters are composed.
func offsetIn(text string, column int) int {
	var letters norm.Iter
	letters.InitString(norm.NFC, text)
	for column > 0 && !letters.Done() {
		column -= len(letters.Next())
	}
	return letters.Pos()
}
