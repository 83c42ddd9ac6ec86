package suggest

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// isInvisible reports whether a character can't be seen, or can't be told from a plain space.
func isInvisible(r rune) bool {
	const hangulFiller = '\u3164' // a letter that looks like a space
	return !unicode.IsPrint(r) || r == hangulFiller
}

// Spell returns a character as it is, or as <U+00A0> if it can't be seen.
func Spell(r rune) string {
	if isInvisible(r) {
		return fmt.Sprintf("<U+%04X>", r)
	}
	return string(r)
}

// isOddAt reports whether the character at an offset is invisible, a full-width
// twin of a plain one such as ／, or a space at either end.
func isOddAt(name string, offset int, r rune) bool {
	atEdge := offset == 0 || offset == len(name)-1
	return isInvisible(r) || width.LookupRune(r).Kind() == width.EastAsianFullwidth || r == ' ' && atEdge
}

func oddities(name string) []rune {
	var odd []rune
	for offset, r := range name {
		if isOddAt(name, offset, r) {
			odd = append(odd, r)
		}
	}
	return odd
}

func spellOut(name string) string {
	var spelt strings.Builder
	for offset, r := range name {
		if isOddAt(name, offset, r) {
			fmt.Fprintf(&spelt, "<U+%04X>", r)
		} else {
			spelt.WriteRune(r)
		}
	}
	return spelt.String()
}
