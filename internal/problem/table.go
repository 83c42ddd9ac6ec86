package problem

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// TableFile is the name of the file that holds a function problem's samples.
const TableFile = "samples.md"

// A Table is a function problem's samples: a column for each parameter, and a
// last one for the result.
type Table struct {
	At     diag.Pos // of the header
	Header []string
	Rows   []*Case
	faults diag.List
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
		lines := strings.Split(text, "\n")
		header, separator := findHeader(lines)
		if header < 0 {
			if strings.TrimSpace(text) != "" {
				t.faults.Errorf("", t.At, "no table here; paste the problem's table, with `|` or tabs between its columns")
			}
			return t
		}
		t.At = file.At(header + 1)
		for _, cell := range splitRow(lines[header], separator) {
			t.Header = append(t.Header, cell.Text)
		}
		if slices.ContainsFunc(t.Header, func(name string) bool { return json.Valid([]byte(name)) }) {
			t.faults.Errorf("", t.At, "this row holds values, but a table's first row names its columns; add one above it")
		}
		inside := true // before the first blank line
		for i := header + 1; i < len(lines); i++ {
			inside = inside && strings.TrimSpace(lines[i]) != ""
			if (inside || strings.ContainsRune(lines[i], separator)) && !tableRule.MatchString(lines[i]) {
				t.addRow(file, file.At(i+1), splitRow(lines[i], separator))
			}
		}
		return t
	})
}

// findHeader returns the index of a table's first line, or -1. Prose may have a
// "|" too, so the line above a Markdown table's rule goes first, and then one with a tab.
func findHeader(lines []string) (int, rune) {
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "|") && tableRule.MatchString(line) }); i > 0 {
		return i - 1, '|'
	}
	for _, separator := range "\t|" {
		if i := slices.IndexFunc(lines, func(line string) bool { return strings.ContainsRune(strings.TrimSpace(line), separator) }); i >= 0 {
			return i, separator
		}
	}
	return -1, 0
}

func (t *Table) addRow(file *source.File, at diag.Pos, cells []Cell) {
	if len(cells) != len(t.Header) || len(cells) == 0 {
		t.faults.Errorf("", at, "this row has %d cells, but the header has %d", len(cells), len(t.Header))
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
