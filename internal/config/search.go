package config

import (
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"
)

// readSynonyms reads the groups of names that the search takes for one another.
func readSynonyms(t *Table) [][]string {
	defer t.Close()
	value, present := t.Value("same")
	if !present {
		return nil
	}
	items, isList := value.([]any)
	groups := lo.FilterMap(items, func(item any, _ int) ([]string, bool) { return asSynonyms(item) })
	if !isList || len(groups) < len(items) {
		t.Errorf("same", "`%s` must be a list of lists, each of two or more names, as in [[\"유파\", \"유니온 파인드\"]]", t.Name("same"))
		return nil
	}
	return groups
}

// asSynonyms reports whether a value is a list of two or more names, and returns them.
func asSynonyms(value any) ([]string, bool) {
	items, _ := value.([]any)
	names, areTexts := lo.FromAnySlice[string](items)
	return names, areTexts && len(names) > 1 && !slices.ContainsFunc(names, hasNoWord)
}

func hasNoWord(name string) bool {
	return !strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsFunc(name, unicode.IsDigit)
}
