package blog

import (
	"example.com/pulgo.git/internal/embed"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// addSolved finds the solutions that publish_solutions puts on their problems' pages, and asks for what those show.
func (p *Plan) addSolved() {
	if !p.Config.PublishSolutions {
		return
	}
	isHeld := p.heldByDrafts()
	for _, s := range p.Solutions.Solutions {
		if isHeld[s] {
			p.HeldBack++
			continue
		}
		if !lang.IsUnreadable(s.Main) && !s.IsSkeleton {
			p.Solved = append(p.Solved, s)
		}
		if p.Only == nil { // else the pages are there only for links to lead to
			for _, need := range embed.OnOwnPage(s).Needs() {
				p.requests = append(p.requests, request{Need: need})
			}
		}
	}
}

// heldByDrafts returns the solutions that a draft has, and no post in the site.
func (p *Plan) heldByDrafts() map[*problem.Solution]bool {
	isHeld := map[*problem.Solution]bool{}
	isShown := map[*problem.Solution]bool{}
	for each, embeds := range p.Embeds {
		isInSite := !each.Draft || p.Drafts
		for _, e := range embeds.All {
			for _, s := range e.Covers() {
				isHeld[s] = isHeld[s] || !isInSite
			}
			for _, s := range e.Solutions {
				isShown[s] = isShown[s] || isInSite
			}
		}
	}
	for s := range isHeld {
		isHeld[s] = isHeld[s] && !isShown[s]
	}
	return isHeld
}
