package python

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang/frames"
	"example.com/pulgo.git/internal/lang/outline"
)

// continuesStatement matches a line that carries on the statement above it.
var continuesStatement = regexp.MustCompile(`^(?:else|elif|except|finally)\b`)

// checkPlace says why a statement could not stand where a marker does.
func checkPlace(m frames.Marker) error {
	o := m.Source.Outline
	above, below, openIndents := linesAround(o, m.Offset)
	own, next := textBefore(o, m.Offset), textBefore(o, below.start)[:below.indent]
	isTrailing := strings.TrimSpace(own) != ""
	followsColon := strings.HasSuffix(o.Code[:above.end], ":")
	if m.Offset < above.end || isTrailing && followsColon {
		return diag.Msgf("`pulgo:frame` stands inside a statement; move it to a line of its own, below")
	}
	splitsStatement := own == next && continuesStatement.MatchString(o.Code[below.start:])
	fits := isTrailing || slices.Contains(openIndents, own) && strings.HasPrefix(own, next) && !splitsStatement
	if followsColon {
		fits = own == next
	}
	if !fits {
		return diag.Msgf("`pulgo:frame` belongs to the block of its indentation, and no block here has that; " +
			"indent it as a statement would be")
	}
	return nil
}

// linesAround returns the last line that starts before an offset and the next, and the indentation of each block between them.
func linesAround(o *outline.Outline, offset int) (above, below logicalLine, openIndents []string) {
	openIndents = []string{""}
	for _, line := range logicalLines(o) {
		if line.start > offset {
			return above, line, openIndents
		}
		outer := files.Filter(openIndents, func(indent string) bool { return len(indent) < line.indent })
		above, openIndents = line, append(outer, textBefore(o, line.start))
	}
	return above, logicalLine{start: len(o.Code)}, openIndents
}

// textBefore returns what its line has before an offset.
func textBefore(o *outline.Outline, offset int) string {
	return o.Text[o.LineStart(o.Line(offset)):offset]
}
