package site

import (
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// A round is a time that a problem was solved, and the place that shows it.
type round struct {
	number int
	url    string
}

// listRounds gives each row of a problem that was solved again its rounds. Each
// leads to the oldest post that shows it, or else to the problem's own page.
func listRounds(c *catalog) {
	byRow := map[*Problem][]round{}
	for _, e := range slices.Backward(c.listed) {
		for _, w := range e.writeUps {
			for _, s := range w.solutions() {
				byRow[w.row] = append(byRow[w.row], round{s.Round(), e.view.URL + fragment(w.section)})
			}
		}
	}
	for _, page := range c.cards.solved {
		for _, s := range page.solutions {
			byRow[page.row] = append(byRow[page.row], round{s.Round(), page.row.Page})
		}
	}
	for row, rounds := range byRow {
		rounds = lo.UniqBy(rounds, func(r round) int { return r.number })
		slices.SortFunc(rounds, func(a, b round) int { return a.number - b.number })
		if rounds[len(rounds)-1].number == 1 {
			continue
		}
		for _, r := range rounds {
			row.Rounds = append(row.Rounds, Link{problem.RoundName(r.number), r.url})
		}
	}
}

// solutionsOf returns the solutions of a problem that a post embeds.
func (e *entry) solutionsOf(id problem.Identity) (solutions []*problem.Solution) {
	for _, em := range e.shown {
		if !em.InSentence() && em.Problem != nil && em.Problem.Identity() == id {
			solutions = append(solutions, files.Filter(em.Solutions, (*problem.Solution).Solves)...)
		}
	}
	return solutions
}
