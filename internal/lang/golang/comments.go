package golang

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// Comments also notes what gofmt does to a directive, such as a marker, that
// touches a doc comment: it moves it to the comment's end, behind an empty "//".
func (*language) Comments(source *files.Content) []lang.Comment {
	lines := strings.Split(lang.TextOf(source), "\n")
	line := func(number int) string {
		if number < 1 || number > len(lines) {
			return ""
		}
		return lines[number-1]
	}
	comments := slices.Clone(outlines.Of(source).comments)
	below := 0 // the first line after the run of comments at the margin that the present one is in
	for i, c := range comments {
		if c.Offset > 0 {
			continue
		}
		below = max(below, c.Line+1)
		for strings.HasPrefix(line(below), "//") {
			below++
		}
		documentsSomething := line(below) != ""
		touchesProse := isProse(line(c.Line-1)) || isProse(line(c.Line+1))
		comments[i].AfterSpacer = line(c.Line-1) == "//"
		comments[i].Drifts = documentsSomething && touchesProse
	}
	return comments
}

// isProse reports whether a line is a comment at the margin, and no marker.
func isProse(line string) bool {
	text, isComment := strings.CutPrefix(line, "//")
	return isComment && !strings.HasPrefix(strings.TrimPrefix(text, " "), "pulgo:")
}
