package growth

import "math/bits"

// A Log is a logarithm to base 2, as a whole number of small parts. Processors
// round floating-point numbers differently, and a verdict on a claim must not depend on that.
type Log int64

const fractionBits = 24

// Doubling is the Log of 2.
const Doubling Log = 1 << fractionBits

// LogOf returns the logarithm of a number. It takes one below 1 for 1.
func LogOf(number int64) Log {
	n := uint64(max(1, number))
	whole := bits.Len64(n) - 1
	log := Log(whole) * Doubling
	// What is left lies between 1 and 2. Squaring it doubles its logarithm, which brings up the next bit.
	const one = 1 << 62
	rest := n << (62 - whole)
	for bit := Doubling / 2; bit > 0; bit /= 2 {
		high, low := bits.Mul64(rest, rest)
		rest = high<<2 | low>>62
		if rest >= 2*one {
			rest /= 2
			log += bit
		}
	}
	return log
}

// Number undoes [LogOf]: it returns the least number whose logarithm is at least l, and at most 2^62.
func (l Log) Number() int64 {
	low, high := int64(1), int64(1)<<62
	for low < high {
		middle := low + (high-low)/2
		if LogOf(middle) < l {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// log returns the logarithm of a logarithm, as in log log n. It is never below 0.
func (l Log) log() Log { return max(0, LogOf(int64(l))-LogOf(int64(Doubling))) }

// times multiplies by a power, which is given in thousandths.
func (l Log) times(p power) Log { return l * Log(p) / Log(whole) }
