package cpp

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/lang/frames"
	"example.com/pulgo.git/internal/lang/outline"
)

// This file reads the variables that a struct or a block declares, which a running program can't find out.

// A variable is one that a statement declares.
type variable struct {
	name       string
	dimensions int // 0 unless it is an array of which a length is no plain number
}

// The parts of a struct.
var (
	structHead = regexp.MustCompile(`(?:\benum\s+)?\b(?:struct|class)\b\s*(?:` + outline.Name + `\s*)?(?:final\s*)?` +
		`(?::(?P<bases>[^{;()]*))?\{`)
	beforeBase  = regexp.MustCompile(`\b(?:public|private|protected|virtual)\s+`)
	conditional = regexp.MustCompile(`(?m)^\s*#\s*if`)
	staticWord  = regexp.MustCompile(`\bstatic\b`)
)

// The parts of a statement, once its brackets are empty.
var (
	// declaration matches a type, such as `const unsigned long` or `vector<pair<int, int>>`, and the first name after it.
	declaration = regexp.MustCompile(`^(?:\w+(?:::\w+)*(?:\s*<\s*\w[\w\s,:<>*&()+/-]*>(?:::\w+)*[\s*&]*|[\s*&]+))+` +
		`(?P<name>` + outline.Name + `)\s*[\[=,;:{(]`)
	declarator = regexp.MustCompile(`^[\s*&]*(?P<name>` + outline.Name + `)\s*(?P<brackets>(?:\[n?\]\s*)*)(?:$|[={(:])`)
	// noDeclaration matches a statement that only looks like one.
	noDeclaration  = regexp.MustCompile(`^(?:using|typedef|friend|template|enum|return|else|do|case|goto|delete)\b|\boperator\b`)
	typeDefinition = regexp.MustCompile(`^(?:struct|class|enum|union)\b[^{=(]*\{\}`)
)

// variablesIn returns those that a statement declares, and its head: up to the sign after the first name.
func variablesIn(o *outline.Outline, s outline.Statement) (variables []variable, head string) {
	code := outline.AccessLabels.ReplaceAllString(withEmptyBrackets(o, s), "")
	code = typeDefinition.ReplaceAllString(code, "Type ")
	match := declaration.FindStringSubmatchIndex(code)
	if match == nil || noDeclaration.MatchString(code) || !strings.HasSuffix(code, ";") {
		return nil, ""
	}
	for part := range strings.SplitSeq(strings.TrimSuffix(code[match[2]:], ";"), ",") {
		found := declarator.FindStringSubmatch(part)
		if found == nil {
			continue
		}
		v := variable{name: found[declarator.SubexpIndex("name")]}
		if brackets := found[declarator.SubexpIndex("brackets")]; strings.Contains(brackets, "n") {
			v.dimensions = strings.Count(brackets, "[")
		}
		variables = append(variables, v)
	}
	return variables, code[:match[1]]
}

// withEmptyBrackets gives `int a[n][], b{};` for `int a[m + 1][2], b{1, 2};`.
func withEmptyBrackets(o *outline.Outline, s outline.Statement) string {
	var code strings.Builder
	for at := s.Start; at < s.End; at++ {
		code.WriteByte(o.Code[at])
		if o.Code[at] == '[' && identifier.MatchString(o.Code[at:o.Closer(at)]) {
			code.WriteByte('n')
		}
		if strings.IndexByte("([{", o.Code[at]) >= 0 {
			at = o.Closer(at) - 1
		}
	}
	return code.String()
}

// listFields gives each struct and class a last member, which hands its fields to the recorder.
// One whose fields depend on the preprocessor gets none, and so can't be recorded.
func listFields(s *frames.Source) {
	for _, head := range structHead.FindAllStringSubmatchIndex(s.Code, -1) {
		start, end := head[1], s.Closer(head[1]-1)
		fields := fieldsIn(s.Outline, start, end)
		if fields == nil || conditional.MatchString(s.Text[start:end]) {
			continue
		}
		calls := ""
		bases := beforeBase.ReplaceAllString(s.Code[max(0, head[2]):max(0, head[3])], "")
		for _, base := range outline.SplitParams(plain.OneLine(bases)) {
			calls += fmt.Sprintf(" pulgoField.inherit<%s>(%[1]q, *this, pulgoTrace::Best());", base)
		}
		for _, field := range fields {
			calls += fmt.Sprintf(" pulgoField(%q, this->%[1]s);", field.name)
		}
		s.Insert(end, " public: void pulgoFields(const pulgoTrace::Fields& pulgoField) const {"+calls+" } ")
	}
}

func fieldsIn(o *outline.Outline, start, end int) (fields []variable) {
	for _, statement := range o.Statements(start, end, nil) {
		variables, head := variablesIn(o, statement)
		if isMethod := strings.HasSuffix(head, "("); !isMethod && !staticWord.MatchString(head) {
			fields = append(fields, variables...)
		}
	}
	return fields
}

// localArraysAt returns the dimensions of each variable that a block around an offset has declared by then.
func localArraysAt(o *outline.Outline, offset int) map[string]int {
	dimensions := map[string]int{}
	for open := range offset {
		if o.Code[open] != '{' || o.Closer(open) < offset {
			continue
		}
		for _, statement := range o.Statements(open+1, offset, nil) {
			variables, _ := variablesIn(o, statement)
			for _, v := range variables {
				dimensions[v.name] = v.dimensions
			}
		}
	}
	return dimensions
}
