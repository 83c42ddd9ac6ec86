//go:build go1.21

package record

import (
	"fmt"
	"reflect"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Describe decides by a value's type how it is drawn. It only reads the value:
// it calls no method of the author's, and reaches unexported fields.
func (r *Recorder) Describe(value any) Value {
	v := indirect(reflect.ValueOf(value))
	switch {
	case !v.IsValid():
		return Value{Kind: kindText, Text: "nil"}
	case isPoint(v.Type()):
		return Value{Kind: kindPoint, Points: [][2]int64{point(v)}}
	case isList(v.Type()):
		return r.describeList(v)
	case hasFields(v.Type()):
		return r.describeFields(v)
	}
	return Value{Kind: kindText, Text: r.text(v, 0)}
}

func (r *Recorder) describeList(list reflect.Value) Value {
	item := list.Type().Elem()
	switch {
	case isPoint(item), isPointerToPoint(item):
		return describePoints(list)
	case isList(item):
		return r.describeGrid(list, r.cellType(item.Elem()))
	case item.Kind() == reflect.String:
		return r.describeGrid(list, cellSymbol)
	}
	cells, cut := r.cells(list, MaxItems)
	return Value{Kind: kindRow, Cell: r.cellType(item), Cells: [][]string{cells}, Cut: cut}
}

// describePoints leaves out nil pointers.
func describePoints(list reflect.Value) Value {
	count, cut := limit(list.Len(), MaxItems)
	var points [][2]int64
	for i := 0; i < count; i++ {
		if p := indirect(list.Index(i)); p.IsValid() {
			points = append(points, point(p))
		}
	}
	return Value{Kind: kindPoints, Points: points, Cut: cut}
}

func (r *Recorder) describeGrid(rows reflect.Value, cellType string) Value {
	count, cut := limit(rows.Len(), MaxSide)
	grid := Value{Kind: kindGrid, Cell: cellType, Cut: cut}
	for i := 0; i < count; i++ {
		cells, rowIsCut := r.cells(rows.Index(i), MaxSide)
		grid.Cells = append(grid.Cells, cells)
		if rowIsCut {
			grid.Cut = true
		}
	}
	return grid
}

func (r *Recorder) describeFields(v reflect.Value) Value {
	fields := r.fields(v, 0)
	count, cut := limit(len(fields), MaxItems)
	return Value{Kind: kindFields, Cells: fields[:count], Cut: cut}
}

// limit returns how many of so many items are shown, and whether some are not.
func limit(items, most int) (count int, cut bool) {
	return min(items, most), items > most
}

// cells spells the first items of a list, or the first characters of a string.
func (r *Recorder) cells(row reflect.Value, most int) (cells []string, cut bool) {
	cells = []string{} // the player wants [], not null
	if row.Kind() == reflect.String {
		runes := []rune(row.String())
		count, cut := limit(len(runes), most)
		for _, c := range runes[:count] {
			cells = append(cells, character(c))
		}
		return cells, cut
	}
	count, cut := limit(row.Len(), most)
	for i := 0; i < count; i++ {
		cells = append(cells, r.text(row.Index(i), 0))
	}
	return cells, cut
}

func (r *Recorder) cellType(t reflect.Type) string {
	switch {
	case r.isCharacter(t), t.Kind() == reflect.String:
		return cellSymbol
	case t.Kind() == reflect.Bool:
		return cellBool
	case isRealNumber(t):
		return cellNumber
	}
	return cellText
}

// fields returns a name and a text for each of a struct's fields, in their
// order, or for each of a map's entries, sorted by key.
func (r *Recorder) fields(v reflect.Value, depth int) [][]string {
	var fields [][]string
	if v.Kind() == reflect.Struct {
		for i := 0; i < v.NumField(); i++ {
			name := v.Type().Field(i).Name
			fields = append(fields, []string{name, r.text(v.Field(i), depth+1)})
		}
		return fields
	}
	entries := v.MapRange()
	for entries.Next() {
		key := r.text(entries.Key(), depth+1)
		fields = append(fields, []string{key, r.text(entries.Value(), depth+1)})
	}
	numericKeys := r.cellType(v.Type().Key()) == cellNumber
	sort.Slice(fields, func(i, j int) bool { return entryLess(fields[i], fields[j], numericKeys) })
	return fields
}

// entryLess orders a map's entries by key. Two keys may be spelled alike, so
// their values' texts decide then, and the order is the same in every run.
func entryLess(a, b []string, numericKeys bool) bool {
	if numericKeys {
		x, _ := strconv.ParseFloat(a[0], 64) // both are numbers that text spelled
		y, _ := strconv.ParseFloat(b[0], 64)
		if x < y {
			return true
		}
		if x > y {
			return false
		}
	}
	return strings.Join(a, "\x00") < strings.Join(b, "\x00")
}

// text spells a value in one line. The bound on depth also ends a cycle.
func (r *Recorder) text(v reflect.Value, depth int) string {
	v = indirect(v)
	switch {
	case !v.IsValid():
		return "nil"
	case v.Kind() == reflect.String:
		return shorten(v.String())
	case r.isCharacter(v.Type()):
		return character(rune(integer(v)))
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return fmt.Sprint(v.Complex())
	case depth >= maxDepth:
		return "…"
	case isList(v.Type()):
		return r.listText(v, depth)
	case hasFields(v.Type()):
		return r.fieldsText(v, depth)
	}
	return v.Kind().String() // a function or a channel, whose address would differ from run to run
}

// listText spells a list as [1 2 3].
func (r *Recorder) listText(list reflect.Value, depth int) string {
	const enoughBytes = utf8.UTFMax * maxText // shorten would cut whatever came after these
	var items []string
	size := 0
	for i := 0; i < list.Len() && size <= enoughBytes; i++ {
		item := r.text(list.Index(i), depth+1)
		items = append(items, item)
		size += len(item) + len(" ")
	}
	return shorten("[" + strings.Join(items, " ") + "]")
}

// fieldsText spells a struct or a map as {r:1 c:2}.
func (r *Recorder) fieldsText(v reflect.Value, depth int) string {
	var items []string
	for _, field := range r.fields(v, depth) {
		items = append(items, strings.Join(field, ":"))
	}
	return shorten("{" + strings.Join(items, " ") + "}")
}

func shorten(text string) string {
	if runes := []rune(text); len(runes) > maxText {
		return string(runes[:maxText]) + "…"
	}
	return text
}

// character spells a byte or rune as itself, or as its number if it can't be seen.
func character(c rune) string {
	if unicode.IsPrint(c) {
		return string(c)
	}
	return strconv.Itoa(int(c))
}

// indirect follows pointers and interfaces. For nil, it returns a value that is not valid.
func indirect(v reflect.Value) reflect.Value {
	const maxSteps = 8 // a pointer may lead to itself
	for i := 0; i < maxSteps; i++ {
		if v.Kind() != reflect.Pointer && v.Kind() != reflect.Interface {
			break
		}
		v = v.Elem()
	}
	return v
}

func (r *Recorder) isCharacter(t reflect.Type) bool {
	isRune := r.runes && t.Kind() == reflect.Int32
	return isRune || t.Kind() == reflect.Uint8
}

// isRealNumber reports whether t is an integer or a float.
func isRealNumber(t reflect.Type) bool {
	return reflect.Int <= t.Kind() && t.Kind() <= reflect.Float64
}

func isList(t reflect.Type) bool {
	return t.Kind() == reflect.Slice || t.Kind() == reflect.Array
}

func hasFields(t reflect.Type) bool {
	return t.Kind() == reflect.Map || t.Kind() == reflect.Struct
}

// isPoint reports whether t is a struct or an array of two integers: a row and a column.
func isPoint(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return t.Len() == 2 && isCoordinate(t.Elem())
	case reflect.Struct:
		return t.NumField() == 2 && isCoordinate(t.Field(0).Type) && isCoordinate(t.Field(1).Type)
	}
	return false
}

func isPointerToPoint(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer && isPoint(t.Elem())
}

// isCoordinate reports whether t is an integer, but not a byte.
func isCoordinate(t reflect.Type) bool {
	isInteger := reflect.Int <= t.Kind() && t.Kind() <= reflect.Uint64
	return isInteger && t.Kind() != reflect.Uint8
}

// point returns the row and column of a value whose type [isPoint].
func point(v reflect.Value) [2]int64 {
	if v.Kind() == reflect.Struct {
		return [2]int64{integer(v.Field(0)), integer(v.Field(1))}
	}
	return [2]int64{integer(v.Index(0)), integer(v.Index(1))}
}

func integer(v reflect.Value) int64 {
	if v.CanInt() {
		return v.Int()
	}
	return int64(v.Uint())
}
