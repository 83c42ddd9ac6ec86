package blog

import (
	"context"
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/site"
)

// Export judges the post at a path as if it were published, and renders it for another service if there is no error.
func (b *Blog) Export(ctx context.Context, path files.Path, opts Options) (site.Export, diag.List, error) {
	plan, err := NewPlan(Load(b, opts.Now), Scope{Only: []files.Path{path}})
	if err != nil {
		return site.Export{}, nil, err
	}
	judged, err := Judge(ctx, plan, b.Judge, opts.Progress)
	if err != nil {
		return site.Export{}, nil, err
	}
	linked := Link(judged)
	faults := (&Rendered{Linked: linked}).AllFaults()
	if faults.HasErrors() {
		return site.Export{}, faults, nil
	}
	at := slices.IndexFunc(plan.InSite, func(p *post.Post) bool { return p.File.Path == path })
	if at < 0 {
		return site.Export{}, faults, &PathError{Path: path}
	}
	export, err := linked.Site.Export(plan.InSite[at])
	return export, faults, err
}
