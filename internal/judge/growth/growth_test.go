package growth

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func classOf(t *testing.T, text string) Class {
	t.Helper()
	class, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return class
}

func TestSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"1":           {"1", "O(1)", "n^0"},
		"n":           {"N", "O( n )", "sqrt n sqrt n"},
		"n log n":     {"nlogn", "O(N log N)", "n*log(n)", "n · lg n", `$O(n \log n)$`, "log n * n", "n log2 n"},
		"n² log n":    {"n^2 log n", "n²logn", "n**2 log n", "n n log n", "n^{2} log n", "n ^ 2 log n"},
		"log² n":      {"log^2 n", "(log n)^2", "log(n)^2", "log n log n", "log²n"},
		"n√n":         {"n sqrt n", "n^1.5", "n*sqrt(n)", `n \sqrt{n}`, "n n^(1/2)"},
		"n log log n": {"nloglogn", "n log(log n)", "n log(log(n))"},
		"n² 2ⁿ":       {"n^2 2^n", "2^n * n^2", "O(N² · 2^N)"},
		"2^(n/2)":     {"2^(n / 2)"},
		"1.618ⁿ":      {"1.618^n"},
		"n^2.81":      {"n^2.810"},
		"n n!":        {"n*n!", "n! n"},
	} {
		for _, text := range append(spellings, want) {
			class := classOf(t, text)
			if class.Typeset() != want || classOf(t, class.String()) != class {
				t.Errorf("%q is read as %s, typeset %s; want %s", text, class, class.Typeset(), want)
			}
		}
	}
}

func TestWhatIsNoClass(t *testing.T) {
	for text, want := range map[string]string{
		"": "no class", "O()": "no class", "n + m": "sum", "n m": "`m`", "n^": "`^`", "n^n": "`^n`", "log": "`log`",
		"2n": "`2n`", "1^n": "does not grow", "2^n 3^n": "more than one", "n! 2^n": "more than one", "n^-1": "`^-1`",
		"n^100": "`0`", "n^101": "`1`", "log n^2": "`^2`", "빠름": "`빠름`", "n / 2": "`/ 2`", "n^1.2341": "`1`",
	} {
		if class, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %s and the error %v; want one with %s", text, class, err, want)
		}
	}
}

func TestLogsAgreeWithFloatingPoint(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		n := 1 + rng.Int64N(math.MaxInt64>>rng.IntN(63))
		if got := float64(LogOf(n)) / float64(Doubling); math.Abs(got-math.Log2(float64(n))) > 1e-6 {
			t.Fatalf("LogOf(%d) is %v", n, got)
		}
		if n < 1e6 && LogOf(n).Number() != n {
			t.Fatalf("%d comes back as %d", n, LogOf(n).Number())
		}
	}
}

func seriesOf(steps func(n float64) float64, sizes ...int64) (s Series) {
	for _, size := range sizes {
		s = append(s, Point{size, int64(steps(float64(size)))})
	}
	return s
}

// Each series is a class times a constant, plus a lesser term and a few percent of noise.
func TestTrueClaimsHoldAndThoseTooLowByNDoNot(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	ladders := [][]int64{{250, 500, 1000}, {100, 1000, 10000}, {1000, 2000, 3000, 4000}, {50, 100, 200, 400, 800}, {300, 900}}
	for range 2000 {
		class := Class{n: whole + half*power(rng.IntN(5)), log: whole * power(rng.IntN(2))}
		factor, lesser := 1+20*rng.Float64(), 10*rng.Float64()-2
		s := seriesOf(func(n float64) float64 {
			main := math.Pow(n, float64(class.n)/1000) * math.Pow(math.Log2(n), float64(class.log)/1000)
			return factor * main * (1 + lesser/n) * (0.97 + 0.06*rng.Float64())
		}, ladders[rng.IntN(len(ladders))]...)
		loose, low := class, class
		loose.n += whole
		low.n -= whole
		areFarApart := s.Last().Size >= 2*s[len(s)-2].Size // else noise can pass for a logarithm
		if s.Outgrows(class) || areFarApart && s.Doubts(class) || s.Outgrows(loose) || !s.Outgrows(low) {
			t.Fatalf("%v is %s: outgrows that %t, %s %t", s, class, s.Outgrows(class), low, s.Outgrows(low))
		}
	}
}

