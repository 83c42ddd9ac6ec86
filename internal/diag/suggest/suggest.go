// Package suggest finds what an author meant by a name that is not there.
package suggest

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
)

// Nearest returns a hint that offers the name nearest to a mistyped one, or nil if none is near.
func Nearest(typed string, names []string) diag.Message { return NewIndex(names).Nearest(typed) }

// Choices is [Nearest] for a short, closed list: where no name is near, it lists them.
func Choices(typed string, names []string) diag.Message {
	hint := Nearest(typed, names)
	if hint != nil || len(names) == 0 {
		return hint
	}
	const mostListed = 16
	if len(names) > mostListed {
		names = append(slices.Clone(names[:mostListed]), "…")
	}
	return diag.Msgf("use one of: %s", strings.Join(names, ", "))
}

// Nearest is the function [Nearest], for names that are asked about many times.
func (x *Index) Nearest(typed string) diag.Message {
	const longestTypo = 256 // measuring a distance takes quadratic time
	wanted := newEntry(typed)
	if utf8.RuneCountInString(wanted.letters) > longestTypo {
		return nil
	}
	var best *match
	for _, candidate := range x.around(wanted) {
		m := matchOf(wanted, candidate)
		if m != nil && (best == nil || m.beats(best)) {
			best = m
		}
	}
	if best == nil {
		return nil
	}
	if !slices.Equal(oddities(typed), oddities(best.name)) {
		return diag.Msgf("did you mean `%s`? It is spelt `%s`, and you typed `%s`",
			best.name, spellOut(best.name), spellOut(typed))
	}
	return diag.Msgf("did you mean `%s`?", best.name)
}

// An entry is a name, prepared for comparing.
type entry struct {
	name    string
	letters string // in lower case, with Hangul syllables taken apart and invisible characters left out
	number  string // the first in it, but for a date; or ""
}

var number = regexp.MustCompile(`\d+(?:_?[a-z]\d?\b)?`) // 2589, 1850a, or the 300_a of abc300_a

func newEntry(name string) entry {
	letters := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case plain.IsInvisible(r):
			return -1
		}
		return r
	}, strings.ToLower(name))
	letters = norm.NFKD.String(letters)
	_, undated := plain.CutDate(letters)
	return entry{name: name, letters: letters, number: number.FindString(undated)}
}

// A match is a name that may be the one meant.
type match struct {
	name     string
	kind     matchKind
	distance int // in letters added, removed or changed
}

type matchKind int

// The kinds of match, the best first.
const (
	sameLetters  matchKind = iota // only case, width or invisible characters differ
	continuation                  // the name starts with what was typed
	typo
)

// matchOf says how a candidate is like the name wanted, or returns nil if it is not.
func matchOf(wanted, candidate entry) *match {
	// 1753 is one key away from 1754, but following that hint would show another problem.
	bothNumbered := wanted.number != "" && candidate.number != ""
	if bothNumbered && wanted.number != candidate.number {
		return nil
	}
	const shortestStart = 2
	length := utf8.RuneCountInString(wanted.letters)
	m := &match{name: candidate.name, distance: levenshtein.ComputeDistance(wanted.letters, candidate.letters)}
	switch {
	case m.distance == 0:
		m.kind = sameLetters
	case length >= shortestStart && strings.HasPrefix(candidate.letters, wanted.letters):
		m.kind = continuation
	case m.distance <= max(2, length/3):
		m.kind = typo
	default:
		return nil
	}
	return m
}

func (m *match) beats(other *match) bool {
	switch {
	case m.kind != other.kind:
		return m.kind < other.kind
	case m.distance != other.distance:
		return m.distance < other.distance
	}
	return m.name < other.name
}
