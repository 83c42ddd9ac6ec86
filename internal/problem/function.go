package problem

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// A Signature is that of a solution which is a function. Its types are spelt as in Go.
type Signature struct {
	Name   string
	Params []string
	Types  []string // of each parameter, and last of the result; nil if they can't be used
}

var callableType = regexp.MustCompile(`^(\[\])*(u?int(8|16|32|64)?|float(32|64)|string|bool|byte|rune)$`)

func (s *Solution) readSignature(name string) {
	s.Function = &Signature{Name: name}
	file := parseGo(s.Main)
	i := slices.IndexFunc(file.tree.Decls, func(d ast.Decl) bool {
		fn, ok := d.(*ast.FuncDecl)
		return ok && fn.Recv == nil && fn.Name.Name == name
	})
	if i < 0 || file.broken { // the compiler will say why
		return
	}
	fn := file.tree.Decls[i].(*ast.FuncDecl).Type
	if fn.Results.NumFields() != 1 {
		s.Faults.Errorf("", s.At(), "`%s` must return one value, which is compared with the table's last column", name)
		return
	}
	var params, kinds []string
	for _, field := range slices.Concat(fn.Params.List, fn.Results.List) {
		kind := types.ExprString(field.Type)
		if !callableType.MatchString(kind) {
			s.Faults.Errorf("", s.At(), "`%s` uses the type %s; a table can give integers, floats, strings, booleans and slices of them", name, kind)
			return
		}
		if field.Names == nil {
			params, kinds = append(params, "_"), append(kinds, kind)
		}
		for _, id := range field.Names {
			params, kinds = append(params, id.Name), append(kinds, kind)
		}
	}
	s.Function.Params, s.Function.Types = params[:len(params)-1], kinds
}

// checkCases reports each case that does not fit the function's signature.
func (s *Solution) checkCases() {
	sig, table := s.Function, s.Problem.Table
	if sig.Types == nil {
		return
	}
	if table != nil && table.Header != nil {
		names := table.Header[:max(0, len(table.Header)-1)]
		reordered := !slices.Equal(names, sig.Params) && slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(sig.Params)))
		if len(table.Header) != len(sig.Types) || reordered {
			s.Faults.Errorf("", table.At, "the columns are %s, but `%s` in %s needs %s",
				strings.Join(table.Header, ", "), sig.Name, s.Main.Path, strings.Join(append(slices.Clone(sig.Params), "result"), ", "))
			return
		}
	}
	for _, c := range s.Cases {
		for i, cell := range c.Cells {
			if cell.Text == "" && i == len(sig.Params) { // a row may lack its answer
				continue
			}
			if err := fits(cell.Text, sig.Types[i]); err != nil {
				s.Faults.Errorf("", c.At, "column %d (`%s`, from character %d): %v", i+1, table.Header[i], cell.Column, err)
			}
		}
		if c.Cells != nil || c.Blank() {
			continue
		}
		if line, err := sig.CheckInput(c.Input); err != nil {
			s.Faults.Errorf("", c.File.At(line), "%v", err)
		}
		if err := sig.CheckAnswer(c.Answer); c.HasAnswer && err != nil {
			s.Faults.Errorf("", diag.Pos{File: c.AnswerFile.Path, Line: 1}, "%v", err)
		}
	}
}

// CheckInput says in which line an input, one argument a line, does not fit the parameters.
func (sig *Signature) CheckInput(input string) (line int, err error) {
	args := slices.Collect(strings.Lines(strings.TrimSpace(input)))
	if len(args) != len(sig.Params) {
		return 1, fmt.Errorf("`%s` needs %d arguments, each on its own line as JSON, but there are %d lines", sig.Name, len(sig.Params), len(args))
	}
	for i, arg := range args {
		if err := fits(arg, sig.Types[i]); err != nil {
			return i + 1, fmt.Errorf("argument `%s`: %w", sig.Params[i], err)
		}
	}
	return 0, nil
}

// CheckAnswer says why an answer is no value that the function can return.
func (sig *Signature) CheckAnswer(answer string) error {
	return fits(answer, sig.Types[len(sig.Params)])
}

// ParseJSON reads one value, and keeps its numbers as they are written.
func ParseJSON(text string) (any, error) {
	if !json.Valid([]byte(text)) {
		return nil, errors.New("not JSON")
	}
	d := json.NewDecoder(strings.NewReader(text))
	d.UseNumber()
	var v any
	return v, d.Decode(&v)
}

// fits says why a text is no value of a Go type.
func fits(text, kind string) error {
	v, err := ParseJSON(text)
	if err != nil {
		return fmt.Errorf(`%#.40q is not JSON; write the %s in the manner of [1, 2], "text" or true`, strings.TrimSpace(text), kind)
	}
	return valueFits(v, kind)
}

func valueFits(v any, kind string) error {
	ok := false
	switch v := v.(type) {
	case []any:
		var element string
		if element, ok = strings.CutPrefix(kind, "[]"); ok {
			for _, item := range v {
				if err := valueFits(item, element); err != nil {
					return err
				}
			}
		}
	case string:
		ok = kind == "string" || kind == "byte" && len(v) == 1 || kind == "rune" && len([]rune(v)) == 1
	case bool:
		ok = kind == "bool"
	case json.Number:
		ok = numberFits(string(v), kind)
	}
	if !ok {
		text, _ := json.Marshal(v)
		return fmt.Errorf("%.40s does not fit the type %s", text, kind)
	}
	return nil
}

func numberFits(number, kind string) bool {
	kind = strings.NewReplacer("byte", "uint8", "rune", "int32").Replace(kind)
	family := strings.TrimRight(kind, "0123456789")
	bits, err := strconv.Atoi(kind[len(family):])
	if err != nil {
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
