package suggest

import (
	"slices"
	"strings"
)

// An Index holds names so that a hint takes about the same time however many there are.
//
// A typo spoils the start of a name or its end, seldom both. So the name that was
// meant lies near the typed one when names are sorted either forwards or backwards.
type Index struct {
	forwards, backwards []sortedEntry
}

type sortedEntry struct {
	key string
	entry
}

// reach is how many neighbours on either side are looked at. A shorter list is looked at whole.
const reach = 16

// NewIndex prepares names for [Index.Nearest].
func NewIndex(names []string) *Index {
	x := &Index{}
	for _, name := range names {
		e := newEntry(name)
		x.forwards = append(x.forwards, sortedEntry{e.letters, e})
		x.backwards = append(x.backwards, sortedEntry{reversed(e.letters), e})
	}
	byKey := func(a, b sortedEntry) int { return strings.Compare(a.key, b.key) }
	slices.SortStableFunc(x.forwards, byKey)
	slices.SortStableFunc(x.backwards, byKey)
	return x
}

// around returns the names that are worth comparing with the one wanted.
func (x *Index) around(wanted entry) []entry {
	near := x.forwards
	if len(near) > 4*reach {
		near = slices.Concat(neighbours(x.forwards, wanted.letters), neighbours(x.backwards, reversed(wanted.letters)))
	}
	entries := make([]entry, len(near))
	for i, sorted := range near {
		entries[i] = sorted.entry
	}
	return entries
}

func neighbours(sorted []sortedEntry, key string) []sortedEntry {
	at, _ := slices.BinarySearchFunc(sorted, key, func(e sortedEntry, key string) int { return strings.Compare(e.key, key) })
	return sorted[max(0, at-reach):min(len(sorted), at+reach)]
}

func reversed(text string) string {
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}
