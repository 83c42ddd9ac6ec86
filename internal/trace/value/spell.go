package value

import (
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
	case v.Type.IsListOrTuple():
		return Shorten("["+v.spellItems(depth)+"]", maxText)
	}
	return Shorten("{"+v.spellItems(depth)+"}", maxText)
}

// spellItems gives "1 2 3" for a list or a set, and "r:1 c:2" for a struct or a map.
func (v *Value) spellItems(depth int) string {
	const enoughBytes = utf8.UTFMax * maxText // Shorten would cut whatever came after these
	var items []string
	size := 0
	for i := 0; i < v.Known() && size <= enoughBytes; i++ {
		item := v.At(i).spell(depth + 1)
		switch {
		case v.Type.IsSet:
			item = v.Keys[i].spell(depth + 1)
		case v.Type.HasNamedFields():
			item = v.Type.Fields[i].Name + ":" + item
		case v.Type.Is(wire.Map):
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
