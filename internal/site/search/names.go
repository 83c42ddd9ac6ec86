package search

import (
	"strings"

	"github.com/samber/lo"
)

// Code is found by its names alone. Its pairs of letters would make every post likely for any English word.

// namesIn returns the names in some code, each once. Words of English comments and strings are among them.
func namesIn(code []string) []string {
	var names []string
	endsName := func(r rune) bool { return !isLatin(r) && !isDigit(r) && r != '_' }
	for _, text := range code {
		for name := range strings.FieldsFuncSeq(text, endsName) {
			if len(name) > 1 && !isDigit(rune(name[0])) {
				names = append(names, name)
			}
		}
	}
	return lo.Uniq(names)
}

// eachName calls add with the gram of each name, and with those of its parts between underscores.
func eachName(code []string, add func(gram)) {
	for _, name := range namesIn(code) {
		add(nameGram(name))
		if strings.Contains(name, "_") {
			for part := range strings.SplitSeq(name, "_") {
				add(nameGram(part))
			}
		}
	}
}

func nameGram(name string) gram {
	g := gram(asName)
	for _, r := range folded(name) {
		g = hash(rune(g), r)
	}
	return g
}
