package value

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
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
//
// variables names each marker's values. Those with one name are one variable, whose type is inferred from all of them.
func Read(stdout string, variables [][]string) (recording *Recording, ok bool) {
	recording = &Recording{}
	r := &reader{}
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
	if r.damaged {
		return nil, false
	}
	inferTypes(r.structs, recording.byVariable(variables))
	return recording, true
}

// byVariable returns the values of each variable, and of each function's parameter, in the whole run.
func (r *Recording) byVariable(variables [][]string) map[string][]*Value {
	found := map[string][]*Value{}
	for _, s := range r.Snapshots {
		for i, v := range s.Values {
			name := fmt.Sprint(s.Marker, i)
			if 0 <= s.Marker && s.Marker < len(variables) && i < len(variables[s.Marker]) {
				name = cmp.Or(variables[s.Marker][i], name)
			}
			found[name] = append(found[name], v)
		}
		for _, call := range s.Calls {
			for i, v := range call.Arguments {
				name := call.Function + "(" + call.Names[i]
				found[name] = append(found[name], v)
			}
		}
	}
	return found
}

// A reader turns numbers into the types and the nodes that they stand for.
type reader struct {
	types   []*Type
	nodes   map[int]*Value // of the value that is being read
	structs []*Value       // all that have been read
	damaged bool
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
		t.Encoding = shape.Encoding
		r.types = append(r.types, t)
	}
	for i, shape := range shapes {
		t := r.types[first+i]
		if t.Is(wire.Set) {
			t.Kind, t.IsSet = wire.Map, true
		}
		if t.IsCollection() || t.Is(wire.Tuple) {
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
	if 1 <= number && number <= len(r.types) {
		return r.types[number-1]
	}
	r.damaged = r.damaged || number != 0
	return anyType
}

func (r *reader) values(dumps []wire.Value) (values []*Value) {
	for _, dump := range dumps {
		r.nodes = map[int]*Value{}
		values = append(values, r.value(dump, anyType))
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
	if t.Is(wire.Struct) {
		r.structs = append(r.structs, v)
	}
	if !v.Exists() {
		return v
	}
	if !matches(dump, t) {
		r.damaged = true
		return v
	}
	r.nodes[dump.Node] = v
	if t.Is(wire.Float) {
		v.Text = inOneSpelling(v.Text)
	}
	for i, item := range dump.Items {
		switch {
		case t.Is(wire.Struct):
			v.Items = append(v.Items, r.value(item, t.Fields[i].Type))
		case t.IsSet:
			v.Keys = append(v.Keys, r.value(item, t.Key))
			v.Items = append(v.Items, &Value{Type: boolType, Text: "true"})
		case t.Is(wire.Map):
			v.Keys = append(v.Keys, r.value(dump.Keys[i], t.Key))
			v.Items = append(v.Items, r.value(item, t.Elem))
		default:
			v.Items = append(v.Items, r.value(item, t.Elem))
		}
	}
	return v
}

// inOneSpelling gives 1e+09 for 1.0E9 and for 1000000000.0, and +Inf for inf and for Infinity.
func inOneSpelling(float string) string {
	number, err := strconv.ParseFloat(float, 64)
	if err != nil {
		return float
	}
	return strconv.FormatFloat(number, 'g', -1, 64)
}

func matches(dump wire.Value, t *Type) bool {
	switch {
	case dump.Again, dump.Repeats && len(dump.Items) == 0:
		return false
	case t.Is(wire.Struct):
		return len(dump.Items) == len(t.Fields)
	case t.Is(wire.Map) && !t.IsSet:
		return len(dump.Items) == len(dump.Keys)
	}
	return t.Elem != nil || len(dump.Items) == 0
}
