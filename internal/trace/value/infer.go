package value

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/pulgo.git/internal/trace/wire"
)

// This file gives types to what a recorder left open: a collection's items, a tuple's parts, a struct's fields, and nil.
// Each gets the type that all values in its place have, in the whole run. So [[], [1]] is a list of lists of integers.

var (
	anyType  = &Type{Kind: wire.Any, Name: "any"}
	boolType = &Type{Kind: wire.Bool, Name: "bool"}
)

// noField is the text of a field that other objects of a class have, and this one lacks.
const noField = "—"

// inferred has the types that have been made up, so that equal ones are one.
type inferred map[string]*Type

func inferTypes(structs []*Value, variables map[string][]*Value) {
	made := inferred{}
	classes := GroupBy(structs, classOf)
	for _, objects := range classes {
		shareFields(objects)
	}
	for _, objects := range classes {
		fields := objects[0].Type.Fields
		for i, field := range fields {
			found := made.unify(column(objects, i))
			if field.Type.Is(wire.Any) {
				fields[i].Type = found
			}
		}
	}
	for _, values := range variables {
		made.unify(values)
	}
}

// classOf goes by the name where types are open, as a Python object may have fields that others of its class lack.
func classOf(v *Value) any {
	isOpen := !slices.ContainsFunc(v.Type.Fields, func(f Field) bool { return f.Type != anyType })
	if isOpen {
		return v.Type.Name
	}
	return v.Type
}

// shareFields gives the objects of a class one type, which has the fields of all.
func shareFields(objects []*Value) {
	alike := GroupBy(objects, func(v *Value) *Type { return v.Type })
	if len(alike) == 1 {
		return
	}
	class := &Type{Kind: wire.Struct, Name: objects[0].Type.Name}
	for _, some := range alike {
		for _, field := range some[0].Type.Fields {
			if !slices.Contains(class.Fields, field) {
				class.Fields = append(class.Fields, field)
			}
		}
	}
	for _, object := range objects {
		if object.Exists() {
			object.Items = object.itemsAs(class)
		}
		object.Type = class
	}
}

func (v *Value) itemsAs(class *Type) (items []*Value) {
	for _, field := range class.Fields {
		item := &Value{Type: anyType, Nil: true, nilWord: noField}
		if own := slices.Index(v.Type.Fields, field); own >= 0 {
			item = v.Items[own]
		}
		items = append(items, item)
	}
	return items
}

// unify settles the types of the values that stand in one place, and returns the one that they share, or anyType.
func (made inferred) unify(values []*Value) *Type {
	isUntyped := func(v *Value) bool { return v.Type.Is(wire.Any) }
	var types []*Type
	for _, family := range GroupBy(slices.DeleteFunc(slices.Clone(values), isUntyped), familyOf) {
		types = append(types, made.unifyFamily(family))
	}
	if len(types) != 1 {
		return anyType
	}
	for _, v := range values {
		if isUntyped(v) {
			v.Type = types[0]
		}
	}
	return types[0]
}

// isOpen reports whether a type is a collection or a tuple that may hold anything.
func (t *Type) isOpen() bool { return t.Elem != nil && t.Elem.Is(wire.Any) }

// familyOf is the same for values that may share a type.
func familyOf(v *Value) any {
	switch t := v.Type; {
	case t.IsNumber():
		return wire.Int
	case !t.isOpen():
		return t
	case t.IsSet:
		return wire.Set
	case t.Is(wire.Map):
		return wire.Map
	}
	return wire.Vector
}

func (made inferred) unifyFamily(family []*Value) *Type {
	first := family[0].Type
	if first.IsNumber() {
		return typeOfNumbers(family)
	}
	if first.Elem == nil {
		return first
	}
	shape := made.shapeOf(family)
	if !first.isOpen() {
		return first
	}
	key := fmt.Sprintf("%p %p %v", shape.Key, shape.Elem, []any{shape.Kind, shape.Name, shape.Len, shape.IsHeap})
	for _, field := range shape.Fields {
		key += fmt.Sprintf(" %p", field.Type)
	}
	if made[key] == nil {
		made[key] = shape
	}
	for _, v := range family {
		v.Type = made[key]
	}
	return made[key]
}

