//go:build go1.21

package record

// MaxCalls is how many calls of a stack are recorded: the innermost.
const MaxCalls = 16

// argumentParts limits an argument to an interface, a pointer and its struct: a node, without those that it leads to.
const argumentParts = 2

// A Stack is where in the run a frame was recorded. It counts only the functions that hold a marker.
type Stack struct {
	Calls []Call // the outermost first
	Depth int    // how many calls there are, recorded or not
	Level Level  // of the marker
	// Outermost is the lowest level that the run has been at since the frame before.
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

// maxLoops is more than any function nests.
const maxLoops = 1 << 8

// calls follows the program in and out of functions and loops. It has no lock,
// as a program with goroutines has no one stack, and is not made to report its calls.
type calls struct {
	open      []openCall
	count     int
	outermost Level
}

type openCall struct {
	number    int
	function  string
	names     string
	arguments []any
}

func (c *calls) level(loops int) Level { return Level(len(c.open))*maxLoops + Level(loops) }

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
func (r *Recorder) stack(loops int) Stack {
	level := r.level(loops)
	stack := Stack{Depth: len(r.open), Level: level, Outermost: min(r.outermost, level)}
	for _, call := range r.open[max(0, len(r.open)-MaxCalls):] {
		stack.Calls = append(stack.Calls, Call{call.number, call.function, call.names, r.dumpAll(call.arguments, argumentParts)})
	}
	r.outermost = level
	return stack
}
