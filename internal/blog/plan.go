package blog

import (
	"slices"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
)

// A Scope says which posts and solutions a build covers.
type Scope struct {
	Drafts bool // put drafts into the site
	// Check judges every program, embedded or not, with its static check and its unit tests.
	Check bool
	// Only limits the build to the programs and posts at these paths, and treats them as published.
	Only []files.Path
	// ForAuthor says that only the author looks, as under `serve`. So no visit is
	// counted, and nobody waits for every case of a slow solution; see [judge.Options].
	ForAuthor bool
}

// A Plan is what a build covers, and what it needs from the judge.
type Plan struct {
	*Loaded
	Scope
	InSite []*post.Post                   // newest first
	Embeds map[*post.Post]*excerpt.InPost // of each post in the scope

	Solved   []*problem.Solution // that have a place on their problems' own pages
	HeldBack int                 // how many more would, but for a draft

	requests []request
	isNamed  map[*problem.Solution]bool // by the command line
}

// A request is a need, and the post that asks for it.
type request struct {
	judge.Need
	post *post.Post // whose embed has it; nil if only `check` or a problem's own page does
}

// NewPlan resolves the embeds of the posts in a scope. Its error is a [*PathError].
func NewPlan(l *Loaded, scope Scope) (*Plan, error) {
	p := &Plan{Loaded: l, Scope: scope, Embeds: map[*post.Post]*excerpt.InPost{}, isNamed: map[*problem.Solution]bool{}}
	for _, path := range scope.Only {
		if err := p.addPath(path); err != nil {
			return nil, err
		}
	}
	inScope := slices.DeleteFunc(slices.Clone(l.Posts), func(each *post.Post) bool { return !p.covers(each) })
	resolved := parallel.Map(inScope, func(each *post.Post) *excerpt.InPost { return excerpt.Resolve(l.Solutions, each) })
	for i, each := range inScope {
		p.Embeds[each] = resolved[i]
		if p.isJudged(each) {
			p.addNeeds(each)
		}
	}
	for _, each := range l.Posts {
		// With paths, the other published posts are in the site so that links and addresses can be checked against them.
		if !each.Draft || p.Drafts || p.isPublished(each) {
			p.InSite = append(p.InSite, each)
		}
	}
	p.addSolved()
	if p.checksAll() {
		for _, s := range l.Solutions.Programs {
			p.request(s, nil)
		}
	}
	return p, nil
}

func (p *Plan) checksAll() bool { return p.Check && p.Only == nil }

// coversPath reports whether a file is in the scope.
func (p *Plan) coversPath(path files.Path) bool {
	return p.Only == nil || slices.ContainsFunc(p.Only, path.Under)
}

func (p *Plan) covers(each *post.Post) bool { return p.coversPath(each.File.Path) }

// isPublished reports whether a post is in the scope and readers will see it, or the command line says to assume so.
func (p *Plan) isPublished(each *post.Post) bool {
	return p.covers(each) && (!each.Draft || p.Only != nil)
}

// isJudged reports whether the embeds of a post in the scope are judged. A plain build does not wait for those of drafts.
func (p *Plan) isJudged(each *post.Post) bool { return p.isPublished(each) || p.Drafts || p.Check }

// addPath adds the programs that a path on the command line names.
func (p *Plan) addPath(path files.Path) error {
	programs := p.Solutions.Named(path)
	namesPost := slices.ContainsFunc(p.Posts, func(each *post.Post) bool { return each.File.Path.Under(path) })
	if programs == nil && !namesPost {
		return noProgramAt(p.Solutions, path)
	}
	for _, s := range programs {
		if s.Solves() || s.IsAt(path) {
			p.isNamed[s] = true
		}
		p.request(s, nil)
	}
	return nil
}

// request asks for a program's verdict and, under `check`, for its inspection.
func (p *Plan) request(s *problem.Solution, by *post.Post) {
	p.requests = append(p.requests, request{judge.Need{Solution: s, Kind: judge.Verdict}, by})
	if p.Check {
		p.requests = append(p.requests, request{judge.Need{Solution: s, Kind: judge.Inspection}, by})
	}
}

func (p *Plan) addNeeds(each *post.Post) {
	for _, e := range p.Embeds[each].All {
		for _, need := range e.Needs() {
			switch {
			case need.Kind == judge.Verdict:
				p.request(need.Solution, each)
			case need.Kind == judge.Inspection && !p.isPublished(each):
				// A failing test changes the verdict, and a draft must not do that to a published page.
			default:
				p.requests = append(p.requests, request{need, each})
			}
		}
	}
}
