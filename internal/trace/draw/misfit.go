package draw

import (
	"fmt"
	"strings"

	"example.com/pulgo.git/internal/trace"
)

// A Misfit is an item that can't be drawn as its marker says.
type Misfit struct {
	Marker *trace.Marker
	Item   string // as the marker has it
	Label  string
	Value  string // in the frame that shows it

	// Reason is the format of a sentence that ends with the way out, and Args are its arguments.
	Reason string
	Args   []any
}

func (m *Misfit) Error() string { return fmt.Sprintf(m.Reason, m.Args...) }

func (s *sample) misfit(reason string, args ...any) error {
	return &Misfit{Marker: s.marker, Item: s.typedItem(), Label: s.Label, Value: s.value.String(), Reason: reason, Args: args}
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
