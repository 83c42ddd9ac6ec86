package judge

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/problem"
)

func compareTexts(t *testing.T, output, answer string, rule problem.Comparison, within float64) (problem.Verdict, *Difference) {
	t.Helper()
	verdict, at, err := compare(strings.NewReader(output), strings.NewReader(answer), rule, within)
	if err != nil || (at == nil) != (verdict == problem.AC) {
		t.Fatalf("compare(%.40q, %.40q) = %s, %v, %v; want a place unless it is AC", output, answer, verdict, at, err)
	}
	return verdict, at
}

func TestCompare(t *testing.T) {
	const lines, tokens = problem.Lines, problem.Tokens
	for _, c := range []struct {
		output, answer string
		rule           problem.Comparison
		tolerance      float64
		want           problem.Verdict
	}{
		{"1 2 \t\r\n3\n\n \n", "1 2\n3\n", lines, 0, problem.AC},
		{"", "\n", lines, 0, problem.AC},
		{" *\n", "*\n", lines, 0, problem.PE},
		{"\n1\n", "1\n", lines, 0, problem.PE},
		{"1\n\n2\n", "1\n2\n", lines, 0, problem.PE},
		{"1\n2\n", "1 2\n", lines, 0, problem.PE},
		{"1\n2\n", "1 2\n", tokens, 0, problem.AC},
		{"12\n", "1 2\n", tokens, 0, problem.WA},
		{"45.0\n", "45\n", lines, 0, problem.WA},
		{"45.0\n", "45\n", tokens, 0, problem.WA},
		{"1\u00a0\n", "1\n", lines, 0, problem.WA},
		{"1\n", "1\n2\n", lines, 0, problem.WA},
		{"1\n2\n", "1\n", lines, 0, problem.WA},
		{"Yes\n", "YES\n", lines, 0, problem.WA},
		{"x 0.3333334", "x\n0.3333333", lines, 1e-6, problem.AC},
		{"1000000.5", "1e6", lines, 1e-6, problem.AC},
		{"0.101", "0.1", lines, 1e-3, problem.AC},
		{"0.000002", "0", lines, 1e-6, problem.WA},
		{"1", "1 0", lines, 1e-6, problem.WA},
		{"NaN", "1", lines, 1, problem.WA},
		{"NaN", "NaN", lines, 1, problem.WA},
		{"-nan", "-nan", tokens, 1, problem.WA},
		{"+Inf", "1", lines, 1, problem.WA},
		{"1", "1e999", lines, 1, problem.WA},
		{"0x1p0", "1", lines, 1e-6, problem.WA},
	} {
		if got, _ := compareTexts(t, c.output, c.answer, c.rule, c.tolerance); got != c.want {
			t.Errorf("compare(%q, %q, %s, %g) = %s, want %s", c.output, c.answer, c.rule, c.tolerance, got, c.want)
		}
	}
}

func TestCompareResult(t *testing.T) {
	for _, c := range []struct {
		output, answer string
		tolerance      float64
		want           problem.Verdict
	}{
		{"[1, 2]", "[1,2]", 0, problem.AC},
		{"[2, 1]", "[1,2]", 0, problem.WA},
		{"2", "2.0", 0, problem.AC},
		{"9007199254740993", "9007199254740992", 0, problem.WA},
		{`"a b"`, `"a  b"`, 0, problem.WA},
		{`"1"`, "1", 0, problem.WA},
		{"[97]", `["a"]`, 0, problem.AC},
		{"[0.33333]", "[0.3333]", 1e-4, problem.AC},
		{"NaN", "0", 1, problem.WA},
		{"", "[]", 0, problem.WA},
	} {
		if got := compareResult(c.output, c.answer, "[]byte", problem.Settings{Tolerance: c.tolerance}); got != c.want {
			t.Errorf("compareResult(%s, %s, %g) = %s, want %s", c.output, c.answer, c.tolerance, got, c.want)
		}
	}
}

func TestItemsInAnyOrderMeetWithinTheTolerance(t *testing.T) {
	rules := problem.Settings{Compare: problem.Unordered, Tolerance: 1e-3}
	for output, want := range map[string]problem.Verdict{
		"[[0.4999, 2], [0.5001, 1]]": problem.AC,
		"[[0.4999, 2], [0.5001, 2]]": problem.WA,
		"[[0.49, 2], [0.5, 1]]":      problem.WA,
	} {
		if got := compareResult(output, "[[0.5, 1], [0.5, 2]]", "", rules); got != want {
			t.Errorf("%s is %s, want %s", output, got, want)
		}
	}
}

