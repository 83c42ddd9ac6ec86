package problem

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"example.com/pulgo.git/internal/source"
)

// TableFile is the name of the file that holds a function problem's samples.
const TableFile = "samples.md"

// A Table is a function problem's samples: a column for each parameter, and a
// last one for the result.
type Table struct {
	At     source.Pos // of the header
	Header []string
	Rows   []*Case
	faults source.Diagnostics
}

// A Cell is a value in JSON notation, and where in its line it starts.
type Cell struct {
	Text   string
	Column int // in characters, from 1
}

var tableRule = regexp.MustCompile(`^[\s|:-]*-[\s|:-]*$`)

// readTable reads the Markdown or tab-separated table in a file. Prose may stand around it.
func readTable(file *source.File) *Table {
	return source.Derive(file, func() *Table {
		t := &Table{At: file.At(1)}
		text, err := file.Text()
		if err != nil {
			t.faults.Add(file.Fault(err))
		}
		var separator rune
		inside := false // between the header and the next blank line
		for i, line := range strings.Split(text, "\n") {
			at := file.At(i + 1)
			switch {
			case strings.TrimSpace(line) == "":
				inside = false
			case tableRule.MatchString(line):
			case t.Header == nil && strings.ContainsAny(line, "|\t"):
				if separator = '\t'; strings.Contains(line, "|") {
					separator = '|'
				}
				t.At, inside = at, true
				for _, cell := range splitRow(line, separator) {
					t.Header = append(t.Header, cell.Text)
				}
			case inside || t.Header != nil && strings.ContainsRune(line, separator):
				t.addRow(file, at, splitRow(line, separator))
			}
		}
		if t.Header == nil && strings.TrimSpace(text) != "" {
			t.faults.Errorf(t.At, "no table here; paste the problem's table, with `|` or tabs between its columns")
		}
		return t
	})
}

func (t *Table) addRow(file *source.File, at source.Pos, cells []Cell) {
	if len(cells) != len(t.Header) {
		t.faults.Errorf(at, "this row has %d cells, but the header has %d", len(cells), len(t.Header))
		return
	}
	c := &Case{Name: fmt.Sprintf("samples/%d", len(t.Rows)+1), Sample: true, At: at, File: file, Cells: cells}
	for _, cell := range cells[:len(cells)-1] {
		c.Input += cell.Text + "\n"
	}
	c.Answer = EndLine(cells[len(cells)-1].Text)
	c.HasAnswer = c.Answer != ""
	if strings.TrimSpace(c.Input+c.Answer) != "" {
		t.Rows = append(t.Rows, c)
	}
}

// splitRow cuts a line at each separator that is not inside a JSON string.
func splitRow(line string, separator rune) []Cell {
	var cells []Cell
	add := func(from, to int) {
		text := strings.TrimSpace(line[from:to])
		column := 1 + utf8.RuneCountInString(line[:from+strings.Index(line[from:to], text)])
		text = strings.NewReplacer(`\\`, `\\`, `\|`, "|", `\[`, "[", `\]`, "]", "\u00a0", " ").Replace(strings.Trim(text, "`"))
		cells = append(cells, Cell{text, column})
	}
	from, quoted, escaped := 0, false, false
	for i, r := range line {
		switch {
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case r == '"':
			quoted = !quoted
		case r == separator && !quoted:
			add(from, i)
			from = i + 1
		}
	}
	add(from, len(line))
	if separator == '|' { // the outer bars are optional
		if cells[0].Text == "" {
			cells = cells[1:]
		}
		if n := len(cells); n > 0 && cells[n-1].Text == "" {
			cells = cells[:n-1]
		}
	}
	return cells
}
