package growth

import (
	"cmp"
	"slices"
)

// A Point is how many steps a solution took on an input of some size.
type Point struct{ Size, Steps int64 }

// A Series is a solution's points, by rising size.
type Series []Point

// Last returns the point of the largest size. The series must have one.
func (s Series) Last() Point { return s[len(s)-1] }

// usual are the classes that a series is held against, from the slowest to grow.
var usual = []Class{
	{},
	{log: whole},
	{n: half},
	{n: whole},
	{n: whole, log: whole},
	{n: whole + half},
	{n: 2 * whole},
	{n: 2 * whole, log: whole},
	{n: 3 * whole},
	{n: 4 * whole},
	{base: 2 * whole, rate: whole},
	{n: whole, base: 2 * whole, rate: whole},
	{n: 2 * whole, base: 2 * whole, rate: whole},
	{base: 3 * whole, rate: whole},
	{base: 4 * whole, rate: whole},
	{factorial: true},
	{n: whole, factorial: true},
}

// highPowers take the place of the exponentials among those, for a series that does not bend as an exponential does.
var highPowers = []Class{{n: 5 * whole}, {n: 6 * whole}, {n: 7 * whole}, {n: 8 * whole}}

// FewestPoints are needed to say anything of growth.
const FewestPoints = 2

// Closest returns the usual class that grows most like the series does over its last
// three points, where lesser terms matter least. The series must have [FewestPoints].
func (s Series) Closest() Class {
	candidates := usual
	if s.isStraight() {
		candidates = append(slices.DeleteFunc(slices.Clone(usual), Class.isExponential), highPowers...)
	}
	return slices.MinFunc(candidates, func(a, b Class) int { return cmp.Compare(s.distanceTo(a), s.distanceTo(b)) })
}

func (s Series) distanceTo(c Class) Log {
	lead := s.leadOver(c, 3)
	return max(lead, -lead)
}

// leadOver returns by how much the series rises faster than a class over so many of its last points.
func (s Series) leadOver(c Class, points int) Log {
	list := s.against(c)
	if s.showsFixedCost() {
		list = s.addedAgainst(c)
	}
	from, to := list[max(0, len(list)-points)], list[len(list)-1]
	return LogOf(to.steps) - LogOf(from.steps) - (to.allowed - from.allowed)
}

// powerAt returns the power of n by which the steps grow from the point before up to point i.
func (s Series) powerAt(i int) power {
	return powerOf(LogOf(s[i].Steps)-LogOf(s[i-1].Steps), s[i-1].Size, s[i].Size)
}

// powerOf returns the power of n that rises so much between two sizes.
func powerOf(rise Log, from, to int64) power {
	return power(rise * Log(whole) / max(1, LogOf(to)-LogOf(from)))
}

// isStraight reports whether the last three points keep to about one power of n. An exponential's power rises with the size.
func (s Series) isStraight() bool {
	last := len(s) - 1
	if last < 2 {
		return false
	}
	powerRise := LogOf(int64(s.powerAt(last))) - LogOf(int64(s.powerAt(last-1)))
	exponentialsRise := (LogOf(s[last].Size) - LogOf(s[last-2].Size)) / 2
	return powerRise < exponentialsRise/2
}

// Predict returns how many steps to expect at a larger size. From two points, which can't show a bend, it assumes
// that steps keep to their power of n; from one, that they grow like n; from none, it expects none.
func (s Series) Predict(size int64) int64 {
	if len(s) == 0 {
		return 0
	}
	class := Class{n: whole}
	if len(s) == FewestPoints {
		class = Class{n: s.powerAt(1)}
	} else if len(s) > FewestPoints {
		class = s.Closest()
	}
	last := s.Last()
	return (LogOf(last.Steps) + class.Rise(last.Size, size)).Number()
}

// leeway is by how much a series may grow faster than its claim: by n^0.4. That is less than
// half a factor of n, and more than a logarithm, or a lesser term such as the -n of n² - n.
var leeway = Class{n: 400}

// noise is a number of steps that proves nothing, as when a search is lucky at one size.
const noise = 50

// Outgrows reports whether the series clearly grows faster than a claim allows: it does so between
// its last two points, and that is no jump but a trend, in the steps or in what each size adds to the first.
func (s Series) Outgrows(claim Class) bool {
	if len(s) < FewestPoints {
		return false
	}
	plain := s.against(claim)
	last := len(plain) - 1
	if !plain[last].outgrows(plain[last-1], claim) || isSettling(plain) {
		return false
	}
	return isTrend(plain, claim) || s.showsFixedCost() && isTrend(s.addedAgainst(claim), claim)
}

