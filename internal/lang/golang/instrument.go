package golang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/trace"
)

// recorderFolder is where, below the program's folder, its traced copy has package record.
const recorderFolder = "pulgo-record"

var int32Type = regexp.MustCompile(`\bint32\b`)

// Instrument turns each marker into a statement on the marker's own line.
func (*language) Instrument(p *lang.Program, frames []lang.Frame) (*lang.Variant, []trace.Marker, diag.List) {
	lines := map[*files.File][]string{}
	int32MeansRune := true // the two can't be told apart at run time
	for _, f := range p.Files {
		text := lang.TextOf(f.Content)
		lines[f] = strings.Split(text, "\n")
		if int32Type.MatchString(text) {
			int32MeansRune = false
		}
	}

	var markers []trace.Marker
	var faults diag.List
	for _, frame := range frames {
		at := frame.File.At(frame.Line)
		labels := expressions(frame.Items)
		if labels == nil {
			faults.Errorf(codeBadFrameItem, at,
				"`pulgo:frame` needs Go expressions with commas between them, as in `//pulgo:frame board, t`")
			continue
		}
		line := &lines[frame.File][frame.Line-1]
		*line = fmt.Sprintf("%s; if pulgoTrace.On() { pulgoTrace.Frame(%d, %s) }",
			(*line)[:frame.Offset], len(markers), strings.Join(labels, ", "))
		markers = append(markers, trace.Marker{Pos: at, Labels: labels})
	}

	variant := &lang.Variant{Texts: map[*files.File]string{}, Added: recorder(int32MeansRune)}
	for f := range lines {
		variant.Texts[f] = strings.Join(lines[f], "\n")
	}
	return variant, markers, faults
}

// recorder returns package record, and the file that joins a program to it.
func recorder(int32MeansRune bool) map[string]string {
	const begin = "package main\n\nimport pulgoRecord %q\n\nvar pulgoTrace = pulgoRecord.New(%t)\n"
	added := map[string]string{"begin.go": fmt.Sprintf(begin, ownImportPath+"/"+recorderFolder, int32MeansRune)}
	for name, text := range trace.RecorderSources() {
		added[recorderFolder+"/"+name] = text
	}
	return added
}

// expressions splits a list of expressions, which a comment may follow. It returns nil for anything else.
func expressions(list string) []string {
	// A "//" may be in a string, so each is tried as the comment's start.
	pieces := strings.Split(list, "//")
	for i := range pieces {
		if labels, ok := arguments(strings.Join(pieces[:i+1], "//")); ok {
			return labels
		}
	}
	return nil
}

// arguments has Go's parser split a list, as that of a call.
func arguments(list string) (texts []string, ok bool) {
	text := "f(" + list + ")"
	expr, err := parser.ParseExpr(text)
	call, isCall := expr.(*ast.CallExpr)
	if err != nil || !isCall {
		return nil, false
	}
	// In "a)(b" the brackets are not the ones added here. Positions count from 1.
	hasOurBrackets := int(call.Lparen) == len("f(") && int(call.Rparen) == len(text)
	if !hasOurBrackets {
		return nil, false
	}
	for _, arg := range call.Args {
		texts = append(texts, text[arg.Pos()-1:arg.End()-1])
	}
	return texts, true
}
