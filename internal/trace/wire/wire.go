//go:build go1.21

// Package wire is the format in which a traced program writes down its frames: plain values, and the shapes of their types.
//
// A recorder may leave out the types of a collection's items and of a struct's fields, and give each value its own.
// Package value then infers them from the whole run.
//
// It is compiled into traced Go programs too. The build line makes it Go 1.21, whatever the author's go.mod says.
package wire

// Prefix starts each record, which is a line of JSON. If the recording reached a limit, the last one is null.
// Records go to standard output, amid what the program prints, so their places tell what it had printed by then.
const Prefix = "\x00pulgo\x00"

// The limits of a recording.
const (
	MaxRecords = 1000
	MaxBytes   = 16 << 20
	MaxItems   = 500  // of a list or a map, and characters of a string
	MaxCalls   = 16   // of a stack: the innermost
	MaxUnsent  = 1024 // bytes
)

// A Record is the values of one marker at one moment.
type Record struct {
	Marker int
	Types  []Type `json:",omitempty"` // those that no earlier record has; all are numbered together, from 1
	Values []Value
	Unsent []byte `json:",omitempty"` // the end of what the program has printed to a buffer, and has yet to flush
	Stack
}

// A Stack is where in the run a record was made. It counts only the functions that hold a marker.
type Stack struct {
	Calls []Call // the outermost first
	Depth int    // how many calls there are, recorded or not
	Level Level  // of the marker
	// Outermost is the lowest level that the run has been at since the record before.
	Outermost Level
}

// A Call is one call of a function.
type Call struct {
	Number    int // no other call has it
	Function  string
	Names     string // of the arguments, with spaces between them
	Arguments []Value
}

// A Level says how deep in calls, and then in loops, the program is. A deeper one is greater.
type Level int64

// A Value is one of the program's, or as much of it as the limits allow.
type Value struct {
	Type    int     `json:"t,omitempty"` // only where what holds the value does not tell it
	Text    string  `json:"s,omitempty"` // a string, a boolean, or a number in decimal; a character is a number
	Items   []Value `json:"i,omitempty"` // a list's first items, a struct's fields, or a map's first values
	Keys    []Value `json:"k,omitempty"` // a map's, in order
	Len     int     `json:"n,omitempty"` // of the whole list, map or string
	Repeats bool    `json:"r,omitempty"` // the last of the items fills the rest of the list
	Node    int     `json:"p,omitempty"` // the number of a struct that was reached through a pointer, or of a map
	Place   int     `json:"e,omitempty"` // of a linked list's element, from 1; -1 once it is removed
	Again   bool    `json:"a,omitempty"` // that struct stands earlier in this value
	Nil     string  `json:"0,omitempty"` // if it points at nothing, the language's word for that
	Unknown bool    `json:"u,omitempty"` // it lies beyond a limit
}

// A Kind is a kind of type.
type Kind string

// The kinds. A pointer has the type of what it points at.
const (
	Int    Kind = "integer"
	Float  Kind = "float"
	Char   Kind = "character"
	Bool   Kind = "boolean"
	String Kind = "string"
	Vector Kind = "vector" // a list whose length may change
	Array  Kind = "array"  // a list whose type gives its length
	Tuple  Kind = "tuple"  // a list whose items may each have another type
	Map    Kind = "map"
	Set    Kind = "set" // its items are in order
	Struct Kind = "struct"
	Any    Kind = "any" // each value has a type of its own
	Other  Kind = "other"
	Opaque Kind = "opaque" // it can't be recorded, as a reader or an iterator; its text is its type's name
)

// A Type is the shape of one of the program's. It refers to others by their numbers, and 0 is [Any].
type Type struct {
	Kind     Kind
	Name     string   // as its author spells it
	Len      int      `json:",omitempty"` // of an array
	Key      int      `json:",omitempty"`
	Elem     int      `json:",omitempty"`
	Fields   []Field  `json:",omitempty"`
	IsHeap   bool     `json:",omitempty"` // it holds a binary heap
	IsLinked bool     `json:",omitempty"` // it is a linked list, whose elements know their places
	Encoding Encoding `json:",omitempty"` // of a string
}

// An Encoding says what a string's length and indices count. The empty one is UTF-8's bytes.
type Encoding string

// The other encodings.
const (
	UTF16 Encoding = "utf-16"
	UTF32 Encoding = "utf-32"
)

// A Field is one of a struct's.
type Field struct {
	Name string
	Type int
}
