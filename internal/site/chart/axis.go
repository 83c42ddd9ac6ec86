package chart

import (
	"math/big"
	"unicode/utf8"

	"example.com/pulgo.git/internal/judge/growth"
	"example.com/pulgo.git/internal/wording"
)

// An Axis places values from low to high.
type Axis struct {
	Logarithmic bool
	Ticks       []Tick

	low, high     int64
	lowAt, highAt Place
}

// A Tick is a value that is written on an axis.
type Tick struct {
	At    Place
	Label string
}

// sizeAxis is logarithmic if the sizes grow by a factor rather than by a difference.
func sizeAxis(sizes []int64) Axis {
	const margin = 30 // for the outermost dots and labels
	last := len(sizes) - 1
	firstGap, lastGap := sizes[1]-sizes[0], sizes[last]-sizes[last-1]
	a := Axis{Logarithmic: lastGap/2 >= firstGap, low: sizes[0], high: sizes[last], lowAt: margin, highAt: side - margin}

	const halfCharacter = 14 // of a label, on a phone
	free := 2 * side         // where the labels to the right begin
	for i := last; i >= 0; i-- {
		tick := a.tick(sizes[i])
		reach := Place(1+utf8.RuneCountInString(tick.Label)) * halfCharacter
		if tick.At+reach <= free {
			a.Ticks = append(a.Ticks, tick)
			free = tick.At - reach
		}
	}
	return a
}

// stepAxis is logarithmic if the most steps are over 20 times the fewest. Over logarithmic sizes
// 3 times is enough, or a linear solution would look like a steep curve.
func stepAxis(fewest, most int64, sizes Axis) Axis {
	widestPlainRatio := int64(20)
	if sizes.Logarithmic {
		widestPlainRatio = 3
	}
	a := Axis{Logarithmic: most > widestPlainRatio*fewest, lowAt: side, highAt: 0}
	var values []int64
	if a.Logarithmic {
		values = powersOfTen(fewest, most)
	} else {
		values = roundMultiples(most)
	}
	a.low, a.high = values[0], values[len(values)-1]
	for _, value := range values {
		a.Ticks = append(a.Ticks, a.tick(value))
	}
	return a
}

// powersOfTen returns those from the last that is at most low to the first that is at least high.
func powersOfTen(low, high int64) []int64 {
	power := int64(1)
	for power*10 <= low {
		power *= 10
	}
	powers := []int64{power}
	for power < high {
		power *= 10
		powers = append(powers, power)
	}
	return powers
}

// roundMultiples returns 0 and up to five multiples of a round number, the last of which is at least high.
func roundMultiples(high int64) []int64 {
	const mostMultiples = 5
	for power := int64(1); ; power *= 10 {
		for _, unit := range []int64{power, 2 * power, 5 * power} {
			if mostMultiples*unit < high {
				continue
			}
			multiples := []int64{0}
			for multiple := unit; multiple < high+unit; multiple += unit {
				multiples = append(multiples, multiple)
			}
			return multiples
		}
	}
}

func (a Axis) tick(value int64) Tick { return Tick{a.place(value), label(value)} }

// label spells a round number as Korean does, which is short: 1,000만.
func label(value int64) string {
	unit := ""
	for _, larger := range []string{"만", "억", "조", "경"} {
		if value == 0 || value%10_000 != 0 {
			break
		}
		value /= 10_000
		unit = larger
	}
	return wording.Grouped(value) + unit
}

// scaled returns a value as the axis measures it.
func (a Axis) scaled(value int64) int64 {
	if a.Logarithmic {
		return int64(growth.LogOf(value))
	}
	return value
}

func (a Axis) length() int64 { return max(1, a.scaled(a.high)-a.scaled(a.low)) }

// place returns where a value lies. One that is far beyond the axis is brought nearer, and is still outside the chart.
func (a Axis) place(value int64) Place {
	const farthest = 100 // lengths of the axis
	distance := a.scaled(value) - a.scaled(a.low)
	if distance/farthest > a.length() {
		distance = farthest * a.length()
	}
	return a.lowAt + Place(share(int64(a.highAt-a.lowAt), distance, a.length()))
}

// valueAt returns the value that lies so many parts along the axis.
func (a Axis) valueAt(part, parts int64) int64 {
	scaled := a.scaled(a.low) + share(a.length(), part, parts)
	if a.Logarithmic {
		return min(a.high, growth.Log(scaled).Number())
	}
	return scaled
}

// share returns total × part / parts, though the product may be too large for an int64.
func share(total, part, parts int64) int64 {
	product := new(big.Int).Mul(big.NewInt(total), big.NewInt(part))
	return product.Quo(product, big.NewInt(parts)).Int64()
}
