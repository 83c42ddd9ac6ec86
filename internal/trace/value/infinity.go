package value

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace/wire"
)

// extremes are the numbers beyond which there are none, as a recorder spells them.
var extremes = []string{
	"9223372036854775807", "-9223372036854775808", "18446744073709551615",
	"+Inf", "-Inf", "1.7976931348623157e+308", "-1.7976931348623157e+308",
}

// roundNumbers are those that solutions write for "no way yet". Their negatives count too.
var roundNumbers = []uint64{
	1e9, 2e9, 1e18, 987654321, 0x3f3f3f3f, 0x3f3f3f3f3f3f3f3f,
	1 << 30, 1 << 60, 1 << 61, 1 << 62,
	math.MaxInt32, math.MaxInt32 / 2, math.MaxUint32,
	math.MaxInt64, math.MaxInt64 / 2, math.MaxInt64 / 4,
}

// IsInfinite reports whether the value is a number that stands for an infinity.
func (v *Value) IsInfinite() bool {
	return v.IsFiller || v.Type.IsNumber() && slices.Contains(extremes, v.Text)
}

// IsRound reports whether the value is a number that would stand for an infinity, if it filled a collection.
func (v *Value) IsRound() bool {
	const shortest = len("1e+09")
	if !v.Type.IsNumber() || len(v.Text) < shortest {
		return false
	}
	digits := strings.TrimPrefix(v.Text, "-")
	if v.Type.Is(wire.Float) {
		x, _ := strconv.ParseFloat(digits, 64) // the recorder spelled it
		return float32(x) == math.MaxFloat32 || slices.ContainsFunc(roundNumbers, func(n uint64) bool { return float64(n) == x })
	}
	size, _ := strconv.ParseUint(digits, 10, 64)
	return v.Text == strconv.Itoa(math.MinInt32) || slices.Contains(roundNumbers, size)
}
