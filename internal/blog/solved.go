package blog

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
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
		if p.Only == nil { // with paths, these pages are only targets of links, and are not judged
			for _, need := range excerpt.OnProblemPage(s).Needs() {
				p.requests = append(p.requests, request{Need: need})
			}
		}
	}
}

// heldByDrafts returns the solutions that no post in the site shows, of each problem to which a draft links.
// A draft that solves one again holds back no earlier round.
func (p *Plan) heldByDrafts() map[*problem.Solution]bool {
	heldFrom := map[problem.Identity]int{} // the first round that is held back
	isShown := map[*problem.Solution]bool{}
	for each, embeds := range p.Embeds {
		if each.Draft && !p.Drafts {
			for _, key := range p.problemsLinkedIn(each) {
				round := embeds.FirstRoundOf(key)
				heldFrom[key] = min(round, cmp.Or(heldFrom[key], round))
			}
			continue
		}
		for _, e := range embeds.All {
			for _, s := range e.Solutions {
				isShown[s] = isShown[s] || e.Form != excerpt.AsOutput
			}
		}
	}
	isHeld := map[*problem.Solution]bool{}
	for _, s := range p.Solutions.Solutions {
		first, isLinked := heldFrom[s.Problem.Identity()]
		isHeld[s] = isLinked && s.Round() >= first && !isShown[s]
	}
	return isHeld
}

// problemsLinkedIn returns those that a post solves, and those to whose files or pages it links, even by a broken link.
func (p *Plan) problemsLinkedIn(each *post.Post) (keys []problem.Identity) {
	for _, s := range each.Solves.Problems {
		keys = append(keys, problem.IdentityOf(s))
	}
	for _, address := range each.Body.Outside {
		keys = append(keys, problem.IdentityOf(p.Config.Websites.At(address)))
	}
	targets := each.Targets()
	for _, part := range each.Body.Parts {
		if e, isEmbed := part.(*markdown.Embed); isEmbed {
			targets = append(targets, e.Target)
		}
	}
	for _, target := range targets {
		ref := post.ParseReference(target)
		fromRoot := files.Path(path.Clean(strings.TrimLeft(ref.Path, "./"))) // it may lack its first slash
		for _, linked := range slices.Concat(p.Solutions.At(each.Locate(ref)), p.Solutions.At(fromRoot)) {
			keys = append(keys, linked.Identity())
		}
		if page, isPage := fromRoot.From("problems"); isPage {
			keys = append(keys, problem.IdentityOf(p.Config.Websites.AtPage(page)))
		}
	}
	return keys
}
