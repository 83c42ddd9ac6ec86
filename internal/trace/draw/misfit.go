package draw

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// A Misfit is an item that can't be drawn as its marker says.
type Misfit struct {
	Marker *trace.Marker
	Item   string // as the marker has it
	Label  string
	Value  string // in the frame that shows it

	// Format is that of a sentence that ends with the way out, and Args are its arguments.
	Format string
	Args   []any
}

func (m *Misfit) Error() string { return fmt.Sprintf(m.Format, m.Args...) }

func (s *sample) misfit(format string, args ...any) error {
	return &Misfit{Marker: s.marker, Item: s.typedItem(), Label: s.Label, Value: s.value.String(), Format: format, Args: args}
}

// unrecorded returns a [Misfit] for the first of a run's values that its recorder could not look into, or nil.
func unrecorded(markers []trace.Marker, recording *value.Recording) error {
	for _, f := range recording.Snapshots {
		i := slices.IndexFunc(f.Values, func(v *value.Value) bool { return v.Exists() && v.Type.Is(wire.Opaque) })
		if i < 0 || !fits(f, markers) {
			continue
		}
		m, typeName := &markers[f.Marker], f.Values[i].Type.Name
		item := trace.Item{Label: "{…}"} // a gap in the caption
		if i >= m.Gaps() {
			item = m.Items[i-m.Gaps()]
		}
		s := &sample{Item: item, marker: m, value: f.Values[i]}
		if isPointer := strings.HasSuffix(typeName, "*"); isPointer && item.Front != "" {
			return s.misfit("a pointer does not tell how many items it leads to; give the marker those, as in `%s`", item.Front)
		}
		return s.misfit("its type is %s, which can't be recorded; "+
			"give the marker a number, a string, a struct or a collection instead, such as a list of what it holds", typeName)
	}
	return nil
}

// typedItem spells the item as its marker has it.
func (s *sample) typedItem() string {
	words := []string{s.Label}
	if s.As != "" {
		words = append(words, "as", string(s.As))
	}
	if s.Order != "" {
		words = append(words, s.Order.String())
	} else if s.Form != "" {
		words = append(words, string(s.Form))
	}
	if s.Role != "" {
		words = append(words, string(s.Role), s.marker.Items[s.Target].Label)
	}
	return strings.Join(words, " ")
}
