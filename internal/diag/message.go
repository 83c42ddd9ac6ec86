package diag

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// A Message is text for the author. It holds a format and its arguments, and is formatted only when its Error is called. Write
// each format as a whole sentence, so that it can be translated alone. Any error is a Message, and nil says nothing.
type Message interface{ error }

type sentence struct {
	format string
	args   []any
}

// Msgf returns a message. As with [fmt.Errorf], the verb %w wraps an error.
func Msgf(format string, args ...any) Message {
	if false {
		_ = fmt.Errorf(format, args...) // this is how go vet learns to check the calls
	}
	return &sentence{format, args}
}

func (s *sentence) Error() string { return s.Unwrap().Error() }

func (s *sentence) Unwrap() error { return fmt.Errorf(s.format, s.args...) }

// Verbatim returns a message of text that is not pulgo's own, such as a compiler's; or nil for "".
func Verbatim(text string) Message {
	if text == "" {
		return nil
	}
	return errors.New(text)
}

// Join returns a message of several sentences, such as a fault and the way out. It leaves out those that are nil.
func Join(sentences ...Message) Message { return join("; ", sentences) }

// Concat is [Join] for the blocks of a detail, each of which ends its own last line.
func Concat(blocks ...Message) Message { return join("", blocks) }

func join(separator string, messages []Message) Message {
	parts := lo.ToAnySlice(lo.Compact(messages))
	if len(parts) == 0 {
		return nil
	}
	return &sentence{strings.Join(slices.Repeat([]string{"%w"}, len(parts)), separator), parts}
}
