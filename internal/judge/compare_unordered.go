package judge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/problem"
)

// An answer that may come in any order is sorted, and then compared as any other.

// compareUnordered holds the lines of an output against those of the answer. Blank lines don't count.
func compareUnordered(output, answer string, tolerance float64) (problem.Verdict, error) {
	linesOf := func(text string) []string {
		return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	}
	got, wanted := linesOf(output), linesOf(answer)
	sortAlike(got, wanted, strings.Fields, tolerance)
	verdict, _, err := compare(strings.NewReader(strings.Join(got, "\n")), strings.NewReader(strings.Join(wanted, "\n")),
		problem.Lines, tolerance)
	return verdict, err
}

// sortItems sorts two values, if they are lists. The lists inside them keep their order.
func sortItems(got, wanted any, tolerance float64) {
	gotItems, _ := got.([]any)
	wantedItems, _ := wanted.([]any)
	sortAlike(gotItems, wantedItems, wordsOfValue, tolerance)
}

func wordsOfValue(value any) []string {
	switch value := value.(type) {
	case []any:
		return append(lo.FlatMap(value, func(item any, _ int) []string { return wordsOfValue(item) }), "]")
	case json.Number:
		return []string{value.String()}
	}
	return []string{fmt.Sprintf("%T %[1]v", value)}
}

// sortAlike sorts two lists so that matching items meet. At first it takes numbers
// within the tolerance of each other for the same, so that a later word can decide.
func sortAlike[Item any](got, wanted []Item, wordsOf func(Item) []string, tolerance float64) {
	type entry struct {
		item  Item
		words []string
	}
	entries := lo.Map(slices.Concat(got, wanted), func(item Item, _ int) entry { return entry{item, wordsOf(item)} })
	least := leastOfNear(lo.FlatMap(entries, func(e entry, _ int) []string { return e.words }), tolerance)
	roughOrder := func(a, b string) int { return orderOfWords(cmp.Or(least[a], a), cmp.Or(least[b], b)) }
	for _, list := range [][]Item{got, wanted} {
		slices.SortFunc(entries[:len(list)], func(a, b entry) int {
			if rough := slices.CompareFunc(a.words, b.words, roughOrder); rough != 0 {
				return rough
			}
			return cmp.Or(slices.CompareFunc(a.words, b.words, orderOfWords), cmp.Compare(fmt.Sprint(a.item), fmt.Sprint(b.item)))
		})
		for i := range list {
			list[i] = entries[i].item
		}
		entries = entries[len(list):]
	}
}

// leastOfNear groups the numbers among some words: in sorted order, one that is near the one before joins its group.
// It maps each number to the least of its group.
func leastOfNear(words []string, tolerance float64) map[string]string {
	if tolerance == 0 {
		return nil
	}
	numbers := lo.Filter(lo.Uniq(words), func(word string, _ int) bool { return decimal.MatchString(word) })
	slices.SortFunc(numbers, orderOfWords)
	least := map[string]string{}
	for i, number := range numbers {
		least[number] = number
		if i > 0 && isNear(numbers[i-1], number, 2*tolerance) { // twice, as either may be the answer's
			least[number] = least[numbers[i-1]]
		}
	}
	return least
}

// orderOfWords takes a word that is no number for 0.
func orderOfWords(a, b string) int {
	x, _ := strconv.ParseFloat(a, 64)
	y, _ := strconv.ParseFloat(b, 64)
	return cmp.Or(cmp.Compare(x, y), strings.Compare(a, b))
}
