package embed

import (
	"slices"

	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// OnOwnPage returns what a problem's own page shows of some solutions: the code and the samples of each.
func OnOwnPage(solutions ...*problem.Solution) *Embed {
	return &Embed{Solutions: solutions, Card: true, Sources: true, Samples: true, named: solutions[0].Main}
}

// OwnPanels is [InPost.Panels] for an embed that is in no post.
func (e *Embed) OwnPanels(report *judge.Report) []Panel { return (&InPost{}).Panels(e, report) }

// Covers returns the solutions that an embed shows, compares with, or has in the folder that it names.
func (e *Embed) Covers() []*problem.Solution {
	covered := slices.Concat(e.Solutions, e.compared)
	if e.Problem != nil && e.named.IsDir {
		for _, s := range e.Problem.Solutions {
			if s.Main.Path.Under(e.named.Path) {
				covered = append(covered, s)
			}
		}
	}
	return covered
}
