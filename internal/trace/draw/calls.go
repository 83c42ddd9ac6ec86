package draw

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
)

// A stack follows a run from frame to frame, and knows what each call last recorded.
type stack struct {
	isShown bool
	last    map[int]string // by the call's number
}

// newStack returns one that shows calls only if some function is called within itself.
func newStack(frames []value.Snapshot) *stack {
	return &stack{isShown: slices.ContainsFunc(frames, recurses), last: map[int]string{}}
}

func recurses(f value.Snapshot) bool {
	functions := map[string]bool{}
	for _, call := range f.Calls {
		functions[call.Function] = true
	}
	return len(functions) < len(f.Calls)
}

// at returns the calls of the next frame, and how many more lie outside of them.
func (s *stack) at(f value.Snapshot, samples []*sample) (calls []trace.Call, hidden int) {
	if !s.isShown || len(f.Calls) == 0 {
		return nil, 0
	}
	innermost := f.Calls[len(f.Calls)-1]
	s.last[innermost.Number] = strings.Join(without(shortValues(samples), argumentsOf(innermost)), ", ")
	for _, call := range f.Calls {
		name := call.Function + "(" + strings.Join(argumentsOf(call), ", ") + ")"
		calls = append(calls, trace.Call{Name: name, Values: s.last[call.Number]})
	}
	return calls, f.Depth - len(f.Calls)
}

// argumentsOf spells those of a call's arguments that are plain values or nodes.
func argumentsOf(call value.Call) (arguments []string) {
	for i, argument := range call.Arguments {
		text := argument.String()
		if isNode(argument.Type) {
			text = briefly(argument)
		} else if !argument.Type.IsPlain() {
			continue
		}
		arguments = append(arguments, call.Names[i]+"="+value.Shorten(text, longestInStack))
	}
	return arguments
}

// longestInStack is the number of characters that a value may take in a call's line.
const longestInStack = 24

// shortValues spells those of a frame's items that suit one line. The others are pictures.
func shortValues(samples []*sample) (values []string) {
	for _, s := range samples {
		text := s.picture.Text
		if s.picture.Kind == trace.Row || s.picture.Kind == trace.Fields {
			text = s.value.String()
		}
		short := value.Shorten(text, longestInStack)
		isLongRow := s.picture.Kind == trace.Row && short != text
		if text != "" && !isLongRow && s.Role != trace.On {
			values = append(values, s.Label+"="+short)
		}
	}
	return values
}

// outerStep returns the first frame after the innermost loop or call around a frame has ended, or 0 if there is none.
func outerStep(frames []value.Snapshot, from int) int {
	for i := from + 1; i < len(frames); i++ {
		if frames[i].Outermost < frames[from].Level {
			return i
		}
	}
	return 0
}
