package problem

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/lang"
)

// Choose returns which of a problem's programs is meant where none is named.
// It returns several, in their order, if the rules can't tell them apart:
//
//  1. One that is expected to fail comes last of all.
//  2. The problem's own folder comes before its sub-folders.
//  3. The stem main comes first, then solution, then the problem's number.
//  4. The preferred language comes before the others.
func Choose(candidates []*Solution) []*Solution {
	if len(candidates) == 0 {
		return nil
	}
	best := slices.MinFunc(candidates, compareRank)
	return slices.DeleteFunc(slices.Clone(candidates), func(s *Solution) bool { return compareRank(s, best) > 0 })
}

// ChoosePerLanguage returns what [Choose] does, and then its choice for each
// other language, among the programs in it that are meant to pass.
func ChoosePerLanguage(candidates []*Solution) []*Solution {
	chosen := Choose(candidates)
	covered := map[lang.Language]bool{}
	for _, s := range chosen {
		covered[s.Language] = true
	}
	for _, s := range candidates {
		if covered[s.Language] || s.Expect.Failed() {
			continue
		}
		covered[s.Language] = true
		inOtherLanguage := func(other *Solution) bool { return other.Language != s.Language }
		chosen = append(chosen, Choose(slices.DeleteFunc(slices.Clone(candidates), inOtherLanguage))...)
	}
	return chosen
}

// compareRank is negative if a comes before b.
func compareRank(a, b *Solution) int {
	return cmp.Or(
		trueFirst(!a.Expect.Failed(), !b.Expect.Failed()),
		trueFirst(a.isInOwnFolder(), b.isInOwnFolder()),
		cmp.Compare(a.stemRank(), b.stemRank()),
		trueFirst(a.Language.Entry().Preferred, b.Language.Entry().Preferred),
	)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// isInOwnFolder is also true of silver/1018.go, whose problem's folder is silver/1018/.
func (s *Solution) isInOwnFolder() bool { return !strings.Contains(s.Name(), "/") }

func (s *Solution) stemRank() int {
	stems := []string{"main", "solution"}
	if s.Problem != nil {
		stems = append(stems, s.Problem.Number)
	}
	rank := slices.IndexFunc(stems, func(stem string) bool { return strings.EqualFold(stem, s.Main.Stem()) })
	if rank < 0 {
		return len(stems)
	}
	return rank
}
