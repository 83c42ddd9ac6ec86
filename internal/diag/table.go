package diag

import (
	"strings"

	"golang.org/x/text/width"
)

// A Table is a message whose columns line up on a terminal, in any language. Each of its rows ends its line.
type Table struct {
	Rows       [][]Message // a cell may be nil
	Indent     string
	AlignRight bool
}

// Add adds a row.
func (t *Table) Add(cells ...Message) { t.Rows = append(t.Rows, cells) }

func (t *Table) Error() string { return t.in(English) }

func (t *Table) in(l Language) string {
	const gap = "   "
	texts := make([][]string, len(t.Rows))
	widest := map[int]int{} // by column
	for i, row := range t.Rows {
		texts[i] = make([]string, len(row))
		for column, cell := range row {
			if cell != nil {
				texts[i][column] = l.Text(cell)
			}
			widest[column] = max(widest[column], Width(texts[i][column]))
		}
	}
	var out strings.Builder
	for _, row := range texts {
		for column, text := range row {
			padding := strings.Repeat(" ", widest[column]-Width(text))
			if t.AlignRight {
				row[column] = padding + text
			} else {
				row[column] = text + padding
			}
		}
		out.WriteString(strings.TrimRight(t.Indent+strings.Join(row, gap), " ") + "\n")
	}
	return out.String()
}

// Width returns how many columns a text takes on a terminal, where Hangul takes two.
func Width(text string) int {
	columns := 0
	for _, r := range text {
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}
