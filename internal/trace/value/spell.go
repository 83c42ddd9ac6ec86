package value

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/pulgo.git/internal/trace/wire"
)

// The limits of a value as text.
const (
	maxText  = 200 // characters
	maxDepth = 3   // levels of lists, maps and structs
)

// infinities are the numbers that solutions write for "no way yet". Their negatives count too.
var infinities = []uint64{
	1e9, 2e9, 1e18, 987654321, 0x3f3f3f3f, 0x3f3f3f3f3f3f3f3f,
	1 << 30, 1 << 60, 1 << 61, 1 << 62,
	math.MaxInt32, math.MaxInt32 / 2, math.MaxUint32,
	math.MaxInt64, math.MaxInt64 / 2, math.MaxInt64 / 4, math.MaxUint64,
}

// IsInfinite reports whether the value is a number that stands for an infinity.
func (v *Value) IsInfinite() bool {
	const shortest = len("+Inf")
	if !v.Type.IsNumber() || len(v.Text) < shortest {
		return false
	}
	digits := strings.TrimPrefix(v.Text, "-")
	if v.Type.Is(wire.Float) {
		x, _ := strconv.ParseFloat(digits, 64) // the recorder spelled it
		return x >= math.MaxFloat32 || slices.ContainsFunc(infinities, func(n uint64) bool { return float64(n) == x })
	}
	size, _ := strconv.ParseUint(digits, 10, 64)
	isLeast := digits != v.Text && (size == -math.MinInt32 || size == -math.MinInt64)
	return isLeast || slices.Contains(infinities, size)
}

// Name spells a value that stands for something, as a map's key does. It is never taken for an infinity.
func (v *Value) Name() string {
	if v.Exists() && v.Type.IsNumber() {
		return v.Text
	}
	return v.String()
}

// String spells a value in one line.
func (v *Value) String() string { return v.spell(0) }

// spell has a bound on depth, which also ends a cycle.
func (v *Value) spell(depth int) string {
	switch {
	case v.Nil:
		return v.nilWord
	case v.Unknown:
		return "…"
	case v.IsInfinite() && strings.HasPrefix(v.Text, "-"):
		return "-∞"
	case v.IsInfinite():
		return "∞"
	case v.Type.Is(wire.Char):
		n, _ := v.Int()
		return Character(rune(n))
	case !v.Type.IsCollection() && !v.Type.Is(wire.Struct):
		return Shorten(v.Text, maxText)
	case depth >= maxDepth:
		return "…"
	case v.Type.IsList():
		return Shorten("["+v.spellItems(depth)+"]", maxText)
	}
	return Shorten("{"+v.spellItems(depth)+"}", maxText)
}

// spellItems gives "1 2 3" for a list, and "r:1 c:2" for a struct or a map.
func (v *Value) spellItems(depth int) string {
	const enoughBytes = utf8.UTFMax * maxText // Shorten would cut whatever came after these
	var items []string
	size := 0
	for i := 0; i < v.Known() && size <= enoughBytes; i++ {
		item := v.At(i).spell(depth + 1)
		switch v.Type.Kind {
		case wire.Struct:
			item = v.Type.Fields[i].Name + ":" + item
		case wire.Map:
			item = v.Keys[i].spell(depth+1) + ":" + item
		}
		items = append(items, item)
		size += len(item) + len(" ")
	}
	if v.IsCut() {
		items = append(items, "…")
	}
	return strings.Join(items, " ")
}

// Shorten cuts a text after so many characters, and shows that it did.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) > most {
		return string([]rune(text)[:most]) + "…"
	}
	return text
}

// Character spells a character as itself, or as its number if it can't be seen.
func Character(c rune) string {
	if unicode.IsPrint(c) {
		return string(c)
	}
	return strconv.Itoa(int(c))
}
