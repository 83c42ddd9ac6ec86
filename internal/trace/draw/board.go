package draw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
)

// drawStrings draws a list of strings as a board if it looks like one, and else as words.
func drawStrings(t track) error {
	hasLoosePoints := func(s *sample) bool { return len(s.marks) > 0 && s.marks[0].Role == "" }
	isBoard := t.always(isRectangle) && (slices.ContainsFunc(t, hasLoosePoints) || slices.ContainsFunc(t, hasSymbols))
	if isBoard || slices.ContainsFunc(t, hasMarkedCell) {
		return drawGrid(t)
	}
	return drawRow(t)
}

func hasMarkedCell(s *sample) bool {
	return slices.ContainsFunc(s.marks, func(mark *sample) bool {
		return mark.Role == trace.In && (mark.IsTuple || mark.style == pointsStyle)
	})
}

// filledStrings leaves out the empty strings, as a board that counts from 1 or is still being read has some.
func filledStrings(list *value.Value) (texts []string) {
	for _, item := range list.Items {
		if item.Text != "" {
			texts = append(texts, item.Text)
		}
	}
	return texts
}

func isRectangle(list *value.Value) bool {
	texts := filledStrings(list)
	return !slices.ContainsFunc(texts, func(text string) bool {
		return utf8.RuneCountInString(text) != utf8.RuneCountInString(texts[0])
	})
}

// hasSymbols reports whether strings have signs such as # and ., or else a few capitals or digits over and over.
func hasSymbols(s *sample) bool {
	texts := filledStrings(s.value)
	if len(texts) == 0 || utf8.RuneCountInString(texts[0]) < 2 {
		return false
	}
	all := []rune(strings.Join(texts, ""))
	isSign := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune(" -_'", c)
	}
	isOfAWord := func(c rune) bool { return unicode.IsLetter(c) && !unicode.IsUpper(c) }
	distinct := len(slices.Compact(slices.Sorted(slices.Values(all))))
	isRepetitive := 2*distinct <= len(all)
	return slices.ContainsFunc(all, isSign) || isRepetitive && !slices.ContainsFunc(all, isOfAWord)
}
