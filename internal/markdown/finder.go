package markdown

import "strings"

// A finder looks ahead in a text for what closes a construct. It remembers its
// last answer for each needle, so that thousands of openers which are never
// closed cost one search between them.
type finder struct {
	text string
	last map[string]search
}

type search struct{ from, found int }

// next returns the offset of the first needle at or after from, or -1.
func (f *finder) next(needle string, from int) int {
	if s, ok := f.last[needle]; ok && s.from <= from && (s.found < 0 || from <= s.found) {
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
	end := f.next(closer, from)
	if again := f.next(opener, from); end < 0 || 0 <= again && again+len(opener) <= end {
		return -1
	}
	return end + len(closer)
}

// restOfLine returns the text from an offset up to its line's end.
func (f *finder) restOfLine(from int) string {
	if end := f.next("\n", from); end >= 0 {
		return f.text[from:end]
	}
	return f.text[from:]
}
