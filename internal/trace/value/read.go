package value

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/trace/record"
)

// A Recording is all that a run recorded.
type Recording struct {
	Frames []Frame
	Cut    bool // the run went on past a limit
}

// A Frame is the values of one marker at one moment; [record.Stack] explains the rest.
type Frame struct {
	Marker           int
	Values           []*Value
	Calls            []Call
	Depth            int
	Level, Outermost record.Level
}

// A Call is one call of a function.
type Call struct {
	Number    int
	Function  string
	Names     []string // one for each argument
	Arguments []*Value
}

var errDamaged = diag.Msgf("a value does not match its type")

// Read returns the recording in the contents of [record.File].
func Read(contents string) (*Recording, error) {
	recording := &Recording{}
	r := &reader{unknown: &Type{Kind: record.Any, Name: "any"}, slices: map[*Type]*Type{}}
	for line := range strings.Lines(contents) {
		var frame *record.Frame
		if err := json.Unmarshal([]byte(line), &frame); err != nil {
			return nil, err
		}
		if frame == nil {
			recording.Cut = true
			break
		}
		recording.Frames = append(recording.Frames, r.frame(frame))
	}
	if r.damaged {
		return nil, errDamaged
	}
	return recording, nil
}

// A reader turns numbers into the types and the nodes that they stand for.
type reader struct {
	types   []*Type
	unknown *Type           // of a nil interface, and of what a damaged file refers to
	slices  map[*Type]*Type // made up by narrow, by the type of their items
	nodes   map[int]*Value  // of the value that is being read
	damaged bool
}

func (r *reader) frame(f *record.Frame) Frame {
	r.addTypes(f.Types)
	frame := Frame{Marker: f.Marker, Values: r.values(f.Values), Depth: f.Depth, Level: f.Level, Outermost: f.Outermost}
	for _, call := range f.Calls {
		names := strings.Fields(call.Names)
		r.damaged = r.damaged || len(names) != len(call.Arguments)
		frame.Calls = append(frame.Calls, Call{call.Number, call.Function, names, r.values(call.Arguments)})
	}
	return frame
}

func (r *reader) addTypes(shapes []record.Type) {
	first := len(r.types)
	for _, shape := range shapes {
		r.types = append(r.types, &Type{Kind: shape.Kind, Name: shape.Name, Len: shape.Len, IsHeap: shape.IsHeap})
	}
	for i, shape := range shapes {
		t := r.types[first+i]
		if t.IsCollection() {
			t.Elem = r.numbered(shape.Elem)
		}
		if t.Is(record.Map) {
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

func (r *reader) values(dumps []record.Value) (values []*Value) {
	for _, dump := range dumps {
		r.nodes = map[int]*Value{}
		values = append(values, r.value(dump, r.unknown))
	}
	return values
}

// value reads a dump whose holder declares it to be of type t.
func (r *reader) value(dump record.Value, t *Type) *Value {
	if dump.Again && r.nodes[dump.Node] != nil {
		return r.nodes[dump.Node]
	}
	if dump.Type != 0 {
		t = r.numbered(dump.Type)
	}
	v := &Value{
		Type: t, Text: dump.Text, Len: dump.Len, Repeats: dump.Repeats,
		Node: dump.Node, Place: dump.Place, IsLinked: t.Name == "list.List", Nil: dump.Nil, Unknown: dump.Unknown,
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
		case record.Struct:
			v.Items = append(v.Items, r.value(item, t.Fields[i].Type))
		case record.Map:
			v.Keys = append(v.Keys, r.value(dump.Keys[i], t.Key))
			v.Items = append(v.Items, r.value(item, t.Elem))
		default:
			v.Items = append(v.Items, r.value(item, t.Elem))
		}
	}
	r.narrow(v)
	return v
}

func matches(dump record.Value, t *Type) bool {
	switch {
	case dump.Again, dump.Repeats && len(dump.Items) == 0:
		return false
	case t.Is(record.Struct):
		return len(dump.Items) == len(t.Fields)
	case t.Is(record.Map):
		return len(dump.Items) == len(dump.Keys)
	}
	return t.IsList() || len(dump.Items) == 0
}

// narrow makes a list of interfaces, such as a container/list, a list of the one type that all its items have.
func (r *reader) narrow(list *Value) {
	if !list.Type.IsList() || !list.Type.Elem.Is(record.Any) || len(list.Items) == 0 {
		return
	}
	elem := list.Items[0].Type
	if slices.ContainsFunc(list.Items, func(item *Value) bool { return item.Type != elem }) {
		return
	}
	if r.slices[elem] == nil {
		r.slices[elem] = &Type{Kind: record.Slice, Name: "[]" + elem.Name, Elem: elem}
	}
	list.Type = r.slices[elem]
}
