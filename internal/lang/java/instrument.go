package java

import (
	"embed"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/frames"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/trace"
)

//go:embed sources/pulgo
var recorderSources embed.FS

var frameSyntax = frames.SyntaxOf(lexer.Java, trace.Syntax{
	Language: "Java",
	Comment:  "//",
	Tuple:    objects,
	Front:    "Arrays.copyOf(%s, size)",
})

// objects returns an expression for an array of several. Varargs would take a lone String[] for all of them.
func objects(expressions string) string { return "new java.lang.Object[] {" + expressions + "}" }

// Instrument turns each marker into a statement on the marker's own line.
func (*language) Instrument(b *lang.Build, found []lang.FrameMarker) (*lang.Variant, []trace.Marker, diag.List) {
	withBlocks := func(f *files.File) *frames.Source { return frames.WithBraces(outlines.Of(f.Content)) }
	program := frames.Read(b.Inputs.Texts(), found, frameSyntax, withBlocks)
	for _, m := range program.Markers {
		m.Place(reportsIn(m.Source), statementFor, objects(strings.Join(m.Expressions, ", ")))
	}
	return program.Instrumented(lang.Embedded(recorderSources, "pulgo-"))
}

// statementFor catches what a marker throws, so that no catch of the author's hides it.
func statementFor(arguments string) string {
	return "try { if (pulgo.Recorder.isOn()) pulgo.Recorder.frame(" + arguments + "); } " +
		"catch (java.lang.Throwable pulgoFault) { pulgo.Recorder.fail(pulgoFault); }"
}

// callsConstructor matches what must come first in a constructor.
var callsConstructor = regexp.MustCompile(`^\s*(?:super|this)\s*\(`)

func reportsIn(s *frames.Source) frames.Reports {
	call := func(function frames.Block) (first, last string) {
		if callsConstructor.MatchString(s.Code[function.Body:]) {
			return "", ""
		}
		return " pulgo.Recorder.enter(" + function.CallArguments() + "); try {", "} finally { pulgo.Recorder.leave(); } "
	}
	return frames.Reports{Call: call, TurnFirst: " { pulgo.Recorder.turn(%d);", TurnLast: " }"}
}
