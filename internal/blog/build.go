package blog

import (
	"context"
	"time"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/site"
)

// Options say what a build covers, and how far it goes.
type Options struct {
	Scope
	Now      time.Time // decides which posts their dates hold back
	Goal     Goal
	Progress judge.Progress
}

// An Outcome is what a build made, and what it found wrong.
type Outcome struct {
	// Site may be published only if there is no error, and previewed only if FaultsOfBlog has none.
	Site    site.Site
	Results []*judge.Result // of the solutions, by path
	Posts   []*post.Post    // in the site, newest first
	Changes output.Changes  // to public/

	HeldBack   int          // see [Plan]
	Uncompared diag.Message // see [prose.Findings]

	Faults        diag.List                // all of them, sorted
	FaultsOfBlog  diag.List                // see [Rendered.FaultsOfBlog]
	FaultsOfPosts map[*post.Post]diag.List // see [Linked.FaultsOfPosts]
	// PagesRendered says that every page was rendered, and none failed.
	PagesRendered bool

	// Elsewhere has the places outside the blog's own folders on which the results depend.
	Elsewhere []files.Stamp
	Timings   []Timing
}

// A Timing is how long a stage took.
type Timing struct {
	Stage diag.Message
	Took  time.Duration
}

// Build takes the five stages. An error means that pulgo could not work; the blog's own faults are in the outcome.
func (b *Blog) Build(ctx context.Context, opts Options) (*Outcome, error) {
	var timings []Timing
	start := time.Now()
	ended := func(stage diag.Message) {
		timings = append(timings, Timing{stage, time.Since(start)})
		start = time.Now()
	}

	loaded := Load(b, opts.Now)
	ended(diag.Msgf("load"))
	plan, err := NewPlan(loaded, opts.Scope)
	if err != nil {
		return nil, err
	}
	ended(diag.Msgf("plan"))
	judged, err := Judge(ctx, plan, b.Judge, opts.Progress)
	if err != nil {
		return nil, err
	}
	ended(diag.Msgf("judge"))
	linked := Link(judged)
	ended(diag.Msgf("link"))
	rendered, err := Render(ctx, linked, opts.Goal)
	if err != nil {
		return nil, err
	}
	ended(diag.Msgf("render"))

	return &Outcome{
		Site:          linked.Site,
		Results:       judged.Results(),
		Posts:         plan.InSite,
		HeldBack:      plan.HeldBack,
		Uncompared:    judged.Prose.Uncompared,
		Changes:       rendered.Changes,
		Faults:        rendered.AllFaults(),
		FaultsOfBlog:  rendered.FaultsOfBlog(),
		FaultsOfPosts: linked.FaultsOfPosts(),
		PagesRendered: rendered.PagesRendered,
		Elsewhere:     judged.Report.Elsewhere,
		Timings:       timings,
	}, nil
}
