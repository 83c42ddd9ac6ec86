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
func newStack(frames []value.Frame) *stack {
	return &stack{isShown: slices.ContainsFunc(frames, recurses), last: map[int]string{}}
}

func recurses(f value.Frame) bool {
	seen := map[string]bool{}
	for _, call := range f.Calls {
		if seen[call.Function] {
			return true
		}
		seen[call.Function] = true
	}
	return false
}

// at returns the calls of the next frame, and how many more lie outside of them.
func (s *stack) at(f value.Frame, sightings []*sighting) (calls []trace.Call, hidden int) {
	if !s.isShown || len(f.Calls) == 0 {
		return nil, 0
	}
	s.last[f.Calls[len(f.Calls)-1].Number] = shortValues(sightings)
	for _, call := range f.Calls {
		var arguments []string
		for _, argument := range call.Arguments {
			arguments = append(arguments, value.Shorten(argument.String(), longestInStack))
		}
		calls = append(calls, trace.Call{Name: call.Function + "(" + strings.Join(arguments, ", ") + ")", Values: s.last[call.Number]})
	}
	return calls, f.Depth - len(f.Calls)
}

// longestInStack is the number of characters that a value may take in a call's line.
const longestInStack = 24

// shortValues spells those of a frame's items that suit one line. The others are pictures.
func shortValues(sightings []*sighting) string {
	var values []string
	for _, s := range sightings {
		text := s.picture.Text
		switch s.picture.Kind {
		case trace.Row, trace.Fields:
			text = s.value.String()
		case trace.Grid, trace.Graph, trace.Heap:
			continue
		}
		if s.Role != trace.On {
			values = append(values, s.Label+" = "+value.Shorten(text, longestInStack))
		}
	}
	return strings.Join(values, ", ")
}

// outerStep returns the first frame after the innermost loop or call around a frame has ended, or 0 if there is none.
func outerStep(frames []value.Frame, from int) int {
	for i := from + 1; i < len(frames); i++ {
		if frames[i].Outermost < frames[from].Level {
			return i
		}
	}
	return 0
}
