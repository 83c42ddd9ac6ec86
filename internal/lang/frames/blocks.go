package frames

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/files"
)

// A Block is a function or a loop.
type Block struct {
	Start     int // the offset of its head
	Body, End int // of the code that runs in each call or turn
	IsLoop    bool

	Name      string   // of a function
	Arguments []string // those of its parameters that may be plain values or nodes
}

// around returns the blocks that hold an offset, heads included, the outermost first.
func (s *Source) around(offset int) []Block {
	blocks := files.Filter(s.Blocks, func(b Block) bool { return b.Start <= offset && offset < b.End })
	slices.SortFunc(blocks, func(a, b Block) int { return a.Start - b.Start })
	return blocks
}

// scope returns the function that a marker is in, or nil; and those of its loops, the outermost first.
func (m Marker) scope() (function *Block, loops []Block) {
	for _, b := range m.Source.around(m.Offset) {
		switch {
		case m.Offset < b.Body:
		case b.IsLoop:
			loops = append(loops, b)
		default:
			function, loops = &b, nil
		}
	}
	return function, loops
}

// Reports is the code by which a language's blocks report to its recorder. Each pair encloses a body.
type Reports struct {
	Call      func(function Block) (first, last string)
	TurnFirst string // a format for the loop's number
	TurnLast  string
}

// Follow makes the function around a marker report its calls, and the loops their turns; each once for all markers.
func (m Marker) Follow(r Reports) {
	function, loops := m.scope()
	if function == nil {
		return
	}
	enclose := func(b Block, first, last string) {
		if !m.Source.isFollowed[b.Start] {
			m.Source.Enclose(b.Body, b.End, first, last)
		}
		m.Source.isFollowed[b.Start] = true
	}
	first, last := r.Call(*function)
	enclose(*function, first, last)
	for i, loop := range loops {
		enclose(loop, fmt.Sprintf(r.TurnFirst, i+1), r.TurnLast)
	}
}

// CallArguments returns what a recorder is told of a call: the function's name, those of its arguments, and their values.
func (b Block) CallArguments() string {
	names := []string{strconv.Quote(b.Name), strconv.Quote(strings.Join(b.Arguments, " "))}
	return strings.Join(append(names, b.Arguments...), ", ")
}

// FrameArguments returns what a recorder is told at a marker: its number, in how many loops it is, and some values.
func (m Marker) FrameArguments(values ...string) string {
	_, loops := m.scope()
	return strings.Join(append([]string{strconv.Itoa(m.Number), strconv.Itoa(len(loops))}, values...), ", ")
}
