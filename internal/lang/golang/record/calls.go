//go:build go1.21

package record

import "example.com/pulgo.git/internal/trace/wire"

// argumentParts limits an argument to an interface, a pointer and its struct: a node, without those that it leads to.
const argumentParts = 2

// maxLoops is more than any function nests.
const maxLoops = 1 << 8

// calls follows the program in and out of functions and loops. It has no lock,
// as a program with goroutines has no one stack, and is not made to report its calls.
type calls struct {
	open      []openCall
	count     int
	outermost wire.Level
}

type openCall struct {
	number    int
	function  string
	names     string
	arguments []any
}

func (c *calls) level(loops int) wire.Level {
	return wire.Level(len(c.open))*maxLoops + wire.Level(loops)
}

// Enter notes that a function was called.
func (c *calls) Enter(function, names string, arguments ...any) {
	c.count++
	c.open = append(c.open, openCall{c.count, function, names, arguments})
}

// Leave notes that the innermost call has returned.
func (c *calls) Leave() {
	c.outermost = min(c.outermost, c.level(0)-1)
	c.open = c.open[:len(c.open)-1]
}

// Turn notes that a loop has begun another turn. A function's outermost loop is number 1.
func (c *calls) Turn(loop int) {
	c.outermost = min(c.outermost, c.level(loop))
}

// stack returns the stack for a new frame.
func (r *Recorder) stack(loops int) wire.Stack {
	level := r.level(loops)
	stack := wire.Stack{Depth: len(r.open), Level: level, Outermost: min(r.outermost, level)}
	for _, call := range r.open[max(0, len(r.open)-wire.MaxCalls):] {
		recorded := wire.Call{Number: call.number, Function: call.function, Names: call.names}
		recorded.Arguments = r.dumpAll(call.arguments, argumentParts)
		stack.Calls = append(stack.Calls, recorded)
	}
	r.outermost = level
	return stack
}
