package suggest

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/pulgo.git/internal/files/plain"
)

// isHardToSee reports whether a character can't be seen, or can't be told from a plain space.
func isHardToSee(r rune) bool { return !unicode.IsPrint(r) || plain.IsInvisible(r) }

// Spell returns a character as it is, or as <U+00A0> if it can't be seen.
func Spell(r rune) string {
	if isHardToSee(r) {
		return fmt.Sprintf("<U+%04X>", r)
	}
	return string(r)
}

// isOddAt reports whether the character at an offset is invisible, a full-width
// twin of a plain one such as ／, or a space at either end.
func isOddAt(name string, offset int, r rune) bool {
	atEdge := offset == 0 || offset == len(name)-1
	return isHardToSee(r) || width.LookupRune(r).Kind() == width.EastAsianFullwidth || r == ' ' && atEdge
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
