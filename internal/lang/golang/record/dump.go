//go:build go1.21

package record

import (
	"fmt"
	"reflect"
	"sort"
	"strconv"
	"unsafe"

	"example.com/pulgo.git/internal/trace/wire"
)

// The limits of one value.
const (
	maxParts = 6000 // at all levels together
	maxDepth = 400
)

// itemsByNesting limits a list, a list in a list, one in that, and any deeper one.
var itemsByNesting = [...]int{wire.MaxItems, 64, 64, 16}

// A node is a struct that is pointed at. Holding its address keeps that from being used again.
type node struct {
	address unsafe.Pointer
	of      reflect.Type
}

// A dumper writes down one value.
type dumper struct {
	*Recorder
	parts int // that may still be written
	depth int
	seen  map[int]bool // nodes, by number
}

func (r *Recorder) dumpAll(values []any, parts int) (dumps []wire.Value) {
	for i := range values {
		d := dumper{Recorder: r, parts: parts, seen: map[int]bool{}}
		dumps = append(dumps, d.dump(reflect.ValueOf(&values[i]).Elem(), 0))
	}
	return dumps
}

// dump writes down a value that lies within so many lists and maps.
func (d *dumper) dump(v reflect.Value, nesting int) wire.Value {
	d.parts--
	d.depth++
	defer func() { d.depth-- }()
	switch {
	case d.depth > maxDepth:
		return wire.Value{Unknown: true}
	case v.Kind() == reflect.Interface:
		return d.dumpInterface(v, nesting)
	case v.Kind() == reflect.Pointer:
		return d.dumpPointer(v, nesting)
	case isFromList(v.Type(), "List"):
		return d.dumpLinked(v, nesting)
	case isFromList(v.Type(), "Element"):
		return d.dump(v.FieldByName("Value"), nesting)
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		return d.dumpList(v, nesting)
	case v.Kind() == reflect.Map:
		return d.dumpMap(v, nesting)
	case v.Kind() == reflect.Struct:
		return d.dumpStruct(v, nesting)
	case v.Kind() == reflect.String:
		return wire.Value{Text: fmt.Sprintf("%.*s", wire.MaxItems, v.String()), Len: v.Len()}
	}
	return wire.Value{Text: spell(v)}
}

func (d *dumper) isSpent() bool { return d.parts < 0 }

func (d *dumper) dumpInterface(v reflect.Value, nesting int) wire.Value {
	if v.IsNil() {
		return wire.Value{Nil: "nil"}
	}
	held := v.Elem()
	if held.CanInterface() { // a copy has an address, which memoryOf needs
		held = reflect.New(held.Type()).Elem()
		held.Set(v.Elem())
	}
	dump := d.dump(held, nesting)
	if dump.Type == 0 {
		dump.Type = d.types.numberOf(held.Type())
	}
	return dump
}

func (d *dumper) dumpPointer(v reflect.Value, nesting int) wire.Value {
	if v.IsNil() {
		return wire.Value{Nil: "nil"}
	}
	if isFromList(v.Type().Elem(), "Element") {
		dump := d.dump(v.Elem(), nesting)
		dump.Place = placeOf(v.Elem())
		return dump
	}
	if d.types.kindOf(v.Type().Elem()) != wire.Struct {
		return d.dump(v.Elem(), nesting)
	}
	at := node{v.UnsafePointer(), v.Type()}
	if d.nodes[at] == 0 {
		number := len(d.nodes) + 1
		d.nodes[at] = number
	}
	number := d.nodes[at]
	if d.seen[number] {
		return wire.Value{Node: number, Again: true}
	}
	if d.isSpent() {
		return wire.Value{Unknown: true}
	}
	d.seen[number] = true
	dump := d.dumpStruct(v.Elem(), 0)
	dump.Node = number
	return dump
}

func (d *dumper) dumpStruct(v reflect.Value, nesting int) (dump wire.Value) {
	for i := 0; i < v.NumField(); i++ {
		dump.Items = append(dump.Items, d.dump(v.Field(i), nesting))
	}
	return dump
}

func mostItems(nesting int) int { return itemsByNesting[min(nesting, len(itemsByNesting)-1)] }

func (d *dumper) dumpList(list reflect.Value, nesting int) wire.Value {
	dump := wire.Value{Len: list.Len()}
	count, repeats := itemsToRecord(list, mostItems(nesting))
	for i := 0; i < count && !d.isSpent(); i++ {
		dump.Items = append(dump.Items, d.dump(list.Index(i), nesting+1))
	}
	dump.Repeats = repeats && len(dump.Items) == count
	return dump
}

// dumpLinked walks a container/list by its fields.
func (d *dumper) dumpLinked(list reflect.Value, nesting int) wire.Value {
	dump := wire.Value{Len: int(list.FieldByName("len").Int())}
	element := list.FieldByName("root")
	for i := 0; i < min(dump.Len, mostItems(nesting)) && !d.isSpent(); i++ {
		element = element.FieldByName("next").Elem()
		if !element.IsValid() { // it is a copy of a list that has changed since
			break
		}
		dump.Items = append(dump.Items, d.dump(element, nesting+1))
	}
	return dump
}

// placeOf counts back to the root of an element's list, which like a removed element belongs to no list.
func placeOf(element reflect.Value) (place int) {
	for ; !element.FieldByName("list").IsNil() && place <= wire.MaxItems; place++ {
		element = element.FieldByName("prev").Elem()
	}
	if place == 0 {
		return -1
	}
	return place
}

func (d *dumper) dumpMap(v reflect.Value, nesting int) wire.Value {
	if d.isSpent() {
		return wire.Value{Len: v.Len()}
	}
	var entries [][2]reflect.Value
	for entry := v.MapRange(); entry.Next(); {
		entries = append(entries, [2]reflect.Value{entry.Key(), entry.Value()})
	}
	sort.Slice(entries, func(i, j int) bool { return compareAll(entries[i][:], entries[j][:], 0) < 0 })
	dump := wire.Value{Len: len(entries)}
	for i := 0; i < min(len(entries), mostItems(nesting)) && !d.isSpent(); i++ {
		dump.Keys = append(dump.Keys, d.dump(entries[i][0], nesting+1))
		dump.Items = append(dump.Items, d.dump(entries[i][1], nesting+1))
	}
	return dump
}

// spell writes a value that has no parts.
func spell(v reflect.Value) string {
	switch {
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
	}
	return v.Kind().String() // a function or a channel, whose address would differ from run to run
}
