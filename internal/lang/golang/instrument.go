package golang

import (
	"embed"
	"fmt"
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

// Where, below the program's folder, its traced copy has the packages record and wire.
const (
	recorderFolder = "pulgo-record"
	wireFolder     = "pulgo-wire"
)

// Instrument turns each marker into a statement on the marker's own line. The function and
// the loops around it report to the recorder too, each from the line of its opening brace.
func (*language) Instrument(p *lang.Program, frames []lang.FrameMarker) (*lang.Variant, []trace.Marker, diag.List) {
	program := newProgramFacts()
	copies := map[*files.File]*tracedFile{}
	for _, f := range p.Files {
		copies[f] = &tracedFile{parseWhole(f), program, map[int]string{}, map[int]string{}}
		program.add(copies[f].parsedFile)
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
		copies[frame.File].addMarker(frame.Comment, len(markers), expressions)
		m.Pos = at
		m.RowName = program.rowName()
		markers = append(markers, m)
	}

	// A rune and an int32 can't be told apart at run time.
	variant := &lang.Variant{Texts: map[*files.File]string{}, Added: recorder(!program.namesInt32)}
	for f, traced := range copies {
		variant.Texts[f] = traced.String()
	}
	return variant, markers, faults
}

// A tracedFile is a file, with the code that is to go into it.
type tracedFile struct {
	parsedFile
	program    *programFacts
	insertions map[int]string // by offset; each goes in once, however many markers ask for it
	markers    map[int]string // likewise, and after an insertion at the same offset
}

func (f *tracedFile) addMarker(comment lang.Comment, number int, expressions []string) {
	linesAbove := strings.SplitAfter(f.text, "\n")[:comment.Line-1]
	offset := len(strings.Join(linesAbove, "")) + comment.Offset
	s := f.scopeAt(offset)
	if s.body != nil && !f.program.hasGoroutines {
		f.follow(s)
	}
	arguments := []string{strconv.Itoa(number), strconv.Itoa(len(s.loops))}
	for _, expression := range expressions {
		arguments = append(arguments, f.program.withoutCopying(expression))
	}
	f.markers[offset] = fmt.Sprintf("; if pulgoTrace.On() { pulgoTrace.Frame(%s) } ", strings.Join(arguments, ", "))
}

// follow makes a function report its calls, and its loops their turns.
func (f *tracedFile) follow(s scope) {
	arguments := append([]string{strconv.Quote(s.name), strconv.Quote(strings.Join(s.arguments, " "))}, s.arguments...)
	enter := fmt.Sprintf(" pulgoTrace.Enter(%s); defer pulgoTrace.Leave();", strings.Join(arguments, ", "))
	f.insertions[f.offset(s.body.Lbrace)+1] = enter
	for i, loop := range s.loops {
		f.insertions[f.offset(loop.Lbrace)+1] = fmt.Sprintf(" pulgoTrace.Turn(%d);", i+1)
	}
}

func (f *tracedFile) String() string {
	offsets := slices.Collect(maps.Keys(f.insertions))
	offsets = slices.AppendSeq(offsets, maps.Keys(f.markers))
	slices.Sort(offsets)
	var out strings.Builder
	done := 0
	for _, offset := range slices.Compact(offsets) {
		out.WriteString(f.text[done:offset] + f.insertions[offset] + f.markers[offset])
		done = offset
	}
	return out.String() + f.text[done:]
}

// recorder returns the packages record and wire, and the file that joins a program to them.
func recorder(int32MeansRune bool) map[string]string {
	const begin = "package main\n\nimport pulgoRecord %q\n\nvar pulgoTrace = pulgoRecord.New(%t)\n"
	added := map[string]string{"begin.go": fmt.Sprintf(begin, ownImportPath+"/"+recorderFolder, int32MeansRune)}
	added[wireFolder+"/wire.go"] = trace.WireSource
	wirePath := reflect.TypeFor[wire.Record]().PkgPath()
	entries, _ := recorderSources.ReadDir("record") // they are in the binary
	for _, entry := range entries {
		text, _ := recorderSources.ReadFile("record/" + entry.Name())
		added[recorderFolder+"/"+entry.Name()] = strings.ReplaceAll(string(text), wirePath, ownImportPath+"/"+wireFolder)
	}
	return added
}
