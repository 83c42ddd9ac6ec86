package draw

import (
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

var intType = &value.Type{Kind: wire.Int, Name: "int"}

func integer(n int) *value.Value { return &value.Value{Type: intType, Text: strconv.Itoa(n)} }

// membersOf returns the things that a value marks: a list's items, a map's keys, the indices
// at which a list of booleans is true; or else, as a single one, the value itself.
func membersOf(v *value.Value) (members []*value.Value, single bool) {
	if v.Exists() && v.Type.IsHeap {
		v = contentOf(v)
	}
	switch {
	case !v.Type.IsCollection():
		members, single = []*value.Value{v}, true
	case v.Type.Is(wire.Map):
		for i, key := range v.Keys {
			if !isFalse(v.Items[i]) {
				members = append(members, key)
			}
		}
	case v.Type.Elem.Is(wire.Bool):
		for i, flag := range v.First(wire.MaxItems) {
			if !isFalse(flag) {
				members = append(members, integer(i))
			}
		}
	default:
		members = v.First(wire.MaxItems)
	}
	return slices.DeleteFunc(members, func(member *value.Value) bool { return !member.Exists() }), single
}

func isFalse(v *value.Value) bool { return v.Type.Is(wire.Bool) && v.Text == "false" }

// contentOf looks through a struct that only wraps a collection or a node, as a type for a heap or a graph does.
func contentOf(v *value.Value) *value.Value {
	if !v.Exists() || !v.Type.Is(wire.Struct) || isNode(v.Type) {
		return v
	}
	onlyEmbedsAStruct := len(v.Items) == 1 && v.Items[0].Type.Is(wire.Struct) && v.Items[0].Node == 0
	if onlyEmbedsAStruct {
		return contentOf(v.Items[0])
	}
	var candidates []*value.Value
	for _, field := range v.Items {
		if field.Type.IsCollection() || isNode(field.Type) {
			candidates = append(candidates, field)
		}
	}
	if len(candidates) != 1 {
		return v
	}
	return candidates[0]
}

// The names by which a struct's fields are known, the surest first.
var (
	endNames    = strings.Fields("from:to src:dst src:dest source:target start:end u:v a:b s:e s:t x:y v1:v2 n1:n2")
	vertexNames = strings.Fields("to node vertex next nxt dst dest destination target end")
	// Each of these may be something else too, as v may be a value. The first that a struct has is taken.
	likelyVertexNames = strings.Fields("v u e n idx id num no city pos cur now")

	weightNames = strings.Fields("cost weight w wt dist distance d c cap capacity flow len length time price priority val value")
)

// vertexField returns the field of a struct that is a vertex: by its name, or as the one that is not named like a weight.
func vertexField(t *value.Type) (field int, ok bool) {
	field = t.FieldNamed(vertexNames...)
	if field >= 0 && canName(t.Fields[field].Type) {
		return field, true
	}
	candidates := unweightedFields(t)
	for _, field := range candidates {
		if slices.Contains(likelyVertexNames, strings.ToLower(t.Fields[field].Name)) {
			return field, true
		}
	}
	holdsMany := slices.ContainsFunc(t.Fields, func(f value.Field) bool { return f.Type.IsCollection() }) // as a queue does
	if len(candidates) != 1 || holdsMany {
		return 0, false
	}
	return candidates[0], true
}

// endFields returns the fields of a struct that are named like the two ends of an edge.
func endFields(t *value.Type) (from, to int, ok bool) {
	for _, names := range endNames {
		fromName, toName, _ := strings.Cut(names, ":")
		from, to = t.FieldNamed(fromName), t.FieldNamed(toName)
		if from >= 0 && to >= 0 && canName(t.Fields[from].Type) && canName(t.Fields[to].Type) {
			return from, to, true
		}
	}
	return 0, 0, false
}

func unweightedFields(t *value.Type) (fields []int) {
	for i, field := range t.Fields {
		isPlaceInHeap := field.Name == "index" && len(t.Fields) > 2 // as the items of an indexed heap have
		if canName(field.Type) && !isWeightName(field.Name) && !isPlaceInHeap {
			fields = append(fields, i)
		}
	}
	return fields
}

func isWeightName(name string) bool { return slices.Contains(weightNames, strings.ToLower(name)) }

// canName reports whether a value of the type may be the name of a vertex.
func canName(t *value.Type) bool { return t.Is(wire.Int, wire.Char, wire.String) }

// An entry is an item of a list with its index, or a value of a map with its key.
type entry struct{ key, item *value.Value }

func entriesOf(v *value.Value, most int) (entries []entry) {
	for i, item := range v.First(most) {
		key := integer(i)
		if v.Type.Is(wire.Map) {
			key = v.Keys[i]
		}
		entries = append(entries, entry{key, item})
	}
	return entries
}

// entriesInUse leaves out the filler of a roomy list, whose zeros would read as edges at vertex 0.
func entriesInUse(v *value.Value) []entry {
	if isOversized(v) {
		return entriesOf(v, min(v.Used(), wire.MaxItems))
	}
	entries := entriesOf(v, wire.MaxItems)
	used := len(entries)
	for used > 0 && entries[used-1].item.IsBlank() {
		used--
	}
	if hasRoomToSpare(v, used) {
		return entries[:used]
	}
	return entries
}

// hasRoomToSpare reports whether a list of vertices or edges, of which so many are in use, was made for more.
func hasRoomToSpare(list *value.Value, used int) bool {
	const fewLoneVertices = 2
	return isOversized(list) || list.Type.Is(wire.Array) && list.Len-used > fewLoneVertices
}

// briefly spells a value for a small place: of a struct, only its plain fields, without their names.
func briefly(v *value.Value) string {
	if !v.Exists() || !v.Type.Is(wire.Struct) {
		return v.Name()
	}
	var texts []string
	for _, field := range v.Items {
		if field.Type.IsPlain() {
			texts = append(texts, inVertex(field))
		}
	}
	return strings.Join(texts, ", ")
}
