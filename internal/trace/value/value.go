// Package value reads what a traced program wrote, and gives each value its type and its spelling.
package value

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/pulgo.git/internal/trace/wire"
)

// A Type is the shape of a type in the traced program. Those of one run are equal if their pointers are.
type Type struct {
	Kind      wire.Kind
	Name      string
	Len       int // of an array
	Key, Elem *Type
	Fields    []Field
	IsHeap    bool
	IsLinked  bool
	IsSet     bool // it is a map of which only the keys matter
	IsTuple   bool // it is a struct whose fields are named by their places
	Encoding  wire.Encoding
}

// A Field is one of a struct's.
type Field struct {
	Name string
	Type *Type
}

// Is reports whether the type is of one of the kinds.
func (t *Type) Is(kinds ...wire.Kind) bool { return slices.Contains(kinds, t.Kind) }

// IsList reports whether the type is a vector or an array.
func (t *Type) IsList() bool { return t.Is(wire.Vector, wire.Array) }

// IsListOrTuple reports whether the type's parts go by their places.
func (t *Type) IsListOrTuple() bool { return t.IsList() || t.IsTuple }

// HasNamedFields reports whether the type is a struct, and no tuple.
func (t *Type) HasNamedFields() bool { return t.Is(wire.Struct) && !t.IsTuple }

// IsCollection reports whether the type is a list or a map.
func (t *Type) IsCollection() bool { return t.IsList() || t.Is(wire.Map) }

// IsNumber reports whether the type is an integer or a float.
func (t *Type) IsNumber() bool { return t.Is(wire.Int, wire.Float) }

// IsPlain reports whether the type has no parts.
func (t *Type) IsPlain() bool { return t.IsNumber() || t.Is(wire.Char, wire.Bool, wire.String) }

// FieldNamed returns the index of the field that has the first of the names that any has, in any letter case; or -1.
func (t *Type) FieldNamed(names ...string) int {
	for _, name := range names {
		if i := slices.IndexFunc(t.Fields, func(f Field) bool { return strings.EqualFold(f.Name, name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// Width returns how many of a string's indices a character takes.
func (t *Type) Width(c rune) int {
	switch t.Encoding {
	case wire.UTF16:
		return utf16.RuneLen(c)
	case wire.UTF32:
		return 1
	}
	return utf8.RuneLen(c)
}

// String returns the type as its author spells it.
func (t *Type) String() string { return t.Name }

// A Value is a recorded value; [wire.Value] explains the fields. Pointers in the program may make cycles of values.
type Value struct {
	Type        *Type
	Text        string
	Items, Keys []*Value
	Len         int
	Repeats     bool
	Node        int
	Place       int
	Nil         bool
	Unknown     bool

	IsFiller bool // it is a round number with which its collection is filled; package draw sets this

	nilWord string
}

// Exists reports whether there is anything to look at.
func (v *Value) Exists() bool { return v != nil && !v.Nil && !v.Unknown }

// At returns an item of a list, or nil if it has none there or that was not recorded.
func (v *Value) At(i int) *Value {
	if i < 0 || i >= v.Known() {
		return nil
	}
	return v.Items[min(i, len(v.Items)-1)]
}

// Known returns how many of a collection's items were recorded.
func (v *Value) Known() int {
	if v.Repeats {
		return v.Len
	}
	return len(v.Items)
}

// IsCut reports whether a collection or a string is longer than what was recorded.
func (v *Value) IsCut() bool {
	if !v.Type.Is(wire.String) {
		return v.Unknown || v.Known() < v.Len
	}
	recorded := 0
	for _, c := range v.Text {
		recorded += v.Type.Width(c)
	}
	return recorded < v.Len
}

// First returns at most so many of a list's items.
func (v *Value) First(most int) (items []*Value) {
	for i := range min(v.Known(), most) {
		items = append(items, v.At(i))
	}
	return items
}

// Int returns an integer, or the number of a character.
func (v *Value) Int() (n int, ok bool) {
	if !v.Exists() || !v.Type.Is(wire.Int, wire.Char) {
		return 0, false
	}
	n, _ = strconv.Atoi(v.Text) // one that is too large becomes the largest, which is out of any range too
	return n, true
}

// IsBlank reports whether a value is what programs put where nothing is yet: zero, -1, an infinity, or only such.
func (v *Value) IsBlank() bool {
	switch {
	case v.Nil:
		return true
	case v.Unknown:
		return false
	case v.Type.Is(wire.Vector, wire.Map, wire.String):
		return v.Len == 0
	case v.Node != 0:
		return false
	case v.Type.Is(wire.Array, wire.Struct):
		return !slices.ContainsFunc(v.Items, func(item *Value) bool { return !item.IsBlank() })
	}
	return v.Text == "0" || v.Text == "-1" || v.Text == "false" || v.IsInfinite()
}

// Used returns how many of a list's items come before the filler with which it ends.
func (v *Value) Used() int {
	const longRun = 16 // fewer equal items than this may well be data
	if !v.Repeats {
		return v.Len
	}
	start := len(v.Items) - 1
	if v.Items[start].IsBlank() || v.Len-start >= longRun {
		return start
	}
	return v.Len
}