// Doubts reports whether the series' closest class is above a claim: by most of a factor of n, or by less
// while it fits far better. If the series does not outgrow the claim all the same, its sizes can't tell.
func (s Series) Doubts(claim Class) bool {
	if len(s) < FewestPoints {
		return false
	}
	closest, from, to := s.Closest(), s[0].Size, s.Last().Size
	gap := closest.Rise(from, to) - claim.Rise(from, to)
	if isFarAbove := gap > (Class{n: 750}).Rise(from, to); isFarAbove {
		return true
	}
	fitsFarBetter := 2*s.distanceTo(closest) < s.distanceTo(claim)
	return gap > 0 && fitsFarBetter && s.keepsLeadOver(claim)
}

// keepsLeadOver reports whether the series still rises faster than the claim
// between its last two points, by a margin that is not fading.
func (s Series) keepsLeadOver(claim Class) bool {
	last, before := s.Last(), s[len(s)-2]
	isHiddenByFixedCost := LogOf(last.Steps)-LogOf(before.Steps) <= claim.Rise(before.Size, last.Size)
	return s.leadOver(claim, 2) > 0 && (isHiddenByFixedCost || !isSettling(s.against(claim)))
}

// against holds each point against a class.
func (s Series) against(c Class) (list []comparedPoint) {
	var allowed Log
	for i, p := range s {
		allowed += c.Rise(s[max(0, i-1)].Size, p.Size)
		list = append(list, comparedPoint{p.Size, p.Steps, allowed})
	}
	return list
}

// addedAgainst holds what each later point adds to the first against what a class adds. That takes
// off a fixed cost, such as a table that is filled for any input, which would hide the growth.
func (s Series) addedAgainst(c Class) []comparedPoint {
	list := s.against(c)[1:]
	for i, e := range list {
		list[i] = comparedPoint{e.size, e.steps - s[0].Steps, minusOne(e.allowed)}
	}
	return list
}

// showsFixedCost reports whether the series is long and even enough for a fixed cost to be told
// from the rest. Differences are noisier than the steps themselves.
func (s Series) showsFixedCost() bool {
	const fewestPoints = 4
	for i := 1; i < len(s); i++ {
		if s[i].Steps-s[i-1].Steps <= noise {
			return false
		}
	}
	return len(s) >= fewestPoints
}

// A comparedPoint is a point, and what a claim allows at its size, up to a constant factor.
type comparedPoint struct {
	size, steps int64
	allowed     Log
}

func (e comparedPoint) outgrows(earlier comparedPoint, claim Class) bool {
	measured := LogOf(e.steps) - LogOf(earlier.steps+noise)
	return measured > e.allowed-earlier.allowed+leeway.Rise(earlier.size, e.size)+claim.smallSizeAllowance(earlier.size, e.size)
}

// smallSizeAllowance is the extra growth that a claim of n^d is allowed. Loops over all pairs or triples
// take about (n - (d-1)/2)^d steps, which rises faster than n^d while n is small.
func (c Class) smallSizeAllowance(from, to int64) Log {
	const large = 1 << 20
	if to > large {
		return 0
	}
	twiceTheShift := max(0, int64(c.n/whole)-1)
	shifted := LogOf(2*to-twiceTheShift) - LogOf(2*from-twiceTheShift)
	return (shifted - (LogOf(to) - LogOf(from))).times(c.n)
}

// isSettling reports whether the excess over a claim shrinks so fast that none would be left at large sizes. The
// windows of 8×8 on a board are such: (n-7)² grows far faster than n² at first, and each doubling of n halves that.
func isSettling(list []comparedPoint) bool {
	last := len(list) - 1
	isNearlyDoubled := func(i int) bool { return list[i].size-list[i-1].size >= list[i-1].size/2 }
	if last < 2 || !isNearlyDoubled(last) || !isNearlyDoubled(last-1) {
		return false
	}
	excessAt := func(i int) power {
		from, to := list[i-1], list[i]
		return powerOf(LogOf(to.steps)-LogOf(from.steps)-(to.allowed-from.allowed), from.size, to.size)
	}
	atLargeSizes := 2*excessAt(last) - excessAt(last-1)
	return atLargeSizes <= 0
}

// isTrend reports whether each of the last two outgrows all that come before it.
func isTrend(list []comparedPoint, claim Class) bool {
	for i := len(list) - 2; i < len(list); i++ {
		for _, earlier := range list[:i] {
			if !list[i].outgrows(earlier, claim) {
				return false
			}
		}
	}
	return true
}

// minusOne returns the logarithm of a number less 1, given that of the number.
func minusOne(l Log) Log {
	const scale = 20 * Doubling // so that a number near 1 keeps its fraction
	if l > scale {
		return l
	}
	return LogOf((l+scale).Number()-scale.Number()) - scale
}
