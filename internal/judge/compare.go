package judge

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"regexp"
	"strconv"
	"unicode/utf8"

	"example.com/pulgo.git/internal/problem"
)

// A Difference is the first place at which an output is not the answer, as an offset in each.
type Difference struct{ Output, Answer int }

// compare holds a program's output against the answer, and returns AC, or else
// PE or WA with the place that causes it. It keeps only one word of each in memory.
func compare(output, answer io.Reader, rule problem.Comparison, tolerance float64) (problem.Verdict, *Difference, error) {
	got, wanted := newWords(output), newWords(answer)
	spacingCounts := rule == problem.Lines && tolerance == 0
	var inSpacing *Difference
	for {
		got.next()
		wanted.next()
		err := cmp.Or(got.err, wanted.err)
		switch {
		case err != nil:
			return "", nil, err
		case got.atEnd() && wanted.atEnd() && inSpacing != nil:
			return problem.PE, inSpacing, nil
		case got.atEnd() && wanted.atEnd():
			return problem.AC, nil, nil
		case !sameWord(got, wanted, tolerance):
			return problem.WA, differenceInWords(got, wanted, tolerance), nil
		case spacingCounts && inSpacing == nil:
			inSpacing = differenceInGaps(got, wanted)
		}
	}
}

func sameWord(got, wanted *words, tolerance float64) bool {
	isEqual := bytes.Equal(got.word, wanted.word)
	switch {
	case got.isPiece || wanted.isPiece:
		return isEqual && got.isPiece == wanted.isPiece
	case tolerance == 0:
		return isEqual
	case isEqual:
		return !bytes.EqualFold(bytes.TrimLeft(got.word, "+-"), []byte("nan"))
	}
	return isNear(string(got.word), string(wanted.word), tolerance)
}

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// isNear reports whether two words are decimal numbers within an absolute or relative tolerance.
func isNear(got, wanted string, tolerance float64) bool {
	if !decimal.MatchString(got) || !decimal.MatchString(wanted) {
		return false
	}
	x, _ := strconv.ParseFloat(got, 64) // out of range, it is infinite, and is near nothing
	y, _ := strconv.ParseFloat(wanted, 64)
	// A difference of exactly the tolerance passes, though binary fractions make it a hair larger.
	allowed := tolerance * max(1, math.Abs(y)) * (1 + 1e-9)
	return !math.IsInf(y, 0) && math.Abs(x-y) <= allowed
}

// differenceInWords points at the first character that differs or, for numbers with a tolerance, at the whole word.
func differenceInWords(got, wanted *words, tolerance float64) *Difference {
	if got.isPiece != wanted.isPiece { // a long word goes on in one text, and has ended in the other
		return &Difference{got.wordAt - len(got.gap), wanted.wordAt - len(wanted.gap)}
	}
	same := 0
	if tolerance == 0 {
		same = commonPrefix(got.word, wanted.word)
	}
	return &Difference{got.wordAt + same, wanted.wordAt + same}
}

// differenceInGaps returns nil if two gaps are alike but for white space at the ends of lines.
func differenceInGaps(got, wanted *words) *Difference {
	if bytes.Equal(got.gap, wanted.gap) {
		return nil
	}
	sharedLines := min(bytes.Count(got.gap, newline), bytes.Count(wanted.gap, newline))
	gotRest, gotAt := got.gapAfterLines(sharedLines)
	wantedRest, wantedAt := wanted.gapAfterLines(sharedLines)
	if bytes.Equal(gotRest, wantedRest) {
		return nil
	}
	same := commonPrefix(gotRest, wantedRest)
	return &Difference{gotAt + same, wantedAt + same}
}

// commonPrefix returns the length of the whole characters that two texts begin with.
func commonPrefix(a, b []byte) int {
	length := 0
	for length < len(a) && length < len(b) && a[length] == b[length] {
		length++
	}
	insideCharacter := func(text []byte) bool { return length < len(text) && !utf8.RuneStart(text[length]) }
	for length > 0 && (insideCharacter(a) || insideCharacter(b)) {
		length--
	}
	return length
}
