package blog

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
)

// A plan is what the posts ask of the solutions.
type plan struct {
	set     *problem.Set
	opts    Options
	shown   []*post.Post // in the site
	targets map[markdown.Part]*problem.Target
	needs   []*need
	byOwner map[*problem.Solution]*need
	faults  diag.List
	drafts  map[*post.Post]diag.List
}

// A need is a request to the judge, and who is waiting for it.
type need struct {
	judge.Request
	published bool // its faults stop the build
	// extras says that a published post asks for a trace or for WebAssembly. If
	// only a draft does, a broken marker must not hold up the published ones.
	extras bool
	drafts []*post.Post
}

func newPlan(root *source.File, set *problem.Set, posts []*post.Post, opts Options) (*plan, error) {
	p := &plan{set: set, opts: opts, targets: map[markdown.Part]*problem.Target{}, byOwner: map[*problem.Solution]*need{},
		drafts: map[*post.Post]diag.List{}}
	for _, path := range opts.Only {
		solutions := set.Below(path)
		if solutions == nil && !slices.ContainsFunc(posts, func(each *post.Post) bool { return source.Under(path, each.File.Path) }) {
			return nil, &PathError{path, root.Suggest(path)}
		}
		for _, s := range solutions {
			p.need(s).published = true
		}
	}
	for _, each := range posts {
		switch {
		case opts.Only == nil:
			p.addPost(each, !each.Draft)
		case slices.ContainsFunc(opts.Only, func(path string) bool { return source.Under(path, each.File.Path) }):
			p.addPost(each, true)
		}
	}
	if opts.Check && opts.Only == nil {
		for _, s := range set.Solutions {
			p.need(s)
		}
		for _, each := range set.Problems { // one that is not solved yet
			p.faults.Add(each.Faults.WarningsUnless(false)...)
		}
	}
	return p, nil
}

func (p *plan) need(s *problem.Solution) *need {
	if p.byOwner[s] == nil {
		p.byOwner[s] = &need{Request: judge.Request{Solution: s, Inspect: p.opts.Check}}
		p.needs = append(p.needs, p.byOwner[s])
	}
	return p.byOwner[s]
}

// addPost resolves a post's embeds, and its links into solutions/, whose code a page shows too.
func (p *plan) addPost(each *post.Post, published bool) {
	faults := slices.Clone(each.Faults)
	for _, part := range each.Body.Parts {
		if t := p.resolve(each, part, &faults); t != nil && (published || p.opts.Drafts || p.opts.Check) {
			if p.addTarget(t, each, published); t.Problem != nil {
				faults.Add(t.Problem.Faults...)
			}
		}
	}
	p.faults.Add(faults.WarningsUnless(published)...)
	if published || p.opts.Drafts {
		p.shown = append(p.shown, each)
	}
	if !published {
		p.drafts[each] = faults
	}
}

// resolve returns what a part of a post points at in solutions/, or nil.
func (p *plan) resolve(in *post.Post, part markdown.Part, faults *diag.List) (t *problem.Target) {
	var err error
	switch part := part.(type) {
	case *markdown.Embed:
		ref := post.ParseReference(part.Target)
		if t, err = p.set.Resolve(in.Locate(ref), ref.Fragment, part.Options); err != nil {
			rooted := strings.TrimLeft(ref.Path, "./")
			if _, broken := p.set.Resolve(path.Clean(rooted), "", ""); t == nil && broken == nil {
				err = fmt.Errorf("this path starts at the post's folder, and so misses %s/; did you mean `/%s`?", problem.Folder, rooted)
			}
			faults.Errorf("", in.File.At(part.Line), "%v", err)
			return t // to be judged, not shown
		}
	case *markdown.Link:
		if ref := post.ParseReference(part.Target); ref.Path != "" && source.Under(problem.Folder, in.Locate(ref)) {
			// A link that leads to nothing at all is the site's to report, as any broken link is.
			if t, err = p.set.Resolve(in.Locate(ref), ref.Fragment, ""); err != nil && t != nil {
				faults.Warnf("", in.File.At(part.Line), "broken link: %v", err)
			}
		}
	}
	if t != nil {
		p.targets[part] = t
	}
	return t
}

func (p *plan) addTarget(t *problem.Target, by *post.Post, published bool) {
	for _, s := range t.Solutions {
		n := p.need(s)
		n.published = n.published || published
		if !published && !slices.Contains(n.drafts, by) {
			n.drafts = append(n.drafts, by)
		}
		if published && t.Code != nil && slices.Contains(s.Tests, t.Code.File) {
			n.Inspect = true // a test that a page shows must have been compiled
		}
		if !s.Language.IsGo() {
			continue
		}
		n.Wasm, n.extras = n.Wasm || t.Run, n.extras || published && (t.Run || t.Trace)
		for _, c := range s.Cases {
			if t.Trace && t.Shows(c) && !c.Blank() && !slices.Contains(n.Traces, c) {
				n.Traces = append(n.Traces, c)
			}
		}
	}
}

func (p *plan) requests() []judge.Request {
	requests := make([]judge.Request, len(p.needs))
	for i, n := range p.needs {
		requests[i] = n.Request
	}
	return requests
}

// account puts the judge's results into the outcome. It returns them by
// solution, and their faults, each as grave as its readers make it.
func (p *plan) account(results []*judge.Result, o *Outcome) (bySolution map[*problem.Solution]*judge.Result, faults diag.List) {
	bySolution = make(map[*problem.Solution]*judge.Result, len(results))
	for i, r := range results {
		n := p.needs[i]
		bySolution[r.Solution] = r
		faults.Add(r.Faults.WarningsUnless(n.published)...)
		faults.Add(r.ExtraFaults.WarningsUnless(n.extras)...)
		for _, draft := range n.drafts {
			p.drafts[draft] = slices.Concat(p.drafts[draft], r.Faults, r.ExtraFaults)
		}
		if s := r.Solution; s.Problem != nil && slices.Contains(s.Problem.Solutions, s) { // not a tool or a library
			o.Results = append(o.Results, r)
		}
	}
	o.DraftFaults = map[string]diag.List{}
	for draft, own := range p.drafts {
		o.DraftFaults[draft.Address.Path] = own.Errors()
	}
	return bySolution, faults
}
