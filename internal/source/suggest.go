package source

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Suggest returns "; did you mean `x`?" for the name nearest to a mistyped one,
// or "" if none is near. Hangul is compared letter by letter, not by syllable.
func Suggest(typed string, names []string) string {
	letters := func(s string) string { return norm.NFD.String(strings.ToLower(s)) }
	typed = letters(typed)
	length := utf8.RuneCountInString(typed)
	if length > 256 { // no typo, and the distance takes quadratic time
		return ""
	}
	best, least := "", max(2, length/3)+1
	for _, name := range names {
		d := levenshtein.ComputeDistance(typed, letters(name))
		if d < least || d == least && name < best {
			best, least = name, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean `" + best + "`?"
}

// Choices is [Suggest] for a short, closed list: where no name is near, it lists them.
func Choices(typed string, names []string) string {
	if s := Suggest(typed, names); s != "" || len(names) == 0 {
		return s
	}
	const most = 16
	if len(names) > most {
		names = append(names[:most:most], "…")
	}
	return "; use one of: " + strings.Join(names, ", ")
}
