package problem

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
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

// tableRule matches the line of hyphens below a Markdown table's header.
var tableRule = regexp.MustCompile(`^[\s|:-]*-[\s|:-]*$`)

// readTable reads the Markdown or tab-separated table in a file. Prose may stand around it.
func readTable(file *files.File) *Table {
	t := &Table{At: file.At(1)}
	text, err := file.Text()
	if err != nil {
		t.faults.Add(file.Fault(err))
	}
	lines := strings.Split(text, "\n")
	header, separator := findHeader(lines)
	if header < 0 {
		if strings.TrimSpace(text) != "" {
			t.faults.Errorf(codeBadTable, t.At, "no table here; paste the problem's table, with `|` or tabs between its columns")
		}
		return t
	}
	t.At = file.At(header + 1)
	t.readHeader(splitRow(lines[header], separator))
	pastBlankLine := false
	for i := header + 1; i < len(lines); i++ {
		line := lines[i]
		if strings.TrimSpace(line) == "" {
			pastBlankLine = true
		}
		isProse := pastBlankLine && !strings.ContainsRune(line, separator)
		if !isProse && !tableRule.MatchString(line) {
			t.addRow(file, file.At(i+1), splitRow(line, separator))
		}
	}
	return t
}

// findHeader returns the index of a table's first line, or -1. Prose may have a
// "|" too, so the line above a Markdown table's rule goes first, and then one with a tab.
func findHeader(lines []string) (int, rune) {
	rule := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "|") && tableRule.MatchString(line) })
	if rule > 0 {
		return rule - 1, '|'
	}
	for _, separator := range "\t|" {
		hasSeparator := func(line string) bool { return strings.ContainsRune(strings.TrimSpace(line), separator) }
		if i := slices.IndexFunc(lines, hasSeparator); i >= 0 {
			return i, separator
		}
	}
	return -1, 0
}

func (t *Table) readHeader(cells []Cell) {
	for _, cell := range cells {
		t.Header = append(t.Header, cell.Text)
	}
	if slices.ContainsFunc(t.Header, func(name string) bool { return json.Valid([]byte(name)) }) {
		t.faults.Errorf(codeBadTable, t.At, "this row holds values, but a table's first row names its columns; add one above it")
	}
}

func (t *Table) addRow(file *files.File, at diag.Pos, cells []Cell) {
	if len(cells) != len(t.Header) || len(cells) == 0 {
		t.faults.Errorf(codeBadTable, at, "this row has %d cells, but the header has %d", len(cells), len(t.Header))
		return
	}
	c := &Case{Name: fmt.Sprintf("samples/%d", len(t.Rows)+1), Sample: true, At: at, File: file, Cells: cells}
	last := len(cells) - 1
	for _, cell := range cells[:last] {
		c.Input += cell.Text + "\n"
	}
	c.Answer = files.EndLine(cells[last].Text)
	c.HasAnswer = c.Answer != ""
	if strings.TrimSpace(c.Input+c.Answer) != "" {
		t.Rows = append(t.Rows, c)
	}
}

// splitRow cuts a line at each separator that is not inside a JSON string.
func splitRow(line string, separator rune) []Cell {
	var cells []Cell
	start := 0
	quoted, escaped := false, false
	for i, r := range line {
		switch {
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case r == '"':
			quoted = !quoted
		case r == separator && !quoted:
			cells = append(cells, cellAt(line, start, i))
			start = i + 1
		}
	}
	cells = append(cells, cellAt(line, start, len(line)))
	if separator == '|' {
		return withoutOuterBars(cells)
	}
	return cells
}

// cellEscapes undoes Markdown's escapes. A doubled backslash is JSON's own, and stays.
var cellEscapes = strings.NewReplacer(`\\`, `\\`, `\|`, "|", `\[`, "[", `\]`, "]", "\u00a0", " ")

func cellAt(line string, start, end int) Cell {
	text := strings.TrimSpace(line[start:end])
	before := line[:start+strings.Index(line[start:end], text)]
	return Cell{Text: cellEscapes.Replace(strings.Trim(text, "`")), Column: 1 + utf8.RuneCountInString(before)}
}

// withoutOuterBars drops the empty cells that a row's optional first and last bars make.
func withoutOuterBars(cells []Cell) []Cell {
	if cells[0].Text == "" {
		cells = cells[1:]
	}
	if last := len(cells) - 1; last >= 0 && cells[last].Text == "" {
		cells = cells[:last]
	}
	return cells
}
