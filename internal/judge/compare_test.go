package judge

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/problem"
)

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
		if got := compare(c.output, c.answer, c.rule, c.tolerance); got != c.want {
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
		if got := compareResult(c.output, c.answer, c.tolerance); got != c.want {
			t.Errorf("compareResult(%s, %s, %g) = %s, want %s", c.output, c.answer, c.tolerance, got, c.want)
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
		for output, want := range map[string]problem.Verdict{padded: problem.AC, " " + padded: problem.PE, padded[:at] + "!" + padded[at:]: problem.WA} {
			if got := compare(output, answer, problem.Lines, 0); got != want {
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
		verdict := compare(output, answer, problem.Lines, 0)
		if back := compare(answer, output, problem.Lines, 0); back != verdict {
			t.Errorf("%s one way and %s the other", verdict, back)
		}
		if byTokens := compare(output, answer, problem.Tokens, 0); (byTokens == problem.WA) != (verdict == problem.WA) {
			t.Errorf("%s by lines but %s by tokens", verdict, byTokens)
		}
		if shown := difference(output, answer, verdict, 0); verdict != problem.AC && !strings.Contains(shown, "^\n") {
			t.Errorf("no mark in\n%s", shown)
		}
	})
}

func TestDifference(t *testing.T) {
	got := difference("1\n2\n3\n답\u00a04\t\x1b\n", "1\n2\n3\n답 4\n", problem.WA, 0)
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
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
