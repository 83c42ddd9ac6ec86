package diag

import (
	"errors"
	"fmt"

	"github.com/samber/lo"
)

// A Message is text for the author. It holds a format and its arguments, and is put into words only to be shown: by
// [Language.Text], or in English by its Error. Write each format as a whole sentence, so that it can be translated alone.
// Any error is a Message, and nil says nothing.
type Message interface{ error }

// A Language formats a sentence whose format is in English. Its arguments are in that language already.
type Language func(format string, args ...any) string

// English is the language of the source.
func English(format string, args ...any) string { return fmt.Errorf(format, args...).Error() }

// A translatable is a message of pulgo's own.
type translatable interface {
	Message
	in(Language) string
}

// Text puts a message into words. What is not pulgo's own, such as an error of the system's, stays as it is.
func (l Language) Text(m Message) string {
	own, hasOwn := errors.AsType[translatable](m)
	isAllOwn := hasOwn && (own == m || own.Error() == m.Error()) // an error around it may only mark its kind
	if isAllOwn {
		return own.in(l)
	}
	return m.Error()
}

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

func (s *sentence) in(l Language) string {
	args := lo.Map(s.args, func(arg any, _ int) any {
		if inner, isMessage := arg.(Message); isMessage {
			return errors.New(l.Text(inner))
		}
		return arg
	})
	return l(s.format, args...)
}

// Verbatim returns a message of text that is not pulgo's own, such as a compiler's; or nil for "".
func Verbatim(text string) Message {
	if text == "" {
		return nil
	}
	return errors.New(text)
}

// Join returns a message of several sentences, such as a fault and the way out. It leaves out those that are nil.
func Join(sentences ...Message) Message {
	return fold(sentences, func(a, b Message) Message { return Msgf("%w; %w", a, b) })
}

// Enumerate is [Join] for the items of a list.
func Enumerate(items ...Message) Message {
	return fold(items, func(a, b Message) Message { return Msgf("%w, %w", a, b) })
}

// Concat is [Join] for the blocks of a detail, each of which ends its own last line.
func Concat(blocks ...Message) Message {
	return fold(blocks, func(a, b Message) Message { return Msgf("%w%w", a, b) })
}

func fold(messages []Message, pair func(a, b Message) Message) (all Message) {
	for _, m := range lo.Compact(messages) {
		if all == nil {
			all = m
		} else {
			all = pair(all, m)
		}
	}
	return all
}
