package highlight

import (
	"strings"
	"unicode/utf8"
)

// chroma's lexers are slow, and they backtrack, which takes quadratic time on some input.
// The limits are sizes and not a deadline, so that a page is the same on every machine.
const (
	maxLineBytes  = 2 << 10
	maxBlockBytes = 32 << 10

	// These two are for all the blocks that share a [Budget].
	maxTotalBytes     = 64 << 10
	maxTotalRereading = 8 << 20
)

// A Budget bounds the work that chroma's lexers do for one post. The zero value has spent nothing.
// Blocks spend it in the order in which they are coloured, so it is not for concurrent use.
type Budget struct {
	bytes     int
	rereading int
}

// spend pays for a block of code. If that would pass a limit, it pays nothing and returns false.
func (b *Budget) spend(code string) bool {
	if len(code) > maxBlockBytes || hasLongLine(code) {
		return false
	}
	after := Budget{
		bytes:     b.bytes + len(code),
		rereading: b.rereading + stretchRereading(code) + closerRereading(code),
	}
	if after.bytes > maxTotalBytes || after.rereading > maxTotalRereading {
		return false
	}
	*b = after
	return true
}

func hasLongLine(code string) bool {
	for line := range strings.Lines(code) {
		if len(line) > maxLineBytes {
			return true
		}
	}
	return false
}

// stretchRereading estimates the bytes that a lexer reads to find declarations. It reads from
// every place in a stretch of words and spaces to its end, so a stretch costs its length squared.
func stretchRereading(code string) (bytes int) {
	for stretch := range strings.FieldsFuncSeq(code, endsStretch) {
		bytes += len(stretch) * len(stretch)
	}
	return bytes
}

// endsStretch reports whether r stops a lexer that is looking for a declaration.
func endsStretch(r rune) bool {
	return r >= utf8.RuneSelf || strings.ContainsRune(`;:=(){}#"'+-/,`, r)
}

// enclosures are the commonest things whose closer a lexer searches for across lines.
var enclosures = []struct{ opener, closer string }{
	{"/*", "*/"}, {"<!--", "-->"}, {"[", "]"}, {`r#"`, `"#`}, {"<script", "</script"}, {"<style", "</style"},
}

// closerRereading estimates the bytes that a lexer reads in vain, from each opener that is never closed to the end.
func closerRereading(code string) (bytes int) {
	for _, e := range enclosures {
		afterLastCloser := code[strings.LastIndex(code, e.closer)+1:]
		bytes += strings.Count(afterLastCloser, e.opener) * len(afterLastCloser)
	}
	return bytes
}
