package config

import (
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"
)

// readSynonyms reads the groups of names that the search takes for one another.
func readSynonyms(t *Table) (groups [][]string) {
	defer t.Close()
	value, present := t.Value("same")
	items, areGroups := value.([]any)
	for _, item := range items {
		list, _ := item.([]any)
		names, _ := lo.FromAnySlice[string](list)
		areGroups = areGroups && len(names) > 1 && !slices.ContainsFunc(names, hasNoWord)
		groups = append(groups, names)
	}
	if present && !areGroups {
		t.Errorf("same", "`%s` must be a list of lists, each of two or more names, as in [[\"유파\", \"유니온 파인드\"]]", t.Name("same"))
		return nil
	}
	return groups
}

func hasNoWord(name string) bool {
	return !strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsFunc(name, unicode.IsDigit)
}
