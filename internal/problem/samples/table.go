package samples

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// A Table is a function's samples: a column for each parameter, one for the answer, and maybe some of notes.
type Table struct {
	At     diag.Pos // of the header
	Header []string // nil if there is none
	Rows   []Row

	KeptIn    string // for LeetCode's `2, nums = [1,2,_]`: the list whose first items are the answer; or ""
	IsRounded bool   // its answers are rounded to five decimal places
}

// A Row is one sample.
type Row struct {
	At    diag.Pos
	Cells []Cell

	asTyped string // of an example
}

// A Cell is a value as it was printed.
type Cell struct {
	Text   string
	Column int // where in its line it starts, in characters from 1; 0 if that says nothing
	// IsMangled says that the website took some of it for markup, so that signs may be lost.
	IsMangled bool
}

var (
	answerName = regexp.MustCompile(`(?i)^(?:result|return|answer|output|출력|결과|정답|반환값|리턴값)$`)
	// cornerName matches the first cell of a table on its side, if that row only names the others.
	cornerName = regexp.MustCompile(`(?i)^(?:|매개변수|파라미터|변수|이름|구분|예제|입력|parameters?)$`)
	noteName   = regexp.MustCompile(`(?i)^(?:|#|no\.?|번호|예제|예시|설명|비고|example|explanation)$`)
)

// tableOf makes a table of the rows that were printed, of which there is at least one.
func tableOf(rows []Row) (set Set) {
	set.Table = &Table{At: rows[0].At}
	width := len(rows[0].Cells)
	rows = slices.DeleteFunc(rows, func(row Row) bool {
		if len(row.Cells) != width || width == 0 {
			set.Faults.Errorf(codeBadTable, row.At, "this row has %d cells, but the header has %d; "+
				"part its cells as the header's are, or put a blank line above it if it is prose", len(row.Cells), width)
			return true
		}
		return false
	})
	if len(rows) == 0 {
		return set
	}
	if isOnItsSide(rows) {
		rows = upright(rows, &set.Faults)
	}
	t := set.Table
	t.Header = textsOf(rows[0])
	if slices.ContainsFunc(t.Header, func(name string) bool { return json.Valid([]byte(name)) }) {
		set.Faults.Errorf(codeBadTable, t.At,
			"this row holds values, but a table's first row names its columns; add one above it")
	}
	for _, row := range rows[1:] {
		isBlank := strings.Join(textsOf(row), "") == ""
		if !isBlank && !slices.Equal(textsOf(row), t.Header) { // a second table repeats the header
			t.Rows = append(t.Rows, row)
		}
	}
	return set
}

func textsOf(row Row) (texts []string) {
	for _, cell := range row.Cells {
		texts = append(texts, cell.Text)
	}
	return texts
}

func namesAnswer(row Row) bool {
	return len(row.Cells) > 0 && answerName.MatchString(row.Cells[0].Text)
}

// isOnItsSide reports whether the names run down the first column, and end with the answer's.
func isOnItsSide(rows []Row) bool {
	return len(rows) > 1 && namesAnswer(rows[len(rows)-1]) && !slices.ContainsFunc(textsOf(rows[0]), answerName.MatchString)
}

// upright turns a table that lies on its side. Several may follow one another, each down to its answer.
func upright(rows []Row, faults *diag.List) (turned []Row) {
	for len(rows) > 0 {
		length := slices.IndexFunc(rows, namesAnswer) + 1
		one := rows[:length]
		rows = rows[length:]
		if cornerName.MatchString(one[0].Cells[0].Text) {
			one = one[1:]
		}
		names := columnOf(one, 0)
		if turned == nil {
			turned = []Row{names}
		}
		if !slices.Equal(textsOf(names), textsOf(turned[0])) {
			faults.Errorf(codeBadTable, names.At, "this table has other rows than the first, which has %s",
				strings.Join(textsOf(turned[0]), ", "))
			continue
		}
		for i := 1; i < len(one[0].Cells); i++ {
			turned = append(turned, columnOf(one, i))
		}
	}
	return turned
}

func columnOf(rows []Row, i int) Row {
	column := Row{At: rows[0].At}
	for _, row := range rows {
		column.Cells = append(column.Cells, Cell{Text: row.Cells[i].Text, IsMangled: row.Cells[i].IsMangled})
	}
	return column
}

// withoutNotes returns the columns that seem to hold values.
func (t *Table) withoutNotes() (columns []int) {
	for i, name := range t.Header {
		if !noteName.MatchString(name) {
			columns = append(columns, i)
		}
	}
	return columns
}

// nameInBrackets matches a header such as 캐시크기(cacheSize).
var nameInBrackets = regexp.MustCompile(`^.*\((\w+)\)$`)

func (t *Table) nameOf(column int) string {
	return nameInBrackets.ReplaceAllString(t.Header[column], "$1")
}

// List returns the name of the argument that a function may work on in place, or "".
func (t *Table) List() string {
	params := t.Params()
	if slices.Contains(params, t.KeptIn) {
		return t.KeptIn
	}
	for _, column := range t.withoutNotes()[:len(params)] {
		if len(t.Rows) > 0 && strings.HasPrefix(t.Rows[0].Cells[column].Text, "[") {
			return t.nameOf(column)
		}
	}
	return ""
}

// Params returns the names of the columns that seem to hold arguments.
func (t *Table) Params() (names []string) {
	columns := t.withoutNotes()
	for _, column := range columns[:max(0, len(columns)-1)] {
		names = append(names, t.nameOf(column))
	}
	return names
}

// ColumnsFor returns the column of each of a function's parameters, and last that of the answer; or
// nil if there are too many or too few. They go by their names if all have one, and else by their order.
func (t *Table) ColumnsFor(params []string) []int {
	columns := t.withoutNotes()
	if len(t.Header) == len(params)+1 { // a parameter may be named like a note
		columns = nil
		for i := range t.Header {
			columns = append(columns, i)
		}
	}
	if len(columns) != len(params)+1 {
		return nil
	}
	var byName []int
	others := slices.Clone(columns)
	for _, param := range params {
		i := slices.IndexFunc(others, func(column int) bool { return t.nameOf(column) == param })
		if i < 0 {
			return columns
		}
		byName = append(byName, others[i])
		others = slices.Delete(others, i, i+1)
	}
	answer := others[0]
	if answer != columns[len(params)] && !answerName.MatchString(t.Header[answer]) {
		return columns
	}
	return append(byName, answer)
}
