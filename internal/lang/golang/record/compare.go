//go:build go1.21

package record

import (
	"bytes"
	"cmp"
	"reflect"
	"runtime"
	"slices"
	"unsafe"
)

// shortList is the length up to which a list is written down whole, even if its end repeats.
const shortList = 16

// itemsToRecord returns how many leading items to record, and whether all later ones equal the last of those. So a
// table of a million cells, of which the run uses a corner, takes no more than that corner.
func itemsToRecord(list reflect.Value, most int) (count int, repeats bool) {
	count = min(list.Len(), most)
	if list.Len() <= shortList || !isAlikeFrom(list, count-1) {
		return count, false
	}
	for count > 1 && areAlike(list.Index(count-2), list.Index(count-1)) {
		count--
	}
	return count, count < list.Len()
}

// isAlikeFrom reports whether a list's items are all the same from an index on.
func isAlikeFrom(list reflect.Value, from int) bool {
	// If they are, that memory equals itself moved by one item. This is quick enough to ask in every frame.
	if memory, ok := memoryOfItems(list); ok {
		size := int(list.Type().Elem().Size())
		rest := memory[from*size:]
		if isSameMemory(rest[size:], rest[:len(rest)-size]) {
			return true
		}
	}
	for i := list.Len() - 1; i > from; i-- {
		if !areAlike(list.Index(i), list.Index(from)) {
			return false
		}
	}
	return true
}

// areAlike is true only of equal values. It may be false of some, such as equal strings at two addresses.
func areAlike(a, b reflect.Value) bool {
	if a.Kind() == reflect.Slice {
		x, _ := memoryOfItems(a)
		y, _ := memoryOfItems(b)
		return a.Len() == b.Len() && (isSameMemory(x, y) || haveAlikeRows(a, b))
	}
	return a.CanAddr() && isSameMemory(memoryOf(a), memoryOf(b))
}

// haveAlikeRows compares two layers whose rows were each made by themselves.
func haveAlikeRows(a, b reflect.Value) bool {
	row := a.Type().Elem()
	if row.Kind() != reflect.Slice || row.Elem().Kind() == reflect.Slice { // which also ends a type that holds itself
		return false
	}
	for i := 0; i < a.Len(); i++ {
		if !areAlike(a.Index(i), b.Index(i)) {
			return false
		}
	}
	return true
}

// isSameMemory goes a word at a time in the browser, where [bytes.Equal] goes by bytes and a table may have megabytes.
func isSameMemory(a, b []byte) bool {
	const word = 8
	if runtime.GOARCH != "wasm" || len(a) != len(b) || len(a) < word {
		return bytes.Equal(a, b)
	}
	wordsOf := func(memory []byte) []uint64 {
		return unsafe.Slice((*uint64)(unsafe.Pointer(&memory[0])), len(memory)/word)
	}
	return slices.Equal(wordsOf(a), wordsOf(b)) && bytes.Equal(a[len(a)-word:], b[len(b)-word:])
}

func memoryOf(v reflect.Value) []byte {
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}

// memoryOfItems fails for an array that has no address, as one in a map.
func memoryOfItems(list reflect.Value) (memory []byte, ok bool) {
	if list.Kind() == reflect.Slice {
		return unsafe.Slice((*byte)(list.UnsafePointer()), list.Len()*int(list.Type().Elem().Size())), true
	}
	if !list.CanAddr() {
		return nil, false
	}
	return memoryOf(list), true
}

// compare orders a map's keys by what they hold and never by an address, so the order is the same in every run.
func compare(a, b reflect.Value, depth int) int {
	const deepest = 4 // which also ends a cycle
	switch {
	case a.Kind() != b.Kind():
		return cmp.Compare(a.Kind(), b.Kind())
	case !a.IsValid() || depth > deepest:
		return 0
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case a.Kind() == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case a.Kind() == reflect.Pointer, a.Kind() == reflect.Interface:
		return compare(a.Elem(), b.Elem(), depth+1)
	case a.Kind() == reflect.Struct, a.Kind() == reflect.Array:
		return compareAll(partsOf(a), partsOf(b), depth+1)
	}
	return cmp.Compare(spell(a), spell(b))
}

func compareAll(a, b []reflect.Value, depth int) int {
	return slices.CompareFunc(a, b, func(x, y reflect.Value) int { return compare(x, y, depth) })
}

// partsOf returns a struct's fields, or an array's items.
func partsOf(v reflect.Value) (parts []reflect.Value) {
	if v.Kind() == reflect.Struct {
		for i := 0; i < v.NumField(); i++ {
			parts = append(parts, v.Field(i))
		}
		return parts
	}
	for i := 0; i < v.Len(); i++ {
		parts = append(parts, v.Index(i))
	}
	return parts
}
