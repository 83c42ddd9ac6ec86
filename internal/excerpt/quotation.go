package excerpt

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/marker"
)

// A Line is a line of a source or of a fence that is not blank, less its marker.
type Line struct {
	Number int
	Text   string
	Ink    string // its text without white space, by which lines are compared
}

// Depth returns the width of the line's indentation.
func (l Line) Depth() int { return widthOf(indentOf(l.Text)) }

// LinesOf returns the lines of a source that a quotation is held against.
func LinesOf(source *files.Content, language lang.Language) []Line {
	return inkedLines.Of(source, language)
}

var inkedLines = files.NewMemoWith(func(source *files.Content, language lang.Language) (lines []Line) {
	markers := marker.Read(&files.File{Content: source}, language)
	for i, text := range markers.Lines {
		if ink := norm.NFC.String(strings.Map(onlyInk, text)); ink != "" && !markers.Hidden[i+1] {
			lines = append(lines, Line{i + 1, text, ink})
		}
	}
	return lines
})

func onlyInk(r rune) rune {
	if unicode.IsSpace(r) || plain.IsInvisible(r) {
		return -1
	}
	return r
}

// A Quotation is runs of lines. Between two runs, any number of lines is skipped.
type Quotation [][]Line

// skip matches the ink of "...", or of a comment that starts so: "// ... 생략".
var skip = regexp.MustCompile(`^(\.\.\.|…)$|^(//|/\*|#|--)(\.\.\.|…)`)

// ReadQuotation cuts the code of a fence, which quotes a source, at each line that skips some.
func ReadQuotation(code string, source *files.Content, language lang.Language) Quotation {
	q := Quotation{nil}
	for _, line := range LinesOf(files.Unsaved(source.Path, code), language) {
		if skip.MatchString(line.Ink) {
			q = append(q, nil)
		} else {
			q[len(q)-1] = append(q[len(q)-1], line)
		}
	}
	return slices.DeleteFunc(q, func(run []Line) bool { return run == nil })
}

// In returns the lines of some code that the quotation repeats, run by run, or nil.
// Of several places, it takes one whose lines nest as those of the quotation do, and then the shortest.
func (q Quotation) In(code []Line) Quotation {
	if len(q) == 0 {
		return nil
	}
	for _, heedsDepth := range []bool{true, false} {
		var places []Quotation
		for start := range code {
			if place := q.at(code[start:], heedsDepth); place != nil {
				places = append(places, place)
			}
		}
		if places != nil {
			return slices.MinFunc(places, func(a, b Quotation) int { return a.length() - b.length() })
		}
	}
	return nil
}

// at is [Quotation.In] for the place that starts with the code's first line.
func (q Quotation) at(code []Line, heedsDepth bool) (place Quotation) {
	top := code[0]
	isSame := func(quoted, line Line) bool {
		return quoted.Ink == line.Ink && (!heedsDepth || NestAlike(q[0][0], quoted, top, line))
	}
	comesNext := func(run []Line) bool { return len(code) >= len(run) && slices.EqualFunc(run, code[:len(run)], isSame) }
	if !comesNext(q[0]) {
		return nil
	}
	for _, run := range q {
		for !comesNext(run) {
			if len(code) == 0 {
				return nil
			}
			code = code[1:]
		}
		place = append(place, code[:len(run)])
		code = code[len(run):]
	}
	return place
}

// NestAlike reports whether b lies to the same side of a as d does of c: deeper, level or shallower.
func NestAlike(a, b, c, d Line) bool {
	return cmp.Compare(a.Depth(), b.Depth()) == cmp.Compare(c.Depth(), d.Depth())
}

func (q Quotation) length() int {
	lastRun := q[len(q)-1]
	return lastRun[len(lastRun)-1].Number - q[0][0].Number
}

// quote narrows the embed's code to the lines of its fence. If they are gone, it is only broken: package prose says how.
func (e *Embed) quote(fragment string) error {
	if e.Kind != OfSource || fragment != "" {
		return diag.Msgf("`from=` takes the path of a source file, with no `#`; name the file that has these lines")
	}
	fence := e.Typed.Quotation
	q := ReadQuotation(fence.Code, e.named.Content, e.Language)
	if len(q) == 0 {
		return diag.Msgf("this fence quotes no line of %s; paste some into it, or embed the file with a link", e.named.Path)
	}
	place := q.In(LinesOf(e.named.Content, e.Language))
	if place == nil {
		e.Broken = true
		e.IsMisquoted = true
		return nil
	}
	e.Code = e.ExcerptOf(place)
	found := slices.Concat(place...)
	for i, quoted := range slices.Concat(q...) {
		if slices.Contains(fence.Marked, quoted.Number) {
			e.marked[e.named] = append(e.marked[e.named], found[i].Number)
		}
	}
	return nil
}

// ExcerptOf returns some lines of the embed's source as a page shows them.
func (e *Embed) ExcerptOf(place Quotation) Excerpt {
	markers := marker.Read(e.named, e.Language)
	var spans []lang.Span
	for _, run := range place {
		spans = append(spans, lang.Span{First: run[0].Number, Last: run[len(run)-1].Number})
	}
	part := excerpt(e.named, markers, "", spans...).dedented(e.Language)
	part.IsPart = true
	for i, span := range spans[1:] {
		skipped := excerpt(e.named, markers, "", lang.Span{First: spans[i].Last + 1, Last: span.First - 1})
		if len(skipped.Lines) > 0 {
			part.AfterGaps = append(part.AfterGaps, span.First)
		}
	}
	return part
}
