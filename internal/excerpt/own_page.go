package excerpt

import (
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// OnOwnPage returns what a problem's own page shows of some solutions: the code and the samples of each.
func OnOwnPage(solutions ...*problem.Solution) *Embed {
	return &Embed{Solutions: solutions, Card: true, Sources: true, Samples: true, named: solutions[0].Main}
}

// OwnPanels is [InPost.Panels] for an embed that is in no post.
func (e *Embed) OwnPanels(report *judge.Report) []Panel { return (&InPost{}).Panels(e, report) }
