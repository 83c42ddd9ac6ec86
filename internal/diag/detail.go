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

// Block shows the first lines of a text under a title, for a diagnostic's detail.
func Block(title Message, text string, mostLines int) Message {
	if text == "" {
		return Msgf("%v: (empty)\n", title)
	}
	block := []Message{Msgf("%v:\n", title)}
	for i, line := range strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", mostLines+1) {
		if i == mostLines { // this one holds all the rest
			block = append(block, Msgf("  … and %d more lines\n", 1+strings.Count(line, "\n")))
		} else {
			block = append(block, Verbatim("  "+Clip(line)+"\n"))
		}
	}
	return Concat(block...)
}
