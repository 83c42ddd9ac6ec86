package golang

import (
	"embed"
	"fmt"
	"go/ast"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/frames"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/wire"
)

//go:embed record/calls.go record/compare.go record/dump.go record/record.go record/types.go
var recorderSources embed.FS

// Instrument turns each marker into a statement on the marker's own line. The function and
// the loops around it report to the recorder too, each from the line of its opening brace.
func (*language) Instrument(b *lang.Build, found []lang.FrameMarker) (*lang.Variant, []trace.Marker, diag.List) {
	texts := files.Filter(b.Inputs.Texts(), func(f *files.File) bool { return f.Ext() == ".go" })
	parsed := map[*files.File]parsedFile{}
	facts := newProgramFacts()
	for _, f := range texts {
		parsed[f] = parseWhole(f)
		hasMarker := slices.ContainsFunc(found, func(frame lang.FrameMarker) bool { return frame.File == f })
		if hasMarker || slices.Contains(b.Files, f) {
			facts.add(parsed[f])
		}
	}
	program := frames.Read(texts, found, frameSyntax, func(f *files.File) *frames.Source { return parsed[f].source() })
	for _, m := range program.Markers {
		facts.place(m)
	}

	// A rune and an int32 can't be told apart at run time.
	added, importPath := recorder(moduleOf(b.Main.Parent).path, !facts.namesInt32)
	for f, source := range program.Sources {
		parsed[f].watchBuffers(source)
		if source.IsChanged() {
			parsed[f].addImport(source, importPath)
		}
	}
	return program.Instrumented(added)
}

var reports = frames.Reports{
	Call: func(function frames.Block) (first, last string) {
		return fmt.Sprintf(" pulgoTrace.Run.Enter(%s); defer pulgoTrace.Run.Leave();", function.CallArguments()), ""
	},
	TurnFirst: " pulgoTrace.Run.Turn(%d);",
}

func (s *programFacts) place(m frames.Marker) {
	if !s.hasGoroutines {
		m.Follow(reports)
	}
	values := lo.Map(m.Expressions, func(expression string, _ int) string { return s.withoutCopying(expression) })
	m.Source.Insert(m.Offset, fmt.Sprintf("; if pulgoTrace.Run.On() { pulgoTrace.Run.Frame(%s) } ", m.FrameArguments(values...)))
}

// watchBuffers shows the recorder each buffer that is made, so that it knows what has been printed so far.
func (f parsedFile) watchBuffers(source *frames.Source) {
	for _, call := range nodesIn[*ast.CallExpr](f.File) {
		if slices.Contains([]string{"bufio.NewWriter", "bufio.NewWriterSize"}, types.ExprString(call.Fun)) {
			source.Enclose(f.offset(call.Pos()), f.offset(call.End()), "pulgoTrace.Run.Watch(", ")")
		}
	}
}

func (f parsedFile) addImport(source *frames.Source, recorderPath string) {
	if end := f.offset(f.Name.End()); end > 0 {
		source.Insert(end, fmt.Sprintf("; import pulgoTrace %q", recorderPath))
	} else { // a function's file needs no package clause
		source.Insert(0, fmt.Sprintf("import pulgoTrace %q; ", recorderPath))
	}
}

// recorder returns the packages record and wire, and one that starts the recording, with its import path.
// They lie at the module's top, so they are compiled once for all its programs.
func recorder(module string, int32MeansRune bool) (added map[string]string, importPath string) {
	const recordFolder, wireFolder = "pulgo-record", "pulgo-wire"
	const begin = "package begin\n\nimport record %q\n\nvar Run = record.New(%t)\n"
	beginFolder := fmt.Sprint("pulgo-begin-", int32MeansRune)
	added = map[string]string{
		beginFolder + "/begin.go": fmt.Sprintf(begin, module+"/"+recordFolder, int32MeansRune),
		wireFolder + "/wire.go":   trace.WireSource,
	}
	wirePath := reflect.TypeFor[wire.Record]().PkgPath()
	for name, text := range lang.Embedded(recorderSources, "pulgo-") {
		added[name] = strings.ReplaceAll(text, wirePath, module+"/"+wireFolder)
	}
	return added, module + "/" + beginFolder
}
