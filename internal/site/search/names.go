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

// nameStart is how many of its letters find a name that is still being typed.
const nameStart = 6

// eachName calls add with the grams of each name, of its start, and of its parts between underscores.
func eachName(names []string, add func(gram)) {
	for _, name := range names {
		letters := folded(name)
		add(nameGram(letters))
		if len(letters) > nameStart {
			add(nameGram(letters[:nameStart]))
		}
		if strings.Contains(name, "_") {
			for part := range strings.SplitSeq(name, "_") {
				add(nameGram(folded(part)))
			}
		}
	}
}

func nameGram(letters string) gram {
	g := gram(asName)
	for _, r := range letters {
		g = hash(rune(g), r)
	}
	return g
}
