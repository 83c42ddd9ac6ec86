package markdown

import (
	"strconv"
	"strings"
	"unicode"
)

// An idList hands out the ids of a post, each only once.
type idList struct {
	all []string // in the order in which they were claimed
	// nextSuffix has an entry for each id that is taken: the number to try
	// after it when it is wanted again.
	nextSuffix map[string]int
}

// claim takes the wanted id and returns it. If that is taken, it adds "-1", "-2"
// and so on, as GitHub does.
func (l *idList) claim(wanted string) string {
	if isReserved(wanted) {
		wanted = "_" + wanted
	}
	id := wanted
	for l.isTaken(id) {
		id = wanted + "-" + strconv.Itoa(l.nextSuffix[wanted])
		l.nextSuffix[wanted]++
	}
	if l.nextSuffix == nil {
		l.nextSuffix = map[string]int{}
	}
	l.nextSuffix[id] = 1
	l.all = append(l.all, id)
	return id
}

func (l *idList) isTaken(id string) bool { return l.nextSuffix[id] > 0 }

// last returns the id that was claimed last.
func (l *idList) last() string { return l.all[len(l.all)-1] }

// slug returns the id that GitHub gives a heading, so that links work in both places.
func slug(text string) string {
	id := strings.Map(slugRune, text)
	if id == "" {
		return "section"
	}
	return id
}

// slugRune returns what a character becomes in a slug, or -1 if it is dropped.
func slugRune(r rune) rune {
	switch {
	case r == ' ':
		return '-'
	case r == '-', r == '_':
		return r
	case unicode.IsLetter(r), unicode.IsNumber(r), unicode.IsMark(r):
		return unicode.ToLower(r)
	}
	return -1
}
