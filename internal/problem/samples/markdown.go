package samples

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"
)

// tableRule matches the line of hyphens below a Markdown table's header.
var tableRule = regexp.MustCompile(`^[\s|:-]*-[\s|:-]*$`)

func isMarkdownRule(l line) bool {
	return strings.Contains(l.text, "|") && tableRule.MatchString(l.text)
}

// withoutEmptyTable blanks the first Markdown table if it has no rows of values. That is the
// skeleton's, and what the author has pasted above or below it counts in its place.
func withoutEmptyTable(lines []line) []line {
	rule := slices.IndexFunc(lines, isMarkdownRule)
	if rule < 1 {
		return lines
	}
	below := slices.DeleteFunc(slices.Clone(lines[rule+1:]), func(l line) bool { return strings.TrimSpace(l.text) == "" })
	startsOtherTable := len(below) > 1 && isMarkdownRule(below[1])
	next := lo.FirstOrEmpty(below).text
	hasRow := strings.Contains(next, "|") && !startsOtherTable
	if hasRow {
		return lines
	}
	lines = slices.Clone(lines)
	lines[rule-1].text, lines[rule].text = "", ""
	return lines
}

// readTable reads a Markdown or tab-separated table.
func readTable(lines []line) (set Set) {
	header, separator := findHeader(lines)
	if header < 0 {
		set.Table = &Table{At: lines[0].at}
		if slices.ContainsFunc(lines, func(l line) bool { return strings.TrimSpace(l.text) != "" }) {
			set.Faults.Errorf(codeBadTable, lines[0].at, "no table here; paste the problem's table, with `|` or tabs between "+
				"its columns, or its examples, with their `Input:` and `Output:` lines")
		}
		return set
	}
	rows := []Row{{At: lines[header].at, Cells: splitRow(lines[header].text, separator)}}
	mayBeProse := false
	for _, l := range lines[header+1:] {
		if strings.TrimSpace(l.text) == "" || afterBlocks.MatchString(l.text) {
			mayBeProse = true
		}
		isProse := mayBeProse && !strings.ContainsRune(l.text, separator)
		if !isProse && !tableRule.MatchString(l.text) {
			rows = append(rows, Row{At: l.at, Cells: splitRow(l.text, separator)})
		}
	}
	return tableOf(rows)
}

// findHeader returns the index of a table's first line, or -1. Prose may have a
// "|" too, so the line above a Markdown table's rule goes first, and then one with a tab.
func findHeader(lines []line) (int, rune) {
	if rule := slices.IndexFunc(lines, isMarkdownRule); rule > 0 {
		return rule - 1, '|'
	}
	for _, separator := range "\t|" {
		hasSeparator := func(l line) bool { return strings.ContainsRune(strings.TrimSpace(l.text), separator) }
		if i := slices.IndexFunc(lines, hasSeparator); i >= 0 {
			return i, separator
		}
	}
	return -1, 0
}

// splitRow cuts a line at each separator that is not inside a JSON string.
func splitRow(line string, separator rune) []Cell {
	var cells []Cell
	start := 0
	var place nesting
	for i, r := range line {
		if r == separator && !place.quoted && !place.escaped {
			cells = append(cells, cellAt(line, start, i))
			start = i + 1
		}
		place.pass(r)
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
