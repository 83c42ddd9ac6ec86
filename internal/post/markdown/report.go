package markdown

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// A report collects the faults of one post, and knows the line of each pos.
type report struct {
	body     string
	start    diag.Pos // of the body's first line
	lineEnds []int    // the pos after each line; nil until a line is asked for

	warnings diag.List
	refusal  diag.List // the first limit that the post is past, if there is one
}

func (r *report) warn(code diag.Code, pos int, format string, args ...any) {
	r.warnings.Warnf(code, r.locate(pos), format, args...)
}

// refuse reports that the post is past a limit. Only the first call counts,
// and all the steps give up once it is made.
func (r *report) refuse(code diag.Code, pos int, format string, args ...any) {
	if !r.refused() {
		r.refusal.Errorf(code, r.locate(pos), format, args...)
	}
}

func (r *report) refused() bool { return len(r.refusal) > 0 }

func (r *report) locate(pos int) diag.Pos {
	return diag.Pos{File: r.start.File, Line: r.lineOf(pos)}
}

// lineOf returns the number, in the post's file, of the line that pos is on.
func (r *report) lineOf(pos int) int {
	if pos <= 0 {
		return r.start.Line
	}
	if r.lineEnds == nil {
		r.lineEnds = lineEnds(r.body)
	}
	linesAbove, _ := slices.BinarySearch(r.lineEnds, pos+1)
	return r.start.Line + linesAbove
}

// startOf returns the pos at which a line starts, whose number [report.lineOf] gave.
func (r *report) startOf(line int) int {
	if line == r.start.Line {
		return 0
	}
	return r.lineEnds[line-r.start.Line-1]
}

func lineEnds(text string) []int {
	ends := make([]int, 0, strings.Count(text, "\n"))
	end := 0
	for line := range strings.Lines(text) {
		end += len(line)
		ends = append(ends, end)
	}
	return ends
}

// excerpt shortens what the author typed, for a message to quote.
func excerpt(typed string) string {
	const longest = 60 // characters
	return clip(typed, longest)
}
