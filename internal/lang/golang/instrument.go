package golang

import (
	"embed"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/wire"
)

//go:embed record/calls.go record/compare.go record/dump.go record/record.go record/types.go
var recorderSources embed.FS

// Instrument turns each marker into a statement on the marker's own line. The function and
// the loops around it report to the recorder too, each from the line of its opening brace.
func (*language) Instrument(b *lang.Build, frames []lang.FrameMarker) (*lang.Variant, []trace.Marker, diag.List) {
	program := newProgramFacts()
	copies := map[*files.File]*tracedFile{}
	for _, f := range files.Filter(b.Inputs.Texts(), func(f *files.File) bool { return f.Ext() == ".go" }) {
		copies[f] = &tracedFile{parseWhole(f), program, map[int]string{}, map[int]string{}}
		copies[f].watchBuffers()
		hasMarker := slices.ContainsFunc(frames, func(frame lang.FrameMarker) bool { return frame.File == f })
		if hasMarker || slices.Contains(b.Files, f) {
			program.add(copies[f].parsedFile)
		}
	}

	var markers []trace.Marker
	var faults diag.List
	for _, frame := range frames {
		at := frame.File.At(frame.Line)
		m, expressions, err := trace.ReadMarker(frame.Items, frameSyntax)
		if err != nil {
			faults.Errorf(codeBadFrameItem, at, "%v", err)
			continue
		}
		f := copies[frame.File]
		offset := f.offsetOf(frame.Comment)
		f.addMarker(offset, len(markers), expressions)
		f.describeItems(m.Items, expressions[m.Gaps():], offset)
		m.File, m.Line = at.File, at.Line
		markers = append(markers, m)
	}

	// A rune and an int32 can't be told apart at run time.
	added, importPath := recorder(moduleOf(b.Main.Parent).path, !program.namesInt32)
	variant := &lang.Variant{Texts: map[*files.File]string{}, Added: added}
	for f, traced := range copies {
		if len(traced.statements) > 0 {
			variant.Texts[f] = traced.importing(importPath)
		}
	}
	return variant, markers, faults
}

// A tracedFile is a file, with the code that is to go into it.
type tracedFile struct {
	parsedFile
	program    *programFacts
	insertions map[int]string // by offset; each goes in once, however many markers ask for it
	statements map[int]string // markers and watched buffers; each goes after an insertion at the same offset
}

func (f *tracedFile) offsetOf(comment lang.Comment) int {
	linesAbove := strings.SplitAfter(f.text, "\n")[:comment.Line-1]
	return len(strings.Join(linesAbove, "")) + comment.Offset
}

// watchBuffers shows the recorder each buffer that is made, so that it knows what has been printed so far.
func (f *tracedFile) watchBuffers() {
	for _, call := range nodesIn[*ast.CallExpr](f.File) {
		if slices.Contains([]string{"bufio.NewWriter", "bufio.NewWriterSize"}, types.ExprString(call.Fun)) {
			f.statements[f.offset(call.Pos())] += "pulgoTrace.Run.Watch("
			f.statements[f.offset(call.End())] += ")"
		}
	}
}

func (f *tracedFile) addMarker(offset, number int, expressions []string) {
	s := f.scopeAt(offset)
	if s.body != nil && !f.program.hasGoroutines {
		f.follow(s)
	}
	arguments := []string{strconv.Itoa(number), strconv.Itoa(len(s.loops))}
	for _, expression := range expressions {
		arguments = append(arguments, f.program.withoutCopying(expression))
	}
	f.statements[offset] += fmt.Sprintf("; if pulgoTrace.Run.On() { pulgoTrace.Run.Frame(%s) } ", strings.Join(arguments, ", "))
}

// follow makes a function report its calls, and its loops their turns.
func (f *tracedFile) follow(s scope) {
	arguments := append([]string{strconv.Quote(s.name), strconv.Quote(strings.Join(s.arguments, " "))}, s.arguments...)
	enter := fmt.Sprintf(" pulgoTrace.Run.Enter(%s); defer pulgoTrace.Run.Leave();", strings.Join(arguments, ", "))
	f.insertions[f.offset(s.body.Lbrace)+1] = enter
	for i, loop := range s.loops {
		f.insertions[f.offset(loop.Lbrace)+1] = fmt.Sprintf(" pulgoTrace.Run.Turn(%d);", i+1)
	}
}

// importing returns the file's text with all that goes into it, and an import of the recorder.
func (f *tracedFile) importing(recorderPath string) string {
	if end := f.offset(f.Name.End()); end > 0 {
		f.insertions[end] = fmt.Sprintf("; import pulgoTrace %q", recorderPath)
	} else { // a function's file needs no package clause
		f.insertions[0] = fmt.Sprintf("import pulgoTrace %q; ", recorderPath)
	}
	offsets := slices.Collect(maps.Keys(f.insertions))
	offsets = slices.AppendSeq(offsets, maps.Keys(f.statements))
	slices.Sort(offsets)
	var out strings.Builder
	done := 0
	for _, offset := range slices.Compact(offsets) {
		out.WriteString(f.text[done:offset] + f.insertions[offset] + f.statements[offset])
		done = offset
	}
	return out.String() + f.text[done:]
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
	entries, _ := recorderSources.ReadDir("record") // they are in the binary
	for _, entry := range entries {
		text, _ := recorderSources.ReadFile("record/" + entry.Name())
		added[recordFolder+"/"+entry.Name()] = strings.ReplaceAll(string(text), wirePath, module+"/"+wireFolder)
	}
	return added, module + "/" + beginFolder
}
