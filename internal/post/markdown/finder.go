package markdown

import "strings"

// A finder looks ahead in a text for what closes a construct. It remembers its
// last answer for each needle, so that thousands of openers which are never
// closed cost one search between them.
type finder struct {
	text string
	last map[string]search // by needle
}

// A search is where a needle was looked for, and where it was found or -1.
type search struct{ from, found int }

// answers reports whether a search from another offset would find the same.
func (s search) answers(from int) bool {
	if from < s.from {
		return false
	}
	return s.found < 0 || from <= s.found
}

// next returns the offset of the first needle at or after from.
func (f *finder) next(needle string, from int) int {
	if s, ok := f.last[needle]; ok && s.answers(from) {
		return s.found
	}
	found := strings.Index(f.text[from:], needle)
	if found >= 0 {
		found += from
	}
	if f.last == nil {
		f.last = map[string]search{}
	}
	f.last[needle] = search{from, found}
	return found
}

// closing returns the offset after the closer of the opener that ends at from.
// It is -1 if there is none, or if it belongs to a later opener.
func (f *finder) closing(opener, closer string, from int) int {
	closerAt := f.next(closer, from)
	if closerAt < 0 {
		return -1
	}
	openerAt := f.next(opener, from)
	opensAgain := openerAt >= 0 && openerAt+len(opener) <= closerAt
	if opensAgain {
		return -1
	}
	return closerAt + len(closer)
}

// restOfLine returns the text from an offset up to its line's end.
func (f *finder) restOfLine(from int) string {
	if end := f.next("\n", from); end >= 0 {
		return f.text[from:end]
	}
	return f.text[from:]
}

// lineAbove returns the line above the one that holds an offset, or "".
func (f *finder) lineAbove(at int) string {
	end := strings.LastIndexByte(f.text[:at], '\n')
	if end < 0 {
		return ""
	}
	start := strings.LastIndexByte(f.text[:end], '\n') + 1
	return f.text[start:end]
}
