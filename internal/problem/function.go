package problem

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
)

// misfits reports each case that does not fit the signature of the solution's function.
func (s *Solution) misfits() (faults diag.List) {
	if s.Function.Types == nil {
		return nil
	}
	table := s.Problem.Table
	if table != nil && table.Header != nil && !columnsFit(table.Header, s.Function) {
		needed := append(slices.Clone(s.Function.Params), "result")
		faults.Errorf(codeCaseMisfit, table.At, "the columns are %s, but `%s` in %s needs %s",
			strings.Join(table.Header, ", "), s.Function.Name, s.Main.Path, strings.Join(needed, ", "))
		return faults
	}
	for _, c := range s.Cases {
		switch {
		case c.Cells != nil:
			faults.Add(misfitsInRow(c, table.Header, s.Function)...)
		case !c.Blank():
			faults.Add(misfitsInFiles(c, s.Function)...)
		}
	}
	return faults
}

// columnsFit lets columns have any names, but not the parameters' names in another order.
func columnsFit(header []string, function *lang.Signature) bool {
	if len(header) != len(function.Types) {
		return false
	}
	names := header[:len(header)-1]
	sameNames := slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(function.Params)))
	return !sameNames || slices.Equal(names, function.Params)
}

func misfitsInRow(c *Case, header []string, function *lang.Signature) (faults diag.List) {
	for i, cell := range c.Cells {
		isMissingAnswer := cell.Text == "" && i == len(function.Params)
		if err := fits(cell.Text, function.Types[i]); err != nil && !isMissingAnswer {
			faults.Errorf(codeCaseMisfit, c.At, "column %d (`%s`, from character %d): %v", i+1, header[i], cell.Column, err)
		}
	}
	return faults
}

func misfitsInFiles(c *Case, function *lang.Signature) (faults diag.List) {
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
		return 1, fmt.Errorf("`%s` needs %d arguments, each on its own line as JSON, but there are %d lines",
			function.Name, len(function.Params), len(arguments))
	}
	for i, argument := range arguments {
		if err := fits(argument, function.Types[i]); err != nil {
			return i + 1, fmt.Errorf("argument `%s`: %w", function.Params[i], err)
		}
	}
	return 0, nil
}

// CheckAnswer says why an answer is no value that a function can return.
func CheckAnswer(function *lang.Signature, answer string) error {
	return fits(answer, function.Types[len(function.Params)])
}

// ParseJSON reads one value, and keeps its numbers as they are written.
func ParseJSON(text string) (any, error) {
	if !json.Valid([]byte(text)) {
		return nil, errors.New("not JSON")
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	err := decoder.Decode(&value)
	return value, err
}

// fits says why a text is no value of a type.
func fits(text, typeName string) error {
	value, err := ParseJSON(text)
	if err != nil {
		return fmt.Errorf(`%#.40q is not JSON; write the %s in the manner of [1, 2], "text" or true`,
			strings.TrimSpace(text), typeName)
	}
	return valueFits(value, typeName)
}

func valueFits(value any, typeName string) error {
	items, isList := value.([]any)
	itemType, wantsList := strings.CutPrefix(typeName, "[]")
	if isList && wantsList {
		for _, item := range items {
			if err := valueFits(item, itemType); err != nil {
				return err
			}
		}
		return nil
	}
	if scalarFits(value, typeName) {
		return nil
	}
	text, _ := json.Marshal(value) // it came from JSON
	return fmt.Errorf("%.40s does not fit the type %s", text, typeName)
}

func scalarFits(value any, typeName string) bool {
	switch value := value.(type) {
	case string:
		isByte := typeName == "byte" && len(value) == 1
		isRune := typeName == "rune" && len([]rune(value)) == 1
		return typeName == "string" || isByte || isRune
	case bool:
		return typeName == "bool"
	case json.Number:
		return numberFits(string(value), typeName)
	}
	return false
}

var typeAliases = strings.NewReplacer("byte", "uint8", "rune", "int32")

func numberFits(number, typeName string) bool {
	typeName = typeAliases.Replace(typeName)
	family := strings.TrimRight(typeName, "0123456789")
	bits, err := strconv.Atoi(typeName[len(family):])
	if err != nil { // int and uint
		bits = 64
	}
	switch family {
	case "int":
		_, err = strconv.ParseInt(number, 10, bits)
	case "uint":
		_, err = strconv.ParseUint(number, 10, bits)
	case "float":
		_, err = strconv.ParseFloat(number, bits)
	default:
		return false
	}
	return err == nil
}
