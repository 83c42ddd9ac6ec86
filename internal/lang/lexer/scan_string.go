package lexer

import (
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// A quote is one form of string. A string that is never closed ends
// with its line or, if it may have several lines, with the code.
type quote struct {
	mark      string // opens and closes it
	multiline bool
	holes     *interpolation // nil if it holds no code
}

// An interpolation is how code is written inside a string.
type interpolation struct {
	opener        string
	escapedOpener string // stands for the opener as text
	closers       string // each of these characters ends the code, unless it is in brackets
}

// A hole is the code inside a string, such as the sum in `${a + b}`.
type hole struct {
	in       *quote
	brackets int // how many are open
}

// The two forms that all the languages have.
var (
	doubleQuote = &quote{mark: `"`}
	singleQuote = &quote{mark: "'"}
)

func (q *quote) rule() rule {
	return rule{q.mark[:1], q.read}
}

// read reads a string from its opening mark.
func (q *quote) read(s *scan) chroma.Token {
	if !strings.HasPrefix(s.rest, q.mark) {
		return noToken
	}
	return q.readText(s, len(q.mark))
}

// readAfterHole goes on with a string.
func (q *quote) readAfterHole(s *scan) chroma.Token {
	return q.readText(s, 0)
}

// readText reads up to the end of a string, or through the opener of its next hole. Its text starts at from.
func (q *quote) readText(s *scan, from int) chroma.Token {
	length, opensHole := q.textLength(s.rest[from:])
	if opensHole {
		s.holes = append(s.holes, hole{in: q})
	}
	return s.token(chroma.LiteralString, from+length)
}

func (q *quote) textLength(text string) (length int, opensHole bool) {
	for length < len(text) {
		rest := text[length:]
		switch {
		case strings.HasPrefix(rest, q.mark):
			return length + len(q.mark), false
		case rest[0] == '\n' && !q.multiline:
			return length, false
		case q.holes != nil && strings.HasPrefix(rest, q.holes.escapedOpener):
			length += len(q.holes.escapedOpener)
		case q.opensHole(rest):
			return length + len(q.holes.opener), true
		case rest[0] == '\\' && !q.opensHole(rest[1:]):
			length += escapeLength(rest)
		default:
			length++
		}
	}
	return length, false
}

func (q *quote) opensHole(text string) bool {
	return q.holes != nil && strings.HasPrefix(text, q.holes.opener)
}

// watchHole sees whether white space or a character ends the hole that the scan is in.
// It returns the token, as a part of the string if it is the hole's closer.
func (s *scan) watchHole(token chroma.Token) chroma.Token {
	if len(s.holes) == 0 {
		return token
	}
	last := len(s.holes) - 1
	h := &s.holes[last]
	switch {
	case startsWithAny(token.Value, "([{"):
		h.brackets++
	case h.brackets > 0:
		if startsWithAny(token.Value, ")]}") {
			h.brackets--
		}
	case startsWithAny(token.Value, h.in.holes.closers):
		token.Type = chroma.LiteralString
		s.following = h.in.readAfterHole
		s.holes = s.holes[:last]
	case !h.in.multiline && strings.Contains(token.Value, "\n"): // the string was never closed
		s.holes = s.holes[:last]
	}
	return token
}

// prefixed is the rule for the letters before a string, as in f"…". They are given as a list
// in lower case, and match in either case. The string itself is left to read or, if that is nil, to the rules.
func prefixed(list string, read reader) rule {
	prefixes := strings.Fields(list)
	firstLetters := ""
	for _, prefix := range prefixes {
		if !strings.Contains(firstLetters, prefix[:1]) {
			firstLetters += prefix[:1]
		}
	}
	return rule{firstLetters + strings.ToUpper(firstLetters), func(s *scan) chroma.Token {
		length := nameLength(s.rest)
		isBeforeQuote := startsWithAny(s.rest[length:], `"'`)
		if !isBeforeQuote || !slices.Contains(prefixes, strings.ToLower(s.rest[:length])) {
			return noToken
		}
		s.following = read
		return s.token(chroma.LiteralString, length)
	}}
}
