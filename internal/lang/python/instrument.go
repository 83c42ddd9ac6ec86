package python

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/frames"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/trace"
)

//go:embed pulgo_dump.py pulgo_record.py pulgo_trace.py
var recorderScripts embed.FS

// tracerScript is the one of those that runs a traced program.
const tracerScript = "pulgo_trace.py"

var frameSyntax = frames.SyntaxOf(lexer.Python, trace.Syntax{
	Language: "Python",
	Comment:  "#",
	Unquote:  unquote,
	Tuple:    func(expressions string) string { return "[" + expressions + "]" },
	Front:    "%s[:size]",
})

// unquote also takes single quotes, and the f that habit puts before a text with gaps.
func unquote(literal string) (text string, isString bool) {
	literal = strings.TrimPrefix(literal, "f")
	if len(literal) > 1 && literal[0] == '\'' && strings.HasSuffix(literal, "'") {
		literal = `"` + strings.NewReplacer(`\"`, `\"`, `"`, `\"`).Replace(literal[1:len(literal)-1]) + `"`
	}
	return frames.Unquote(literal)
}

// Instrument puts a statement where each marker starts, so its indentation is the marker's. The tracer does the rest.
func (*language) Instrument(b *lang.Build, found []lang.FrameMarker) (*lang.Variant, []trace.Marker, diag.List) {
	program := frames.Read(b.Inputs.Texts(), found, frameSyntax, withBlocks)
	for _, m := range program.Markers {
		if err := checkPlace(m); err != nil {
			program.Refuse(m, err)
		}
		statement := fmt.Sprintf("_pulgo.frame(%d, lambda: [%s]) ", m.Number, strings.Join(m.Expressions, ", "))
		before := strings.TrimSpace(textBefore(m.Source.Outline, m.Offset))
		if before != "" && !strings.HasSuffix(before, ";") {
			statement = "; " + statement
		}
		m.Source.Insert(m.Offset, statement)
	}
	return program.Instrumented(lang.Embedded(recorderScripts, ""))
}

var blockHead = regexp.MustCompile(`^(?:def|for|while)\b`)

func withBlocks(f *files.File) *frames.Source {
	o := outlines.Of(f.Content)
	s := &frames.Source{Outline: o}
	lines := append(logicalLines(o), logicalLine{start: len(o.Code), end: len(o.Code)})
	for i, head := range lines {
		if word := blockHead.FindString(o.Code[head.start:head.end]); word != "" {
			rest := lines[i+1:]
			next := rest[slices.IndexFunc(rest, func(line logicalLine) bool { return line.indent <= head.indent })]
			s.Blocks = append(s.Blocks, frames.Block{Start: head.start, Body: head.end, End: next.start, IsLoop: word != "def"})
		}
	}
	return s
}
