package cpp

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/frames"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/lang/outline"
	"example.com/pulgo.git/internal/trace"
)

//go:embed sources/record.h sources/checked.h sources/dump.h sources/record.cpp
var recorderSources embed.FS

// recorderHeader is the one of those that each source of a traced copy starts with.
const recorderHeader = "pulgo-sources/record.h"

// A tracer is C++, which unlike C can record frames.
type tracer struct{ *language }

var frameSyntax = frames.SyntaxOf(lexer.CPP, trace.Syntax{
	Language: "C++",
	Comment:  "//",
	Tuple:    func(expressions string) string { return "pulgoTrace::list(" + expressions + ")" },
	Front:    "vector<int>(%[1]s, %[1]s + size)",
})

var reports = frames.Reports{
	Call: func(function frames.Block) (first, last string) {
		return " const pulgoTrace::Call pulgoOpenCall(" + function.CallArguments() + ");", ""
	},
	TurnFirst: " { pulgoTrace::turn(%d);",
	TurnLast:  " }",
}

// Instrument turns each marker into a statement on the marker's own line, and lets each struct list its fields.
func (tracer) Instrument(b *lang.Build, found []lang.FrameMarker) (*lang.Variant, []trace.Marker, diag.List) {
	program := frames.Read(b.Inputs.Texts(), found, frameSyntax, withBlocks)
	for _, m := range program.Markers {
		arrays := localArraysAt(m.Source.Outline, m.Offset)
		values := lo.Map(m.Expressions, func(expression string, _ int) string { return recordable(expression, arrays) })
		m.Place(reports, statementFor, values...)
	}
	for _, source := range program.Sources {
		listFields(source)
	}
	return program.Instrumented(lang.Embedded(recorderSources, "pulgo-"))
}

func statementFor(arguments string) string {
	return "if (pulgoTrace::begin(__FILE__, __LINE__)) pulgoTrace::frame(" + arguments + ");"
}

// memberMacro matches `#define X first`.
var memberMacro = regexp.MustCompile(`(?m)^\s*#\s*define\s+(\w+)\s+(first|second)\b`)

// namedLambda matches `dfs = [&](`.
var namedLambda = regexp.MustCompile(`(?P<name>` + outline.Name + `)\s*=\s*\[[^\[\]]*\]\s*\(`)

func withBlocks(f *files.File) *frames.Source {
	o := outlines.Of(f.Content)
	s := frames.WithBraces(o)
	s.Aliases = map[string]string{}
	for _, macro := range memberMacro.FindAllStringSubmatch(o.Text, -1) {
		s.Aliases[macro[1]] = macro[2]
	}
	for _, match := range namedLambda.FindAllStringSubmatchIndex(o.Code, -1) {
		start, name, params := match[0], o.Code[match[2]:match[3]], match[1]
		closer := o.Closer(params - 1)
		if brace := strings.IndexByte(o.Code[closer:], '{'); brace >= 0 {
			s.AddFunction(name, start, o.Code[params:closer], closer+brace)
		}
	}
	return s
}

// recordable returns an expression as the recorder takes it. arrays has the dimensions of the local ones.
func recordable(expression string, arrays map[string]int) string {
	s := frames.NewSource(expression, lexer.CPP.Masked(expression))
	for _, chain := range s.Chains() {
		isWhole := chain.End-chain.Start == len(expression)
		if dimensions := arrays[chain.Root] - len(chain.Steps); isWhole && dimensions > 0 {
			return arrayOf(expression, dimensions)
		}
		for _, step := range slices.Backward(chain.Steps) {
			takesAnEnd := step.Bracket == "(" && slices.Contains([]string{"front", "back", "top"}, step.Member)
			switch {
			case arrays[chain.Root] > 0:
			case step.Bracket == "[":
				s.Enclose(chain.Start, step.Start, "pulgoTrace::checked(", ", pulgoTrace::Best())")
			case takesAnEnd:
				s.Enclose(chain.Start, step.Start, "pulgoTrace::filled(", ", pulgoTrace::Best())")
			}
		}
	}
	return s.Changed()
}

// arrayOf passes an array by its lengths. One such as `int a[n]` has a type that no template can take.
func arrayOf(name string, dimensions int) string {
	arguments := []string{"&" + name + strings.Repeat("[0]", dimensions)}
	for level := range dimensions {
		part := name + strings.Repeat("[0]", level)
		arguments = append(arguments, fmt.Sprintf("sizeof %[1]s ? sizeof %[1]s / sizeof %[1]s[0] : 0", part))
	}
	return "pulgoTrace::arrayOf(" + strings.Join(arguments, ", ") + ")"
}
