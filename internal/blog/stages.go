package blog

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/prose"
	"example.com/pulgo.git/internal/site"
)

// This file has the three short stages; plan.go and render.go have the other two.

// Loaded is all that a blog's files say.
type Loaded struct {
	Root      *files.File
	Config    *config.Config
	Posts     []*post.Post // newest first
	Solutions *problem.Set

	blogFaults diag.List // of the settings, and of content/ as a whole
	history    *prose.History
}

// Load reads the posts and the solutions, as they stand at a moment.
func Load(b *Blog, now time.Time) *Loaded {
	l := &Loaded{Root: b.Root, Config: b.Config, history: b.history}
	var loading sync.WaitGroup
	loading.Go(func() { l.Solutions = problem.Load(b.Root, b.Config) })
	posts, faults := post.Load(b.Root, b.Config)
	post.HoldByDate(posts, now, b.Config)
	loading.Wait()
	l.Posts = posts
	l.blogFaults = slices.Concat(b.Faults, b.Config.CheckAddress(), faults)
	return l
}

// Judged is a plan whose needs have been answered.
type Judged struct {
	*Plan
	Report *judge.Report
	Prose  prose.Findings // in the posts that are judged
}

// Judge has a judge answer the needs of a plan, and then holds what the posts say against their code.
func Judge(ctx context.Context, plan *Plan, j *judge.Judge, progress judge.Progress) (*Judged, error) {
	var needs []judge.Need
	for _, request := range plan.requests {
		needs = append(needs, request.Need)
	}
	report, err := j.Answer(ctx, needs, judge.Options{StopAtTimeout: plan.ForAuthor, Progress: progress})
	if err != nil {
		return nil, err
	}
	judged := lo.PickBy(plan.Embeds, func(each *post.Post, _ *excerpt.InPost) bool { return plan.isJudged(each) })
	return &Judged{plan, report, prose.Check(ctx, judged, report, plan.history)}, ctx.Err()
}

// Results returns the results of the solutions, and of the tools and libraries that the command line names, by path.
func (j *Judged) Results() (results []*judge.Result) {
	for s, r := range j.Report.Results {
		if s.Solves() || j.isNamed[s] {
			results = append(results, r)
		}
	}
	slices.SortFunc(results, func(a, b *judge.Result) int { return files.CompareNames(a.Solution.Path, b.Solution.Path) })
	return results
}

// Linked is a judged blog whose addresses and links are settled.
type Linked struct {
	*Judged
	Site site.Site // the zero Site if the scope has no post
}

// Link settles the site's addresses and links. It does so even if there are errors, so that one run finds all faults.
func Link(j *Judged) *Linked {
	if j.Only != nil && len(j.Embeds) == 0 {
		return &Linked{Judged: j}
	}
	in := site.Input{Root: j.Root, Config: j.Config, Posts: j.InSite, Solved: j.Solved, Report: j.Report}
	in.CountsVisits = !j.ForAuthor
	in.Embeds = map[*post.Post]map[markdown.Part]*excerpt.Shown{}
	for each, embeds := range j.Embeds {
		if j.isJudged(each) {
			in.Embeds[each] = embeds.Show(j.Report)
		}
	}
	if j.Only == nil {
		in.SolvedPanels = map[*problem.Solution]excerpt.Panel{}
		for _, s := range j.Solved {
			in.SolvedPanels[s] = excerpt.PanelOnProblemPage(s, j.Report)
		}
	}
	return &Linked{j, site.New(in)}
}
