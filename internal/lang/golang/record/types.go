//go:build go1.21

package record

import (
	"container/heap"
	"reflect"
	"strings"

	"example.com/pulgo.git/internal/trace/wire"
)

// maxPointers is how many pointers in a row are followed: one may lead to itself.
const maxPointers = 8

var (
	anyType  = reflect.TypeOf((*any)(nil)).Elem()
	heapType = reflect.TypeOf((*heap.Interface)(nil)).Elem()
)

// types numbers the types that have been met.
type types struct {
	runes   bool
	all     []wire.Type
	numbers map[reflect.Type]int
}

func (ts *types) numberOf(t reflect.Type) int {
	for i := 0; i < maxPointers && t.Kind() == reflect.Pointer; i++ {
		t = t.Elem()
	}
	if number, ok := ts.numbers[t]; ok {
		return number
	}
	// It gets its number first, as its parts may refer to it.
	ts.all = append(ts.all, wire.Type{})
	number := len(ts.all)
	ts.numbers[t] = number
	shape := ts.shapeOf(t)
	ts.all[number-1] = shape
	return number
}

func (ts *types) shapeOf(t reflect.Type) wire.Type {
	shape := wire.Type{
		Kind:     ts.kindOf(t),
		Name:     strings.ReplaceAll(t.String(), "main.", ""),
		IsHeap:   reflect.PointerTo(t).Implements(heapType),
		IsLinked: isFromList(t, "List"),
	}
	switch {
	case shape.IsLinked:
		shape.Elem = ts.numberOf(anyType)
	case shape.Kind == wire.Vector:
		shape.Elem = ts.numberOf(t.Elem())
	case shape.Kind == wire.Array:
		shape.Len = t.Len()
		shape.Elem = ts.numberOf(t.Elem())
	case shape.Kind == wire.Map:
		shape.Key = ts.numberOf(t.Key())
		shape.Elem = ts.numberOf(t.Elem())
	case shape.Kind == wire.Struct:
		for i := 0; i < t.NumField(); i++ {
			shape.Fields = append(shape.Fields, wire.Field{Name: t.Field(i).Name, Type: ts.numberOf(t.Field(i).Type)})
		}
	}
	return shape
}

var kinds = map[reflect.Kind]wire.Kind{
	reflect.Bool: wire.Bool, reflect.String: wire.String, reflect.Uint8: wire.Char,
	reflect.Float32: wire.Float, reflect.Float64: wire.Float,
	reflect.Slice: wire.Vector, reflect.Array: wire.Array, reflect.Map: wire.Map,
	reflect.Struct: wire.Struct, reflect.Interface: wire.Any,
}

func (ts *types) kindOf(t reflect.Type) wire.Kind {
	switch {
	case isFromList(t, "List"):
		return wire.Vector
	case isFromList(t, "Element"):
		return wire.Any
	case ts.runes && t.Kind() == reflect.Int32:
		return wire.Char
	case kinds[t.Kind()] != "":
		return kinds[t.Kind()]
	case reflect.Int <= t.Kind() && t.Kind() <= reflect.Uintptr:
		return wire.Int
	}
	return wire.Other
}

func isFromList(t reflect.Type, name string) bool {
	return t.Kind() == reflect.Struct && t.PkgPath() == "container/list" && t.Name() == name
}