// typeOfNumbers takes integers for such although some are float("inf") or 1e9.
func typeOfNumbers(numbers []*Value) *Type {
	isFraction := func(v *Value) bool { return v.Type.Is(wire.Float) && !v.IsInfinite() && !v.IsRound() }
	isInteger := func(v *Value) bool { return v.Type.Is(wire.Int) }
	for _, decides := range []func(*Value) bool{isFraction, isInteger} {
		if i := slices.IndexFunc(numbers, decides); i >= 0 {
			return numbers[i].Type
		}
	}
	return numbers[0].Type
}

// shapeOf returns the type of some collections. Lists are arrays only if all are, and are as long.
func (made inferred) shapeOf(family []*Value) *Type {
	shape := *family[0].Type
	existing := slices.DeleteFunc(slices.Clone(family), func(v *Value) bool { return !v.Exists() })
	var keys, items []*Value
	areAlike := len(existing) > 0
	for _, v := range existing {
		keys, items = append(keys, v.Keys...), append(items, v.Items...)
		areAlike = areAlike && v.Type.Kind == shape.Kind && v.Len == existing[0].Len
	}
	switch {
	case shape.Is(wire.Map):
		shape.Key = made.unify(keys)
	case shape.Is(wire.Tuple) && areAlike && len(items) > 0 && len(items) == len(existing)*existing[0].Len:
		return made.shapeOfTuples(existing)
	case shape.Is(wire.Array) && areAlike:
		shape.Len = existing[0].Len
	default:
		shape.Kind = wire.Vector
	}
	shape.Elem = made.typeOfItems(items)
	return &shape
}

// shapeOfTuples returns an array, as for (r, c); or a struct if their parts differ in type, as those of (name, age) do.
func (made inferred) shapeOfTuples(tuples []*Value) *Type {
	name, length := tuples[0].Type.Name, tuples[0].Len
	var fields []Field
	var types []*Type // of the parts that are ever anything but nil
	var all []*Value
	for i := range length {
		parts := column(tuples, i)
		fields = append(fields, Field{strconv.Itoa(i), made.unify(parts)})
		if slices.ContainsFunc(parts, (*Value).Exists) {
			types = append(types, fields[i].Type)
		}
		all = append(all, parts...)
	}
	if len(slices.Compact(types)) > 1 {
		return &Type{Kind: wire.Struct, Name: name, Fields: fields, IsTuple: true}
	}
	return &Type{Kind: wire.Array, Name: name, Len: length, Elem: made.unify(all)}
}

// typeOfItems takes booleans among 0s and 1s for such integers, as in Python's [0, True, 0]. Each keeps its own text.
func (made inferred) typeOfItems(items []*Value) *Type {
	isBit := func(v *Value) bool { return v.Type.Is(wire.Int) && (v.Text == "0" || v.Text == "1") }
	isNoFlag := func(v *Value) bool { return !isBit(v) && !v.Type.Is(wire.Bool) }
	shared := made.unify(items)
	if shared != anyType || slices.ContainsFunc(items, isNoFlag) {
		return shared
	}
	if bit := slices.IndexFunc(items, isBit); bit >= 0 {
		return items[bit].Type
	}
	return shared
}

// column returns one part of each struct or tuple.
func column(values []*Value, index int) (parts []*Value) {
	for _, v := range values {
		if v.Exists() {
			parts = append(parts, v.Items[index])
		}
	}
	return parts
}

// GroupBy groups the items that have the same key, in the order in which each key first comes.
func GroupBy[Group ~[]Item, Item any, Key comparable](items Group, keyOf func(Item) Key) (groups []Group) {
	places := map[Key]int{}
	for _, item := range items {
		key := keyOf(item)
		if _, isKnown := places[key]; !isKnown {
			places[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], item)
	}
	return groups
}
