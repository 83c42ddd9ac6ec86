package problem

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// Choose returns which of a problem's programs is meant where none is named.
// It returns several, in their order, if the rules can't tell them apart:
//
//  1. An earlier round comes before a later one.
//  2. A skeleton comes last, and an attempt just before it.
//  3. The problem's own folder comes before its sub-folders, which are equals.
//  4. Within a folder, the stem main comes first, then solution, then the problem's number.
//  5. The preferred language comes before the others.
func Choose(candidates []*Solution) []*Solution {
	chosen := lang.Prefer(OfFirstRound(candidates), func(s *Solution) bool { return !s.IsSkeleton })
	chosen = lang.Prefer(chosen, func(s *Solution) bool { return !s.IsAttempt() })
	chosen = lang.Prefer(chosen, (*Solution).isInOwnFolder)
	chosen = lang.Prefer(chosen, func(s *Solution) bool { return !slices.ContainsFunc(chosen, s.isNamedWorseThan) })
	return lang.Prefer(chosen, func(s *Solution) bool { return s.Language.Entry().Preferred })
}

// ChoosePerLanguage returns what [Choose] does, and then the rest of
// its choice in each language, among the programs that are meant to pass.
func ChoosePerLanguage(candidates []*Solution) []*Solution {
	chosen := Choose(candidates)
	finished := files.Filter(OfFirstRound(candidates), (*Solution).IsFinished)
	for _, alike := range lo.PartitionBy(finished, func(s *Solution) lang.Language { return s.Language }) {
		for _, s := range Choose(alike) {
			if !slices.Contains(chosen, s) {
				chosen = append(chosen, s)
			}
		}
	}
	return chosen
}

func (s *Solution) isNamedWorseThan(other *Solution) bool {
	return s.Main.Parent == other.Main.Parent && s.stemRank() > other.stemRank()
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
