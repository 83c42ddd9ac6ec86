// Package growth says how a solution's steps grow with the size of its input: which
// class they are closest to, whether they outgrow a claim, and what to expect of the next size.
//
// It uses whole numbers only, so the same counts give the same answers on every machine.
package growth

import (
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/files/plain"
)

// A Class is an order of growth in n, such as n² log n. The zero Class is a constant.
type Class struct {
	n, log, logLog power // the powers of n, log n and log log n
	base, rate     power // of base^(rate·n); both are 0 if there is no such factor
	factorial      bool
}

// A power is a number in thousandths.
type power int64

const (
	whole power = 1000
	half  power = whole / 2
)

// Rise returns by what factor the class grows from one size to a larger one.
func (c Class) Rise(from, to int64) Log {
	logFrom, logTo := LogOf(from), LogOf(to)
	rise := (logTo - logFrom).times(c.n)
	rise += (logTo.log() - logFrom.log()).times(c.log)
	rise += (logTo.log().log() - logFrom.log().log()).times(c.logLog)

	// After so many factors, an exponential is far beyond any count.
	const mostFactors = 100_000
	factors := min(to-from, mostFactors)
	if c.base > 0 {
		eachFactor := LogOf(int64(c.base)) - LogOf(int64(whole))
		rise += (eachFactor * Log(factors)).times(c.rate)
	}
	if c.factorial {
		const mostFactorialFactors = 100 // each of them is at least 2
		for i := range min(factors, mostFactorialFactors) {
			rise += LogOf(from + i + 1)
		}
		rise += Doubling * Log(max(0, factors-mostFactorialFactors))
	}
	return rise
}

// String returns the class as a marker spells it: "n^2 log n".
func (c Class) String() string {
	var factors []string
	if c.n%whole == half {
		factors = append(factors, raised("n", c.n-half, ""), "sqrt n")
	} else {
		factors = append(factors, raised("n", c.n, ""))
	}
	factors = append(factors, raised("log", c.log, " n"))
	for range c.logLog / whole {
		factors = append(factors, "log log n")
	}
	switch c.rate {
	case whole:
		factors = append(factors, c.base.String()+"^n")
	case half:
		factors = append(factors, c.base.String()+"^(n/2)")
	}
	if c.factorial {
		factors = append(factors, "n!")
	}
	if c == (Class{}) {
		return "1"
	}
	return plain.OneLine(strings.Join(factors, " "))
}

// raised spells a factor with its power: "log", 2 and " n" give "log^2 n".
func raised(before string, p power, after string) string {
	switch p {
	case 0:
		return ""
	case whole:
		return before + after
	}
	return before + "^" + p.String() + after
}

func (p power) String() string {
	thousandths := strconv.Itoa(int(whole + p%whole))[1:]
	return strings.TrimSuffix(strconv.Itoa(int(p/whole))+"."+strings.TrimRight(thousandths, "0"), ".")
}

// Typeset returns the class as a page shows it: "n² log n".
func (c Class) Typeset() string {
	factors := strings.Fields(strings.ReplaceAll(c.String(), "sqrt n", "√n"))
	for i, factor := range factors {
		base, exponent, _ := strings.Cut(factor, "^")
		if raised, canRaise := superscripts[exponent]; canRaise {
			factors[i] = base + raised
		}
	}
	return strings.ReplaceAll(strings.Join(factors, " "), " √", "√")
}

var superscripts = map[string]string{"2": "²", "3": "³", "4": "⁴", "5": "⁵", "6": "⁶", "7": "⁷", "8": "⁸", "9": "⁹", "n": "ⁿ"}
