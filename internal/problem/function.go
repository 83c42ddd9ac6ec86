package problem

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/pushed"
	"example.com/pulgo.git/internal/problem/samples"
)

// wanted returns what the problem says of the function that solves it.
func (p *Problem) wanted() lang.Wanted {
	w := lang.Wanted{Name: p.Function, IsStated: p.statesFunction}
	readme := cmp.Or(pushed.In(p.Dir), &pushed.Facts{}) // it still shows the function where own samples replace its own
	if table := cmp.Or(p.printed.Table, readme.Samples.Table); table != nil {
		w.HasTable = true
		w.Params = table.Params()
		w.List = table.List()
		w.KeepsItems = table.KeptIn != ""
	}
	return w
}

// casesInTable reads the problem's table as the solution's function takes it, and reports each cell that does not fit.
func (s *Solution) casesInTable() (cases []*Case, faults diag.List) {
	printed := s.Problem.printed
	table := printed.Table
	if table == nil || table.Header == nil {
		return nil, nil
	}
	params, types := s.Function.Params, s.likelyTypes()
	if s.Function.Types == nil { // it does not compile, and its cases are only listed
		params = table.Params()
		types = slices.Repeat([]string{lang.AnyType}, len(params)+1)
	}
	columns := table.ColumnsFor(params)
	if columns == nil {
		needed := append(slices.Clone(params), "result")
		faults.Errorf(codeCaseMisfit, table.At,
			"the columns are %s, but `%s` in %s needs %s; mend its parameters, or the table",
			strings.Join(table.Header, ", "), s.Function.Name, s.Main.Path, strings.Join(needed, ", "))
	}
	for i, column := range columns {
		types[i] = table.TypeIn(column, types[i])
	}
	for _, row := range table.Rows {
		if columns != nil {
			c := printed.newCase(len(cases), row.At)
			faults.Add(c.fill(table, row, columns, types)...)
			cases = append(cases, c)
		}
	}
	if s.Function.Types == nil {
		return cases, nil
	}
	return cases, faults
}

// likelyTypes returns a function's types. An undeclared one becomes a string type if another solution declares one there.
func (s *Solution) likelyTypes() []string {
	types := slices.Clone(s.Function.Types)
	for _, other := range s.Problem.Solutions {
		isAlike := other.Function != nil && other.Function.Types != nil && slices.Equal(other.Function.Params, s.Function.Params)
		for i := range types {
			if isAlike && types[i] == lang.AnyType && strings.HasSuffix(other.Function.Types[i], "string") {
				types[i] = other.Function.Types[i]
			}
		}
	}
	return types
}

// fill gives a case the values in some columns of a row, of which the last is the answer.
func (c *Case) fill(table *samples.Table, row samples.Row, columns []int, types []string) (faults diag.List) {
	for i, column := range columns {
		cell := row.Cells[column]
		isAnswer := i == len(columns)-1
		if isAnswer && cell.Text == "" {
			break
		}
		value, err := cell.JSON(types[i])
		switch {
		case err != nil && cell.Column > 0:
			faults.Errorf(codeCaseMisfit, c.At, "column %d (`%s`, from character %d): %v",
				column+1, table.Header[column], cell.Column, err)
		case err != nil:
			faults.Errorf(codeCaseMisfit, c.At, "`%s`: %v", table.Header[column], err)
		case isAnswer:
			c.Answer = files.EndLine(value)
			c.HasAnswer = true
		default:
			c.Input += files.EndLine(value)
		}
	}
	return faults
}

// misfitsInFiles reports each case in a pair of files that does not fit the solution's function.
func (s *Solution) misfitsInFiles(cases []*Case) (faults diag.List) {
	for _, c := range cases {
		if s.Function.Types != nil && !c.Blank() {
			faults.Add(misfitsOf(c, s.Function)...)
		}
	}
	return faults
}

func misfitsOf(c *Case, function *lang.Signature) (faults diag.List) {
	if line, err := CheckInput(function, c.Input); err != nil && !c.Generated() { // the judge checks what it makes
		faults.Errorf(codeCaseMisfit, c.File.At(line), "%v", err)
	}
	if err := CheckAnswer(function, c.Answer); c.HasAnswer && err != nil {
		faults.Errorf(codeCaseMisfit, c.AnswerFile.At(1), "%v", err)
	}
	return faults
}

// CheckInput says in which line an input, one argument a line, does not fit a function's parameters.
func CheckInput(function *lang.Signature, input string) (line int, err error) {
	arguments := slices.Collect(strings.Lines(strings.TrimSpace(input)))
	if len(arguments) != len(function.Params) {
		return 1, diag.Msgf("`%s` needs %d arguments, each on its own line as JSON, but there are %d lines",
			function.Name, len(function.Params), len(arguments))
	}
	for i, argument := range arguments {
		if err := samples.Fits(argument, function.Types[i]); err != nil {
			return i + 1, diag.Msgf("argument `%s`: %w", function.Params[i], err)
		}
	}
	return 0, nil
}

// CheckAnswer says why an answer is no value that a function can return.
func CheckAnswer(function *lang.Signature, answer string) error {
	return samples.Fits(answer, function.AnswerType())
}
