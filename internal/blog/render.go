package blog

import (
	"context"
	"errors"
	"maps"
	"path"
	"slices"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/parallel"
)

// A Goal says what becomes of a site's files.
type Goal int

// The goals.
const (
	Preview      Goal = iota // nothing: each is rendered when it is asked for
	TriedPreview             // as Preview, but each page is rendered once first, to find faults in the templates
	Rehearsal                // each is rendered and held against public/, which stays as it is
	Publication              // as Rehearsal, and if there is no error, public/ is brought up to date
)

// Rendered is a blog at the end of a build.
type Rendered struct {
	*Linked
	Changes       output.Changes
	PagesRendered bool

	renderFaults diag.List
}

// Render takes a site to its goal. For a publication, the caller holds [output.Lock].
func Render(ctx context.Context, l *Linked, goal Goal) (*Rendered, error) {
	r := &Rendered{Linked: l}
	isWholeSite := l.Site.Files != nil && l.Only == nil
	if !isWholeSite || goal == Preview {
		return r, nil
	}
	if goal == TriedPreview {
		return r, r.renderEach(ctx, pagesOf(l.Site.Files), func(output.Path, string) error { return nil })
	}
	err := r.update(ctx, goal == Publication && !r.AllFaults().HasErrors())
	if err != nil && ctx.Err() == nil {
		return nil, diag.Msgf("writing the site: %w; no file in public/ is half written, "+
			"so make room or mend the permissions, and build again", err)
	}
	return r, err
}

func pagesOf(site output.Files) output.Files {
	pages := maps.Clone(site)
	maps.DeleteFunc(pages, func(p output.Path, _ func() (string, error)) bool { return path.Ext(string(p)) != ".html" })
	return pages
}

// update renders the site against public/, and changes that if forReal is set and rendering finds no error.
func (r *Rendered) update(ctx context.Context, forReal bool) error {
	update, obstacles := output.Rehearse(r.Root, r.Site.Files, r.Config.SolutionFolders)
	if obstacles != nil {
		r.renderFaults = obstacles
		return nil
	}
	defer update.Close()
	if forReal {
		if err := update.Stage(r.Root); err != nil {
			return err
		}
	}
	if err := r.renderEach(ctx, r.Site.Files, update.Put); err != nil {
		return err
	}
	r.renderFaults.Add(update.Warnings()...)
	if !forReal || r.renderFaults.HasErrors() {
		return nil
	}
	var err error
	r.Changes, err = update.Commit()
	return err
}

// renderEach renders files on all cores, and hands each to put. It notes the faults that the author can mend.
func (r *Rendered) renderEach(ctx context.Context, site output.Files, put func(output.Path, string) error) error {
	errs := parallel.Map(slices.Sorted(maps.Keys(site)), func(p output.Path) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		content, err := site[p]()
		if err != nil {
			return err
		}
		return put(p, content)
	})
	for _, err := range errs {
		if fault, ok := errors.AsType[diag.Diagnostic](err); ok {
			r.renderFaults.Add(fault)
		} else if err != nil {
			return err
		}
	}
	r.PagesRendered = r.renderFaults == nil
	return nil
}
