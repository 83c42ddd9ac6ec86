package judge

import (
	"encoding/json"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/problem"
)

// space is the white space that judges know. A no-break space is a character like any other.
const space = " \t\r\n\v\f"

// compare holds a program's output against the answer, and returns AC, PE or WA.
func compare(output, answer string, rule problem.Comparison, tolerance float64) problem.Verdict {
	if tolerance == 0 && slices.Equal(lines(output), lines(answer)) {
		return problem.AC
	}
	switch {
	case !sameTokens(output, answer, tolerance):
		return problem.WA
	case rule == problem.Lines && tolerance == 0:
		return problem.PE
	}
	return problem.AC
}

// lines returns a text's lines without the white space at their ends, and without blank lines at its end.
func lines(text string) []string {
	all := strings.Split(strings.TrimRight(text, space), "\n")
	for i, line := range all {
		all[i] = strings.TrimRight(line, space)
	}
	return all
}

func sameTokens(output, answer string, tolerance float64) bool {
	got, want := firstDifferentTokens(output, answer, tolerance)
	return got < 0 && want < 0
}

// firstDifferentTokens returns where in each text the first tokens that differ start, or -1, -1.
func firstDifferentTokens(output, answer string, tolerance float64) (got, want int) {
	next := func(text string, from int) (start, end int) {
		start = len(text) - len(strings.TrimLeft(text[from:], space))
		if n := strings.IndexAny(text[start:], space); n >= 0 {
			return start, start + n
		}
		return start, len(text)
	}
	for i, j := 0, 0; ; {
		got, i = next(output, i)
		want, j = next(answer, j)
		if got == i && want == j {
			return -1, -1
		}
		if !sameToken(output[got:i], answer[want:j], tolerance) {
			return got, want
		}
	}
}

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

func sameToken(got, want string, tolerance float64) bool {
	if got == want || tolerance == 0 {
		return got == want && (tolerance == 0 || !strings.EqualFold(strings.TrimLeft(got, "+-"), "nan"))
	}
	if !decimal.MatchString(got) || !decimal.MatchString(want) {
		return false
	}
	x, _ := strconv.ParseFloat(got, 64) // out of range, it is infinite, and is near nothing
	y, _ := strconv.ParseFloat(want, 64)
	// A difference of exactly the tolerance passes, though binary fractions make it a hair larger.
	return !math.IsInf(y, 0) && math.Abs(x-y) <= tolerance*max(1, math.Abs(y))*(1+1e-9)
}

// compareResult holds the value that a function returned against the answer, both as JSON.
func compareResult(output, answer string, tolerance float64) problem.Verdict {
	got, err := problem.ParseJSON(output)
	want, _ := problem.ParseJSON(answer)
	if err == nil && sameValue(got, want, tolerance) {
		return problem.AC
	}
	return problem.WA
}

func sameValue(got, want any, tolerance float64) bool {
	switch got := got.(type) {
	case []any:
		want, ok := want.([]any)
		return ok && slices.EqualFunc(got, want, func(a, b any) bool { return sameValue(a, b, tolerance) })
	case json.Number:
		if text, ok := want.(string); ok { // a byte or a rune, which the table gives as "a"
			return len([]rune(text)) == 1 && got.String() == strconv.Itoa(int([]rune(text)[0]))
		}
		want, _ := want.(json.Number)
		// 2.0 is 2, and all 64 bits of an integer count.
		x, _, errGot := big.ParseFloat(got.String(), 10, 128, big.ToNearestEven)
		y, _, errWant := big.ParseFloat(want.String(), 10, 128, big.ToNearestEven)
		return errGot == nil && errWant == nil && x.Cmp(y) == 0 || sameToken(got.String(), want.String(), tolerance)
	case string, bool:
		return got == want
	}
	return false
}
