// Package trace makes the copy of a solution in which each //pulgo:frame marker
// records its expressions, and reads what that copy wrote.
//
// The copy promises to keep every line where it was, so that the compiler and
// a panic speak of the author's own lines.
package trace

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/trace/record"
)

// The source of package record.
var (
	//go:embed record/record.go
	recordSource string
	//go:embed record/describe.go
	describeSource string
)

// A Marker is a place in the solution that records frames.
type Marker struct {
	diag.Pos
	Labels []string `json:"labels"` // its expressions, as typed
}

// A Frame is the values of one marker at one moment.
type Frame = record.Frame

// A Trace is what one run recorded.
type Trace struct {
	Markers []Marker `json:"markers"`
	Frames  []Frame  `json:"frames"`
	Cut     bool     `json:"cut"` // the run had more frames than a trace may
}

// A Copy is a solution, instrumented.
type Copy struct {
	Texts   map[*source.File]string
	Markers []Marker
	runes   bool
}

var int32Type = regexp.MustCompile(`\bint32\b`)

// Instrument turns each marker of a Go solution into a statement.
func Instrument(s *problem.Solution) (*Copy, diag.List) {
	c := &Copy{Texts: map[*source.File]string{}, runes: true}
	var faults diag.List
	for _, f := range s.Files {
		text, _ := f.Text() // a solution that can't be read is not judged
		c.runes = c.runes && !int32Type.MatchString(text)
		lines := strings.Split(text, "\n")
		for _, frame := range problem.Frames(f) {
			labels := expressions(frame.Expressions)
			if labels == nil {
				faults.Errorf("", f.At(frame.Line), "`pulgo:frame` needs Go expressions with commas between them, as in `//pulgo:frame board, t`")
				continue
			}
			lines[frame.Line-1] = fmt.Sprintf("%s; if pulgoTrace.On() { pulgoTrace.Frame(%d, %s) }",
				lines[frame.Line-1][:frame.Offset], len(c.Markers), strings.Join(labels, ", "))
			c.Markers = append(c.Markers, Marker{f.At(frame.Line), labels})
		}
		c.Texts[f] = strings.Join(lines, "\n")
	}
	return c, faults
}

// expressions splits a list of expressions, which a comment may follow. It returns nil for anything else.
func expressions(list string) []string {
	// A "//" may be in a string, so each is tried as the comment's start.
	pieces := strings.Split(list, "//")
	for i := range pieces {
		text := "f(" + strings.Join(pieces[:i+1], "//") + ")"
		expr, err := parser.ParseExpr(text)
		call, ok := expr.(*ast.CallExpr)
		if err != nil || !ok || call.Lparen != 2 || int(call.Rparen) != len(text) {
			continue
		}
		var labels []string
		for _, arg := range call.Args {
			labels = append(labels, text[arg.Pos()-1:arg.End()-1])
		}
		return labels
	}
	return nil
}

// Support returns the further files that the copy needs, by their paths in its
// module: package record, and a file in the copy's folder dir that joins the two.
func (c *Copy) Support(module, dir string) map[string]string {
	const pkg = "pulgo-record"
	return map[string]string{
		pkg + "/record.go":   recordSource,
		pkg + "/describe.go": describeSource,
		dir + "/begin.go":    fmt.Sprintf("package main\n\nimport pulgoRecord %q\n\nvar pulgoTrace = pulgoRecord.New(%t)\n", module+"/"+pkg, c.runes),
	}
}

// Read returns the trace in the contents of [record.File].
func (c *Copy) Read(data []byte) (*Trace, error) {
	t := &Trace{Markers: c.Markers}
	for line := range bytes.Lines(data) {
		var frame *Frame
		if err := json.Unmarshal(line, &frame); err != nil {
			return nil, err
		}
		if t.Cut = frame == nil; t.Cut {
			break
		}
		if frame.Marker < 0 || frame.Marker >= len(c.Markers) || len(frame.Values) != len(c.Markers[frame.Marker].Labels) {
			return nil, fmt.Errorf("frame %d does not have one value for each expression", len(t.Frames)+1)
		}
		t.Frames = append(t.Frames, *frame)
	}
	return t, nil
}