func TestHardSeries(t *testing.T) {
	fourOf := func(n float64) float64 { return 30 * n * (n - 1) * (n - 2) * (n - 3) / 24 }
	afterATable := func(n float64) float64 { return 1e6 + n*n }
	for _, test := range []struct {
		name            string
		series          Series
		holds, outgrown string
	}{
		{"choosing four of a few", seriesOf(fourOf, 6, 8, 10, 12), "n^4", "n^3"},
		{"windows on a board", Series{{8, 79}, {16, 5927}, {32, 45_700}}, "n^2", ""},
		{"windows on larger boards", Series{{8, 79}, {16, 5927}, {32, 45_700}, {64, 237_000}}, "n^2", "n"},
		{"a fixed cost", seriesOf(afterATable, 250, 500, 1000, 2000, 4000), "n^2", "n"},
		{"a search that is lucky at first", Series{{250, 6}, {500, 12}, {1000, 45}}, "log n", ""},
		{"one jump", Series{{250, 2500}, {500, 5000}, {1000, 10000}, {2000, 50000}}, "n", ""},
		{"a lucky size", Series{{250, 2500}, {500, 5000}, {1000, 900}, {2000, 20000}}, "n", ""},
		{"huge sizes", Series{{1e6, 1e3}, {1e12, 1e6}, {1e18, 1e9}}, "2^n", "1"},
	} {
		if test.series.Outgrows(classOf(t, test.holds)) {
			t.Errorf("%s: the claim %s is refused", test.name, test.holds)
		}
		if test.outgrown != "" && !test.series.Outgrows(classOf(t, test.outgrown)) {
			t.Errorf("%s: the claim %s is not caught", test.name, test.outgrown)
		}
	}
	if tiny := (Series{{5, 12}, {10, 22}, {20, 42}}); tiny.Outgrows(Class{}) || !tiny.Doubts(Class{}) {
		t.Error("a few steps that grow like n must raise a doubt of the claim 1, and no more")
	}
}

func TestAClaimJustBelowTheClosestClassIsDoubted(t *testing.T) {
	sizes := []int64{250, 500, 1000, 2000}
	sorting := seriesOf(func(n float64) float64 { return 5*n*math.Log2(n) + 3*n }, sizes...)
	if linear := classOf(t, "n"); sorting.Outgrows(linear) || !sorting.Doubts(linear) {
		t.Error("sorting must raise a doubt of the claim n, and no more")
	}
	afterATable := seriesOf(func(n float64) float64 { return 1e6 + n*math.Sqrt(n) }, sizes...)
	if !afterATable.Doubts(classOf(t, "n")) {
		t.Error("a fixed cost must not hide n sqrt n")
	}
	between := seriesOf(func(n float64) float64 { return math.Pow(n, 1.9) }, sizes...)
	if between.Doubts(classOf(t, "n^1.9")) {
		t.Errorf("a true claim is doubted, as the usual class %s is above it", between.Closest())
	}
	knapsack := Series{{4, 8628}, {8, 14_449}, {16, 26_510}, {32, 51_945}, {64, 108_231}, {100, 180_107}}
	if knapsack.Doubts(classOf(t, "n")) {
		t.Errorf("a table that fills up is taken for %s", knapsack.Closest())
	}
	if windows := (Series{{8, 79}, {16, 5927}, {32, 45_700}, {64, 237_000}}); windows.Doubts(classOf(t, "n^2")) {
		t.Error("(n-7)² is doubted to be n²")
	}
}

func TestEachUsualClassIsClosestToItself(t *testing.T) {
	for _, class := range usual {
		sizes := []int64{16, 32, 64, 128}
		if class.isExponential() {
			sizes = []int64{6, 8, 10, 12}
		}
		for _, fixedCost := range []int64{0, 1e6} {
			var s Series
			for _, size := range sizes {
				s = append(s, Point{size, fixedCost + (LogOf(10_000) + class.Rise(sizes[0], size)).Number()})
			}
			if got := s.Closest(); got != class {
				t.Errorf("%v is closest to %s, want %s", s, got, class)
			}
		}
	}
}

func TestOnlyWhatBendsIsExponential(t *testing.T) {
	sixOf := func(n float64) float64 { return n * (n - 1) * (n - 2) * (n - 3) * (n - 4) * (n - 5) }
	for want, series := range map[string]Series{
		"n log n": {{1, 5}, {10, 14}, {100, 122}, {1000, 1457}, {10_000, 22_110}},
		"n^8":     seriesOf(func(n float64) float64 { return math.Pow(n, 8) }, 4, 5, 6, 8),
		"n^6":     seriesOf(sixOf, 25, 50, 100),
		"2^n":     seriesOf(func(n float64) float64 { return math.Pow(1.62, n) }, 20, 25, 30),
	} {
		if got := series.Closest(); got != classOf(t, want) {
			t.Errorf("%v is closest to %s, want %s", series, got, want)
		}
	}
}

func TestPredict(t *testing.T) {
	squares := seriesOf(func(n float64) float64 { return n * n }, 100, 200)
	doublings := seriesOf(math.Exp2, 10, 15, 20)
	got := []int64{Series{}.Predict(400), squares[:1].Predict(400), squares.Predict(400), doublings.Predict(1e18)}
	for i, want := range []int64{0, 40_000, 160_000, 1 << 62} {
		if got[i] != want {
			t.Errorf("prediction %d is %d, want %d", i, got[i], want)
		}
	}
}
