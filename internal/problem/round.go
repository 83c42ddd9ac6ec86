package problem

import (
	"path"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
)

// roundPrefix starts the name of a folder in which a problem is solved again: again-2 is the second time.
const roundPrefix = "again-"

// RoundFolder returns the name of the sub-folder for a round.
func RoundFolder(round int) string { return roundPrefix + strconv.Itoa(round) }

// RoundName returns what readers see for a round.
func RoundName(round int) string { return strconv.Itoa(round) + "차 풀이" }

// Round returns which time of solving its problem the solution is from, counted from 1.
func (s *Solution) Round() int {
	folder := path.Dir(s.Name())
	round, _ := strconv.Atoi(strings.TrimPrefix(folder, roundPrefix))
	if round < 2 || folder != RoundFolder(round) {
		return 1
	}
	return round
}

// FirstRound returns the earliest round among some solutions; 1 if there are none.
func FirstRound(solutions []*Solution) int {
	return max(1, lo.Min(lo.Map(solutions, func(s *Solution, _ int) int { return s.Round() })))
}

// OfFirstRound returns those of some solutions that are from the earliest round among them. They alone are meant where
// none is named, so that solving a problem again changes no post that is there already.
func OfFirstRound(solutions []*Solution) []*Solution {
	first := FirstRound(solutions)
	return files.Filter(solutions, func(s *Solution) bool { return s.Round() == first })
}