// Whatever a text is, space at its lines' ends changes nothing, space elsewhere is PE, and another character is WA.
func TestCompareProperties(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 2000 {
		var answer, padded string
		for range 1 + random.IntN(4) {
			line := pick("1", "-7", "뱀", "a b", "0.5 x")
			answer, padded = answer+line+"\n", padded+line+pick("", " ", "\t ")+pick("\n", "\r\n")
		}
		padded += pick("", "\n", " \n\n")
		at := random.IntN(len(padded) + 1)
		spoilt := padded[:at] + "!" + padded[at:]
		for output, want := range map[string]problem.Verdict{padded: problem.AC, " " + padded: problem.PE, spoilt: problem.WA} {
			if got, _ := compareTexts(t, output, answer, problem.Lines, 0); got != want {
				t.Fatalf("compare(%q, %q) = %s, want %s", output, answer, got, want)
			}
		}
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("1 2\n", "1  2")
	f.Add("가\xff\n\n", "각\r\n")
	f.Add("", "nan")
	f.Add(strings.Repeat("긴 ", 90)+"a", strings.Repeat("긴 ", 90)+"b")
	f.Fuzz(func(t *testing.T, output, answer string) {
		verdict, at := compareTexts(t, output, answer, problem.Lines, 0)
		if back, _ := compareTexts(t, answer, output, problem.Lines, 0); back != verdict {
			t.Errorf("%s one way and %s the other", verdict, back)
		}
		byTokens, _ := compareTexts(t, output, answer, problem.Tokens, 0)
		if (byTokens == problem.WA) != (verdict == problem.WA) {
			t.Errorf("%s by lines but %s by tokens", verdict, byTokens)
		}
		if want := compareWhole(output, answer, problem.Lines); verdict != want {
			t.Errorf("%s as a stream but %s as a whole", verdict, want)
		}
		run := &Run{Verdict: verdict, Output: output, Case: &problem.Case{Answer: answer}, Difference: at}
		if shown := showDifference(run); verdict != problem.AC && !strings.Contains(shown.Error(), "^\n") {
			t.Errorf("no mark in\n%s", shown)
		}
	})
}

// FuzzUnordered holds that lines which pass one by one also pass in reverse.
func FuzzUnordered(f *testing.F) {
	f.Add("10 a\n9 b \n9  b\n", "10 a\n9 b\n9  b", false)
	f.Add("0.5 1\n-2e1 a\n", "0.5001 1\n-20 a\n", true)
	f.Add("0.5000001 1\n0.4999999 2\n", "0.5 1\n0.5 2\n", true)
	f.Add("\n1\n", "\n1\n", false)
	f.Fuzz(func(t *testing.T, output, answer string, isTolerant bool) {
		tolerance := lo.Ternary(isTolerant, 1e-3, 0)
		linesOf := func(text string) []string { return strings.Split(strings.TrimRightFunc(text, unicode.IsSpace), "\n") }
		passes := func(line, wanted string) bool {
			verdict, _ := compareTexts(t, line, wanted, problem.Lines, tolerance)
			return verdict == problem.AC
		}
		lines := linesOf(output)
		if !slices.EqualFunc(lines, linesOf(answer), passes) {
			t.Skip("they differ")
		}
		slices.Reverse(lines)
		if verdict, _ := compareUnordered(strings.Join(lines, "\n"), answer, tolerance); verdict != problem.AC {
			t.Errorf("%q for %q is %s", lines, answer, verdict)
		}
	})
}

func TestDifference(t *testing.T) {
	run := &Run{Verdict: problem.WA, Output: "1\n2\n3\n답\u00a04\t\x1b\n", Case: &problem.Case{Answer: "1\n2\n3\n답 4\n"}}
	got := showDifference(run)
	want := `expected:
    2 | 2⏎
    3 | 3⏎
    4 | 답·4⏎
      |   ^
actual:
    2 | 2⏎
    3 | 3⏎
    4 | 답<U+00A0>4→<U+001B>⏎
      |   ^
`
	if got.Error() != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// compareWhole states the rules in the plainest way, with both texts in memory.
func compareWhole(output, answer string, rule problem.Comparison) problem.Verdict {
	const spaces = " \t\n\v\f\r"
	tokens := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(spaces, r) })
	}
	lines := func(text string) (trimmed []string) {
		for _, line := range strings.Split(strings.TrimRight(text, spaces), "\n") {
			trimmed = append(trimmed, strings.TrimRight(line, spaces))
		}
		return trimmed
	}
	switch {
	case !slices.Equal(tokens(output), tokens(answer)):
		return problem.WA
	case rule == problem.Lines && !slices.Equal(lines(output), lines(answer)):
		return problem.PE
	}
	return problem.AC
}

