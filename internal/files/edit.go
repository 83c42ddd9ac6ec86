package files

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"github.com/samber/lo"
)

// Edited returns a file's bytes after some edits that do not overlap. All other bytes stay as they are,
// and a new line ends as the first that its edit touches.
func Edited(saved string, edits []diag.Edit) (string, error) {
	lastFirst := slices.SortedFunc(slices.Values(edits), func(a, b diag.Edit) int {
		return cmp.Or(b.Line-a.Line, b.Column-a.Column)
	})
	var misplaced error
	edited, err := EditLines(saved, func(lines []string) []string {
		for _, e := range lastFirst {
			if !apply(e, lines[min(e.Line-1, len(lines)):]) {
				misplaced = diag.Msgf("line %d does not read as its page does", e.Line)
			}
		}
		return lines
	})
	return edited, cmp.Or(err, misplaced)
}

// apply makes an edit in the lines that start with its own, and reports whether its old text was there.
// It empties those that it takes away, so that the others keep their places.
func apply(e diag.Edit, lines []string) bool {
	touched := max(1, len(slices.Collect(strings.Lines(e.Old))))
	if touched > len(lines) {
		return false
	}
	first := lines[0]
	column := e.Column + len(first) - len(strings.TrimPrefix(first, byteOrderMark))
	text := strings.Join(lines[:touched], "")
	if column > len(first) || !strings.HasPrefix(lineEnds.Replace(text[column:]), e.Old) {
		return false
	}
	rest := ""
	if !strings.HasSuffix(e.Old, "\n") {
		lastLine := e.Old[strings.LastIndexByte(e.Old, '\n')+1:]
		rest = lines[touched-1][lo.Ternary(touched == 1, column, 0)+len(lastLine):]
	}
	lineEnd := first[len(strings.TrimRight(first, "\r\n")):]
	clear(lines[:touched])
	lines[0] = first[:column] + strings.ReplaceAll(e.New, "\n", lineEnd) + rest
	return true
}
