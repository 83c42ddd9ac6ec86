package chart

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/pulgo.git/internal/judge/growth"
)

func seriesOf(sizes []int64, steps ...int64) (series growth.Series) {
	for i := range steps {
		series = append(series, growth.Point{Size: sizes[i], Steps: steps[i]})
	}
	return series
}

func TestAxesAreLogarithmicWhereThatHelps(t *testing.T) {
	for _, test := range []struct {
		sizes, steps []int64
		want         string
	}{
		{[]int64{10, 100, 1000}, []int64{100, 10_000, 1_000_000}, "30,1000 500,501 970,0 log log [100 1,000 1만 10만 100만]"},
		{[]int64{10, 15, 20}, []int64{1000, 10_000, 100_000}, "30,1000 500,500 970,0 plain log [1,000 1만 10만]"},
		{[]int64{10, 30, 90}, []int64{10, 30, 90}, "30,1000 500,523 970,46 log log [10 100]"},
		{[]int64{10, 100, 1000}, []int64{10, 20, 30}, "30,667 500,334 970,0 log plain [0 10 20 30]"},
	} {
		series := seriesOf(test.sizes, test.steps...)
		c := New(test.sizes, []growth.Series{series})
		var labels []string
		for _, tick := range c.Y.Ticks {
			labels = append(labels, tick.Label)
		}
		kinds := map[bool]string{true: "log", false: "plain"}
		got := fmt.Sprint(c.Measured(series), " ", kinds[c.X.Logarithmic], " ", kinds[c.Y.Logarithmic], " ", labels)
		if got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestDotsLieInsideAndAClaimStartsAtTheFirst(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var sizes, steps []int64
		for size := int64(0); len(sizes) < 2+rng.IntN(5); {
			size += 1 + rng.Int64N(1<<rng.IntN(60))
			sizes = append(sizes, size)
			steps = append(steps, 1+rng.Int64N(1<<rng.IntN(30)))
		}
		series := seriesOf(sizes, steps...)
		c := New(sizes, []growth.Series{series})
		dots := c.Measured(series)
		if slices.ContainsFunc(dots, func(d Dot) bool { return min(d.X, d.Y) < 0 || max(d.X, d.Y) > side }) {
			t.Fatalf("%v is drawn at %v", series, dots)
		}
		class, _ := growth.Parse([]string{"1", "n^2", "2^n", "n!"}[rng.IntN(4)])
		curve := c.Claimed(class, series[0])
		neverFalls := slices.IsSortedFunc(curve, func(a, b Dot) int { return int(b.Y - a.Y) })
		if gap := curve[0].Y - dots[0].Y; curve[0].X != dots[0].X || max(gap, -gap) > 1 || !neverFalls {
			t.Fatalf("the claim %s on %v is drawn at %v", class, series, curve)
		}
	}
}