func TestComparingAStreamIsComparingTheWhole(t *testing.T) {
	short := []string{"1", "12", "뱀", "\xff", " ", " ", "\t", "\n", "\n", "\r\n", ""}
	piece := strings.Repeat("x", longestPiece)
	long := []string{piece, piece[1:], piece + "x", strings.Repeat("가", longestPiece/2), "x", " ", " ", "\n", ""}
	for _, c := range []struct {
		parts  []string
		rounds int
	}{{short, 2000}, {long, 40}} {
		random := rand.New(rand.NewPCG(3, 4))
		seen := map[problem.Verdict]bool{}
		for round := range c.rounds {
			parts := make([]string, 1+random.IntN(6))
			for i := range parts {
				parts[i] = c.parts[random.IntN(len(c.parts))]
			}
			answer := strings.Join(parts, "")
			parts[random.IntN(len(parts))] = c.parts[random.IntN(len(c.parts))]
			output := strings.Join(parts, "")
			for _, rule := range []problem.Comparison{problem.Lines, problem.Tokens} {
				got, _ := compareTexts(t, output, answer, rule, 0)
				if want := compareWhole(output, answer, rule); got != want {
					t.Fatalf("round %d: compare(%.40q, %.40q, %s) = %s, want %s", round, output, answer, rule, got, want)
				}
				seen[got] = true
			}
		}
		if len(seen) != 3 {
			t.Errorf("the texts gave only %v", seen)
		}
	}
}

func TestThePlaceOfADifference(t *testing.T) {
	piece := strings.Repeat("x", longestPiece)
	for name, c := range map[string]struct {
		output, answer string // with ^ at the place
		tolerance      float64
		want           problem.Verdict
	}{
		"inside a word":             {"1\n12^3\n", "1\n12^4\n", 0, problem.WA},
		"inside a character":        {"답 ^각", "답 ^가", 0, problem.WA},
		"after forgiven spaces":     {"1 \r\n^3", "1\n^2", 0, problem.WA},
		"a word before any spacing": {"1  2 ^4", "1 2 ^3", 0, problem.WA},
		"a short output":            {"1\n^", "1\n^2\n", 0, problem.WA},
		"a whole number":            {"0.5000001 ^0.26", "0.5 ^0.25", 1e-6, problem.WA},
		"the first of two gaps":     {"1 ^ 2  3", "1 ^2 3", 0, problem.PE},
		"an indented line":          {"1 \n^ 2", "1\n^2", 0, problem.PE},
		"an empty line":             {"1\n^\n2", "1\n^2", 0, problem.PE},
		"in a later piece":          {piece + "x^a", piece + "x^b", 0, problem.WA},
		"a gap between pieces":      {piece + "^ x", piece + "^x", 0, problem.WA},
		"a word of just one piece":  {piece + "^\n", piece + "^x\n", 0, problem.WA},
		"a character of two pieces": {piece[1:] + "^각", piece[1:] + "^가", 0, problem.WA},
	} {
		output, answer := strings.Replace(c.output, "^", "", 1), strings.Replace(c.answer, "^", "", 1)
		want := Difference{Output: strings.Index(c.output, "^"), Answer: strings.Index(c.answer, "^")}
		if got, at := compareTexts(t, output, answer, problem.Lines, c.tolerance); got != c.want || *at != want {
			t.Errorf("%s: got %s at %+v, want %s at %+v", name, got, at, c.want, want)
		}
	}
}

func TestATextThatCannotBeReadGetsNoVerdict(t *testing.T) {
	broken := errors.New("broken")
	cutShort := func() io.Reader { return io.MultiReader(strings.NewReader("1\n"), iotest.ErrReader(broken)) }
	for _, pair := range [][2]io.Reader{{cutShort(), strings.NewReader("1\n")}, {strings.NewReader("1\n"), cutShort()}} {
		if got, _, err := compare(pair[0], pair[1], problem.Lines, 0); got != "" || !errors.Is(err, broken) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestLinesAround(t *testing.T) {
	half := strings.Repeat("가", longestLine/2)
	for text, want := range map[string][]Line{ // ^ is at the place
		"^":    {{Number: 1}},
		"a\n^": {{Number: 1, Text: "a\n", Place: -1}, {Number: 2}},
		"a\nb\nc\nd^e\nf\ng\nh\n": {
			{Number: 2, Text: "b\n", Place: -1}, {Number: 3, Text: "c\n", Place: -1},
			{Number: 4, Text: "de\n", Place: 1},
			{Number: 5, Text: "f\n", Place: -1}, {Number: 6, Text: "g\n", Place: -1},
		},
		"a" + half + "^" + half + "b": {{Number: 1, Text: half + half, CutBefore: true, CutAfter: true, Place: len(half)}},
	} {
		before, after, _ := strings.Cut(text, "^")
		if got := LinesAround(before+after, len(before)); !slices.Equal(got, want) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestANumberIsACharacterOnlyWhereTheTypeSaysSo(t *testing.T) {
	if got := compareResult("97", `"a"`, "any", problem.Settings{}); got != problem.WA {
		t.Errorf("got %s", got)
	}
}
