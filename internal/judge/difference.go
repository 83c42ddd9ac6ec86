package judge

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/problem"
)

// FirstDifference returns where the output of a WA or PE first differs from the answer; else nil.
func (run *Run) FirstDifference() *Difference {
	if !run.HasWrongOutput() || run.Difference != nil {
		return run.Difference
	}
	// A checker or a function's comparison gave the verdict, and no place.
	_, at, _ := compare(strings.NewReader(run.Output), strings.NewReader(run.Case.Answer), problem.Lines, 0)
	return at
}

// showDifference shows the answer and a wrong output around the first place where they differ. For any other run it is nil.
func showDifference(run *Run) diag.Message {
	if !run.HasWrongOutput() {
		return nil
	}
	at := cmp.Or(run.FirstDifference(), &Difference{})
	return diag.Concat(
		showPlace(diag.Msgf("expected"), run.Case.Answer, at.Answer),
		showPlace(diag.Msgf("actual"), run.Output, at.Output))
}

// A Line is a part of a line of an output or an answer.
type Line struct {
	Number int
	Text   string // with its line end, if it has one and is not cut
	// CutBefore and CutAfter say that the line goes on at that side.
	CutBefore, CutAfter bool
	// Place is the offset in Text of the place that was asked for, or -1 on another line.
	Place int
}

// longestLine is how many characters of a line are shown.
const longestLine = 100

// LinesAround returns the line of a text that has an offset, and two lines on either side.
func LinesAround(text string, offset int) []Line {
	const context = 2
	number := 1 + strings.Count(text[:offset], "\n")
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	marked := number
	for start > 0 && number > marked-context {
		start = strings.LastIndexByte(text[:start-1], '\n') + 1
		number--
	}
	var lines []Line
	for ; number <= marked+context && (start < len(text) || number == marked); number++ {
		whole := text[start:]
		if end := strings.IndexByte(whole, '\n'); end >= 0 {
			whole = whole[:end+1]
		}
		place := -1
		if number == marked {
			place = offset - start
		}
		lines = append(lines, cutLine(number, whole, place))
		start += len(whole)
	}
	return lines
}

// cutLine shortens a line, and keeps the place in sight.
func cutLine(number int, whole string, place int) Line {
	start := max(0, place)
	for range longestLine / 2 {
		_, size := utf8.DecodeLastRuneInString(whole[:start])
		start -= size
	}
	end := start
	for range longestLine {
		_, size := utf8.DecodeRuneInString(whole[end:])
		end += size
	}
	line := Line{Number: number, Text: whole[start:end], CutBefore: start > 0, CutAfter: end < len(whole), Place: -1}
	if place >= 0 {
		line.Place = min(place, end) - start
	}
	return line
}

// showPlace shows the lines around an offset, with a mark under that place.
func showPlace(title diag.Message, text string, offset int) diag.Message {
	if text == "" {
		return diag.Msgf("%v: (empty)\n", title)
	}
	block := []diag.Message{diag.Msgf("%v:\n", title)}
	for _, line := range LinesAround(text, offset) {
		before, after := ellipsisIf(line.CutBefore), ellipsisIf(line.CutAfter)
		shown := diag.Verbatim(before + visible(line.Text) + after)
		if line.Text == "" {
			shown = diag.Msgf("(the end)")
		}
		block = append(block, diag.Msgf("%5d | %v\n", line.Number, shown))
		if line.Place >= 0 {
			block = append(block, diag.Msgf("      | %*s^\n", diag.Width(before+visible(line.Text[:line.Place])), ""))
		}
	}
	return diag.Concat(block...)
}

func ellipsisIf(cut bool) string {
	if cut {
		return "…"
	}
	return ""
}

var spaceSigns = map[rune]string{' ': "·", '\t': "→", '\n': "⏎", '\r': "␍"}

// visible spells out the characters that can't be seen.
func visible(text string) string {
	var out strings.Builder
	for _, r := range text {
		if sign, isSpace := spaceSigns[r]; isSpace {
			out.WriteString(sign)
		} else {
			out.WriteString(suggest.Spell(r))
		}
	}
	return out.String()
}
