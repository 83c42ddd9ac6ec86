//go:build go1.21

package record

import (
	"fmt"
	"reflect"
	"sort"
	"strconv"
	"strings"
	"unicode"
)

// Describe decides by a value's type how it is drawn. It only reads the value:
// it calls no method of the author's, and reaches unexported fields.
func (r *Recorder) Describe(value any) Value {
	v := indirect(reflect.ValueOf(value))
	switch kind := v.Kind(); {
	case kind == reflect.Invalid:
		return Value{Kind: "text", Text: "nil"}
	case isPoint(v.Type()):
		return Value{Kind: "point", Points: [][2]int64{point(v)}}
	case isList(v.Type()):
		return r.list(v)
	case kind == reflect.Map || kind == reflect.Struct:
		fields := r.fields(v, 0)
		if len(fields) > MaxItems {
			return Value{Kind: "fields", Cells: fields[:MaxItems], Cut: true}
		}
		return Value{Kind: "fields", Cells: fields}
	}
	return Value{Kind: "text", Text: r.text(v, 0)}
}

func (r *Recorder) list(v reflect.Value) Value {
	item := v.Type().Elem()
	out := Value{Kind: "grid", Cell: "symbol"}
	upTo := func(n, most int) int {
		if n > most {
			out.Cut = true
			return most
		}
		return n
	}
	row := func(v reflect.Value, most int) []string {
		cells := []string{}
		if v.Kind() == reflect.String {
			runes := []rune(v.String())
			for _, c := range runes[:upTo(len(runes), most)] {
				cells = append(cells, character(c))
			}
			return cells
		}
		for i, n := 0, upTo(v.Len(), most); i < n; i++ {
			cells = append(cells, r.text(v.Index(i), 0))
		}
		return cells
	}
	switch {
	case isPoint(item) || item.Kind() == reflect.Pointer && isPoint(item.Elem()):
		out = Value{Kind: "points"}
		for i, n := 0, upTo(v.Len(), MaxItems); i < n; i++ {
			if p := indirect(v.Index(i)); p.IsValid() {
				out.Points = append(out.Points, point(p))
			}
		}
	case isList(item) || item.Kind() == reflect.String:
		if isList(item) {
			out.Cell = r.cellType(item.Elem())
		}
		for i, n := 0, upTo(v.Len(), MaxSide); i < n; i++ {
			out.Cells = append(out.Cells, row(v.Index(i), MaxSide))
		}
	default:
		out = Value{Kind: "row", Cell: r.cellType(item)}
		cells := row(v, MaxItems)
		out.Cells = [][]string{cells}
	}
	return out
}

func (r *Recorder) cellType(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Uint8 || kind == reflect.Int32 && r.runes || kind == reflect.String:
		return "symbol"
	case kind == reflect.Bool:
		return "bool"
	case reflect.Int <= kind && kind <= reflect.Float64:
		return "number"
	}
	return "text"
}

// fields returns a struct's fields in their order, or a map's entries sorted by key.
func (r *Recorder) fields(v reflect.Value, depth int) [][]string {
	var fields [][]string
	if v.Kind() == reflect.Struct {
		for i := 0; i < v.NumField(); i++ {
			fields = append(fields, []string{v.Type().Field(i).Name, r.text(v.Field(i), depth+1)})
		}
		return fields
	}
	for entry := v.MapRange(); entry.Next(); {
		fields = append(fields, []string{r.text(entry.Key(), depth+1), r.text(entry.Value(), depth+1)})
	}
	numeric := r.cellType(v.Type().Key()) == "number"
	sort.Slice(fields, func(i, j int) bool {
		if numeric {
			a, _ := strconv.ParseFloat(fields[i][0], 64)
			b, _ := strconv.ParseFloat(fields[j][0], 64)
			if a < b || a > b {
				return a < b
			}
		}
		return strings.Join(fields[i], "\x00") < strings.Join(fields[j], "\x00")
	})
	return fields
}

// text spells a value in one line. The bound on depth also ends a cycle.
func (r *Recorder) text(v reflect.Value, depth int) string {
	v = indirect(v)
	var items []string
	switch kind := v.Kind(); {
	case kind == reflect.Invalid:
		return "nil"
	case kind == reflect.String:
		return shorten(v.String())
	case kind == reflect.Uint8 || kind == reflect.Int32 && r.runes:
		return character(rune(integer(v)))
	case kind == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return fmt.Sprint(v.Complex())
	case depth >= 3:
		return "…"
	case isList(v.Type()):
		for i, length := 0, 0; i < v.Len() && length <= 4*maxText; i++ {
			items = append(items, r.text(v.Index(i), depth+1))
			length += len(items[i]) + 1
		}
		return shorten("[" + strings.Join(items, " ") + "]")
	case kind == reflect.Map || kind == reflect.Struct:
		for _, field := range r.fields(v, depth) {
			items = append(items, field[0]+":"+field[1])
		}
		return shorten("{" + strings.Join(items, " ") + "}")
	}
	return v.Kind().String() // an address would differ from run to run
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

// indirect follows pointers and interfaces, but not for ever.
func indirect(v reflect.Value) reflect.Value {
	for i := 0; i < 8 && (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface); i++ {
		v = v.Elem()
	}
	return v
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

// isPoint reports whether t is a struct or an array of two integers: a row and a column.
func isPoint(t reflect.Type) bool {
	whole := func(t reflect.Type) bool {
		return reflect.Int <= t.Kind() && t.Kind() <= reflect.Uint64 && t.Kind() != reflect.Uint8
	}
	return t.Kind() == reflect.Array && t.Len() == 2 && whole(t.Elem()) ||
		t.Kind() == reflect.Struct && t.NumField() == 2 && whole(t.Field(0).Type) && whole(t.Field(1).Type)
}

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
