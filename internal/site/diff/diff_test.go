package diff

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// spelt shows a diff as a line of text, with brackets around the changed parts.
func spelt(before, after []string) string {
	var lines []string
	for _, line := range Lines(before, after) {
		version := after
		if line.Kind == Removed {
			version = before
		}
		text := version[line.Index]
		for _, r := range slices.Backward(line.Changed) {
			text = text[:r.From] + "«" + text[r.From:r.To] + "»" + text[r.To:]
		}
		lines = append(lines, []string{"", "-", "+"}[line.Kind]+text)
	}
	return strings.Join(lines, "|")
}

func TestChangesWithinLines(t *testing.T) {
	for _, test := range [][3]string{
		{"a|b", "a|b", "a|b"},
		{"sum(range(n))", "sum(range(n + 1))", "-sum(range(n))|+sum(range(n« + 1»))"},
		{"if 합계 < 한도 {", "if 합계 <= 최대 {", "-if 합계 < «한도» {|+if 합계 <«= 최대» {"},
		{"x := 1|return left", "return right", "-x := 1|-return «left»|+return «right»"},
		{"queue = nil", "fmt.Println()", "-queue = nil|+fmt.Println()"},
		{"for {|total, n := lo, 0|}", "total, n := 0, 0|for {|}", "+total, n := «0», 0|for {|-total, n := «lo», 0|}"},
	} {
		if got := spelt(strings.Split(test[0], "|"), strings.Split(test[1], "|")); got != test[2] {
			t.Errorf("got  %s\nwant %s", got, test[2])
		}
	}
}

func TestADiffHoldsBothVersions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	version := func() (lines []string) {
		for range rng.IntN(1 << rng.IntN(9)) {
			lines = append(lines, []string{"", "}", "a[i] = 가", "a[j] = 가", "\tn++", "n--"}[rng.IntN(6)])
		}
		return lines
	}
	for range 200 {
		before, after := version(), version()
		var gotBefore, gotAfter []string
		for _, line := range Lines(before, after) {
			switch line.Kind {
			case Removed:
				gotBefore = append(gotBefore, before[line.Index])
			case Added:
				gotAfter = append(gotAfter, after[line.Index])
			case Kept:
				gotBefore = append(gotBefore, after[line.Index])
				gotAfter = append(gotAfter, after[line.Index])
			}
		}
		if !slices.Equal(gotBefore, before) || !slices.Equal(gotAfter, after) {
			t.Fatalf("%q to %q gives %s", before, after, spelt(before, after))
		}
	}
}
