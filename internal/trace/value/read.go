package value

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace/wire"
)

// A Recording is all that a run recorded.
type Recording struct {
	Snapshots []Snapshot
	Cut       bool   // the run went on past a limit
	Output    string // all that the program itself printed
}

// A Snapshot is the values of one marker at one moment; [wire.Stack] explains the rest.
type Snapshot struct {
	Marker           int
	Values           []*Value
	Printed          int // how many bytes of the output came before it
	Unsent           string
	Calls            []Call
	Depth            int
	Level, Outermost wire.Level
}

// A Call is one call of a function.
type Call struct {
	Number    int
	Function  string
	Names     []string // one for each argument
	Arguments []*Value
}

// Read parts a traced run's standard output into the records and the program's own. It fails if a record is damaged.
func Read(stdout string) (recording *Recording, ok bool) {
	recording = &Recording{}
	r := &reader{unknown: &Type{Kind: wire.Any, Name: "any"}, narrowed: map[[2]*Type]*Type{}}
	parts := strings.Split(stdout, wire.Prefix)
	output := []byte(parts[0])
	for _, part := range parts[1:] {
		line, printedNext, isWhole := strings.Cut(part, "\n")
		var frame *wire.Record
		if isWhole && json.Unmarshal([]byte(line), &frame) != nil {
			return nil, false
		}
		if frame != nil {
			recording.Snapshots = append(recording.Snapshots, r.frame(frame, len(output)))
		}
		recording.Cut = frame == nil
		output = append(output, printedNext...)
	}
	recording.Output = string(output)
	return recording, !r.damaged
}

// A reader turns numbers into the types and the nodes that they stand for.
type reader struct {
	types    []*Type
	unknown  *Type              // of a value that points at nothing, and of what a damaged file refers to
	narrowed map[[2]*Type]*Type // made up by narrow, by the types of a list and of its items
	nodes    map[int]*Value     // of the value that is being read
	damaged  bool
}

func (r *reader) frame(f *wire.Record, printed int) Snapshot {
	r.addTypes(f.Types)
	frame := Snapshot{Marker: f.Marker, Values: r.values(f.Values), Depth: f.Depth, Level: f.Level, Outermost: f.Outermost}
	frame.Printed, frame.Unsent = printed, string(f.Unsent)
	for _, call := range f.Calls {
		names := strings.Fields(call.Names)
		r.damaged = r.damaged || len(names) != len(call.Arguments)
		frame.Calls = append(frame.Calls, Call{call.Number, call.Function, names, r.values(call.Arguments)})
	}
	return frame
}

func (r *reader) addTypes(shapes []wire.Type) {
	first := len(r.types)
	for _, shape := range shapes {
		t := &Type{Kind: shape.Kind, Name: shape.Name, Len: shape.Len, IsHeap: shape.IsHeap, IsLinked: shape.IsLinked}
		r.types = append(r.types, t)
	}
	for i, shape := range shapes {
		t := r.types[first+i]
		if t.IsCollection() {
			t.Elem = r.numbered(shape.Elem)
		}
		if t.Is(wire.Map) {
			t.Key = r.numbered(shape.Key)
		}
		for _, field := range shape.Fields {
			t.Fields = append(t.Fields, Field{field.Name, r.numbered(field.Type)})
		}
	}
}

func (r *reader) numbered(number int) *Type {
	if number < 1 || number > len(r.types) {
		r.damaged = true
		return r.unknown
	}
	return r.types[number-1]
}

func (r *reader) values(dumps []wire.Value) (values []*Value) {
	for _, dump := range dumps {
		r.nodes = map[int]*Value{}
		values = append(values, r.value(dump, r.unknown))
	}
	return values
}

// value reads a dump whose holder declares it to be of type t.
func (r *reader) value(dump wire.Value, t *Type) *Value {
	if dump.Again && r.nodes[dump.Node] != nil {
		return r.nodes[dump.Node]
	}
	if dump.Type != 0 {
		t = r.numbered(dump.Type)
	}
	v := &Value{
		Type: t, Text: dump.Text, Len: dump.Len, Repeats: dump.Repeats,
		Node: dump.Node, Place: dump.Place, Nil: dump.Nil != "", nilWord: dump.Nil, Unknown: dump.Unknown,
	}
	if !v.Exists() {
		return v
	}
	if !matches(dump, t) {
		r.damaged = true
		return v
	}
	r.nodes[dump.Node] = v
	for i, item := range dump.Items {
		switch t.Kind {
		case wire.Struct:
			v.Items = append(v.Items, r.value(item, t.Fields[i].Type))
		case wire.Map:
			v.Keys = append(v.Keys, r.value(dump.Keys[i], t.Key))
			v.Items = append(v.Items, r.value(item, t.Elem))
		default:
			v.Items = append(v.Items, r.value(item, t.Elem))
		}
	}
	r.narrow(v)
	return v
}

func matches(dump wire.Value, t *Type) bool {
	switch {
	case dump.Again, dump.Repeats && len(dump.Items) == 0:
		return false
	case t.Is(wire.Struct):
		return len(dump.Items) == len(t.Fields)
	case t.Is(wire.Map):
		return len(dump.Items) == len(dump.Keys)
	}
	return t.IsList() || len(dump.Items) == 0
}

// narrow makes a list that may hold anything a list of the one type that all its items have.
func (r *reader) narrow(list *Value) {
	if !list.Type.IsList() || !list.Type.Elem.Is(wire.Any) || len(list.Items) == 0 {
		return
	}
	elem := list.Items[0].Type
	if slices.ContainsFunc(list.Items, func(item *Value) bool { return item.Type != elem }) {
		return
	}
	key := [2]*Type{list.Type, elem}
	if r.narrowed[key] == nil {
		r.narrowed[key] = &Type{Kind: wire.Vector, Name: list.Type.Name, Elem: elem, IsLinked: list.Type.IsLinked}
	}
	list.Type = r.narrowed[key]
}
