// Package serve previews a blog from memory, and builds it again on each save.
//
// It promises to write nothing to public/, and to keep showing the last good
// site, with the errors over it, while the blog is broken.
package serve

import (
	"context"
	"errors"
	"maps"
	"net"
	"net/url"
	"path"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/loopback"
	"example.com/pulgo.git/internal/output"
	"example.com/pulgo.git/internal/parallel"
)

// Run serves the blog until ctx ends. It calls report after each build that was not cancelled.
func Run(ctx context.Context, b *blog.Blog, l net.Listener, opts blog.Options, report func(*blog.Outcome, error)) error {
	s := &server{state: state{base: "/"}, changed: make(chan struct{}), ready: make(chan struct{})}
	opts.Drafts = true
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return loopback.Serve(ctx, l, s) })
	group.Go(func() error {
		themeIsSound := false
		return Watch(ctx, b, func(ctx context.Context, changed []string) {
			o, err := b.Build(ctx, opts)
			// Pages are rendered as they are asked for, so a changed theme is tried on all of them first.
			themeIsSound = themeIsSound && !slices.ContainsFunc(changed, func(path string) bool {
				theme := b.Root.Find("templates")
				return theme != nil && source.Within(theme.Disk(), path)
			})
			if start := time.Now(); err == nil && !themeIsSound {
				faults := tryPages(ctx, o.Files)
				themeIsSound = o.Files != nil && faults == nil && ctx.Err() == nil
				o.Add("render", start, faults)
			}
			if ctx.Err() == nil {
				base, _ := url.PathUnescape(b.Config.BasePath)
				s.update(o, err, base)
				report(o, err)
			}
		})
	})
	return group.Wait()
}

func tryPages(ctx context.Context, files output.Files) (faults diag.List) {
	for _, err := range parallel.Map(slices.Collect(maps.Keys(files)), func(name string) (err error) {
		if path.Ext(name) == ".html" && ctx.Err() == nil {
			_, err = files[name]()
		}
		return err
	}) {
		if d, ok := errors.AsType[diag.Diagnostic](err); ok {
			faults.Add(d)
		}
	}
	return faults
}
