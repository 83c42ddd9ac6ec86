package diag

import (
	"fmt"
	"strings"
	"unicode"
)

// Clip makes a line that a program printed fit for a diagnostic: short, and unable to steer the terminal.
func Clip(line string) string {
	const mostCharacters = 200
	if start := fmt.Sprintf("%.*s", mostCharacters, line); len(start) < len(line) {
		line = start + "…"
	}
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}

// WithDetail returns a text, and after a colon its detail, if there is one; see [Clip].
func WithDetail(text, detail string) string {
	return strings.TrimSuffix(text+": "+Clip(detail), ": ")
}

// Block shows the first lines of a text under a title, for a diagnostic's detail.
func Block(title, text string, mostLines int) string {
	if text == "" {
		return title + ": (empty)\n"
	}
	block := title + ":\n"
	lines := strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", mostLines+1)
	for i, line := range lines {
		if i == mostLines { // this one holds all the rest
			return block + fmt.Sprintf("  … and %d more lines\n", 1+strings.Count(line, "\n"))
		}
		block += "  " + Clip(line) + "\n"
	}
	return block
}
