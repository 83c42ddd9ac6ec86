//go:build go1.21

package record

import (
	"container/heap"
	"reflect"
)

// A Kind is a kind of type.
type Kind string

// The kinds. A pointer has the type of what it points at, and a container/list is a Slice of Any.
const (
	Int    Kind = "integer"
	Float  Kind = "float"
	Char   Kind = "character"
	Bool   Kind = "boolean"
	String Kind = "string"
	Slice  Kind = "slice"
	Array  Kind = "array"
	Map    Kind = "map"
	Struct Kind = "struct"
	Any    Kind = "interface"
	Other  Kind = "other"
)

// A Type is the shape of a Go type. It refers to others by their numbers.
type Type struct {
	Kind   Kind
	Name   string  // as Go spells it
	Len    int     `json:",omitempty"` // of an array
	Key    int     `json:",omitempty"`
	Elem   int     `json:",omitempty"`
	Fields []Field `json:",omitempty"`
	IsHeap bool    `json:",omitempty"` // it is made for container/heap
}

// A Field is one of a struct's.
type Field struct {
	Name string
	Type int
}

// maxPointers is how many pointers in a row are followed: one may lead to itself.
const maxPointers = 8

var (
	anyType  = reflect.TypeOf((*any)(nil)).Elem()
	heapType = reflect.TypeOf((*heap.Interface)(nil)).Elem()
)

// types numbers the types that have been met.
type types struct {
	runes   bool
	all     []Type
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
	ts.all = append(ts.all, Type{})
	number := len(ts.all)
	ts.numbers[t] = number
	shape := ts.shapeOf(t)
	ts.all[number-1] = shape
	return number
}

func (ts *types) shapeOf(t reflect.Type) Type {
	shape := Type{Kind: ts.kindOf(t), Name: t.String(), IsHeap: reflect.PointerTo(t).Implements(heapType)}
	switch {
	case isFromList(t, "List"):
		shape.Elem = ts.numberOf(anyType)
	case shape.Kind == Slice:
		shape.Elem = ts.numberOf(t.Elem())
	case shape.Kind == Array:
		shape.Len = t.Len()
		shape.Elem = ts.numberOf(t.Elem())
	case shape.Kind == Map:
		shape.Key = ts.numberOf(t.Key())
		shape.Elem = ts.numberOf(t.Elem())
	case shape.Kind == Struct:
		for i := 0; i < t.NumField(); i++ {
			shape.Fields = append(shape.Fields, Field{t.Field(i).Name, ts.numberOf(t.Field(i).Type)})
		}
	}
	return shape
}

var kinds = map[reflect.Kind]Kind{
	reflect.Bool: Bool, reflect.String: String, reflect.Uint8: Char, reflect.Float32: Float, reflect.Float64: Float,
	reflect.Slice: Slice, reflect.Array: Array, reflect.Map: Map, reflect.Struct: Struct, reflect.Interface: Any,
}

func (ts *types) kindOf(t reflect.Type) Kind {
	switch {
	case isFromList(t, "List"):
		return Slice
	case isFromList(t, "Element"):
		return Any
	case ts.runes && t.Kind() == reflect.Int32:
		return Char
	case kinds[t.Kind()] != "":
		return kinds[t.Kind()]
	case reflect.Int <= t.Kind() && t.Kind() <= reflect.Uintptr:
		return Int
	}
	return Other
}

func isFromList(t reflect.Type, name string) bool {
	return t.Kind() == reflect.Struct && t.PkgPath() == "container/list" && t.Name() == name
}
