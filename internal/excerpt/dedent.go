package excerpt

import (
	"math"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/lang"
)

// TabWidth is that of the built-in theme, and of most editors.
const TabWidth = 4

// dedented removes the indentation that all lines share. A line that starts
// inside a string stays as it is, since its white space is a part of the value.
func (e Excerpt) dedented(language lang.Language) Excerpt {
	var inStrings []int
	if language != nil {
		inStrings = language.LinesInStrings(e.File.Content)
	}
	shared := math.MaxInt
	for i, line := range e.Lines {
		if !isBlank(line) && !slices.Contains(inStrings, e.Numbers[i]) {
			shared = min(shared, widthOf(indentOf(line)))
		}
	}
	for i, line := range e.Lines {
		if !slices.Contains(inStrings, e.Numbers[i]) {
			e.Lines[i] = withoutColumns(line, shared)
		}
	}
	return e
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func widthOf(indent string) (columns int) {
	for _, r := range indent {
		if r == '\t' {
			columns += TabWidth - columns%TabWidth
		} else {
			columns++
		}
	}
	return columns
}

// withoutColumns moves a line to the left. It keeps the rest of the indentation as typed, unless that has another width there.
func withoutColumns(line string, columns int) string {
	indent := indentOf(line)
	wanted := max(0, widthOf(indent)-columns)
	cut := 0
	for cut < len(indent) && widthOf(indent[:cut]) < columns {
		cut++
	}
	if widthOf(indent[:cut]) == columns && widthOf(indent[cut:]) == wanted {
		return line[cut:]
	}
	return strings.Repeat(" ", wanted) + line[len(indent):]
}
