// Package serve previews a blog from memory, and builds it again on each save.
//
// It promises to write nothing to public/, and that no page passes for sound when it is not.
// A broken post is shown as it is, with its faults over it, and holds up no other.
// While the whole blog is broken, as by a template, the last good site stays, and each page says so.
//
//	watch.go    when to build; notify.go and snapshot.go find the changes
//	state.go    what a build leaves to be shown, and what an open page is told of it
//	trail.go    where a renamed post has gone
//	server.go   HTTP
//	words.go    what the panel says
//	page/       what is added to each page; live.js is its start
package serve

import (
	"context"
	"net"
	"net/url"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/serve/loopback"
	"example.com/pulgo.git/internal/site/theme"
)

// A Reporter hears what [Run] does.
type Reporter struct {
	Judging judge.Progress
	Built   func(*blog.Outcome, error) // after each build that was not cancelled
	Say     func(diag.Message)         // see [Watch]

	Language diag.Language // of the panel over each page
}

// Run serves the blog until ctx ends.
func Run(ctx context.Context, b *blog.Blog, l net.Listener, clock func() time.Time, report Reporter) error {
	s := newServer(report.Language)
	judging := func(done, total int) {
		s.change(func(now state) state { return now.whileJudging(done, total) })
		report.Judging(done, total)
	}
	scope := blog.Scope{Drafts: true, ForAuthor: true}
	// Pages are rendered as they are asked for, so a new or changed theme is tried on all of them first.
	goal := blog.TriedPreview
	build := func(ctx context.Context, changed []string) *blog.Outcome {
		if touchesTheme(b, changed) {
			goal = blog.TriedPreview
		}
		o, err := b.Build(ctx, blog.Options{Scope: scope, Now: clock(), Goal: goal, Progress: judging})
		if ctx.Err() != nil {
			return nil
		}
		if err == nil && o.PagesRendered {
			goal = blog.Preview
		}
		base, _ := url.PathUnescape(b.Config.BasePath) // it was escaped from a valid address
		s.change(func(now state) state { return now.afterBuild(o, err, base) })
		report.Built(o, err)
		return o
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return loopback.Serve(ctx, l, s) })
	group.Go(func() error { return Watch(ctx, b, build, report.Say) })
	return group.Wait()
}

func touchesTheme(b *blog.Blog, changed []string) bool {
	dir := filepath.Join(b.Root.Disk(), theme.Folder)
	resolved := dir
	if f := b.Root.Find(theme.Folder); f != nil {
		resolved = f.Disk()
	}
	return slices.ContainsFunc(changed, func(disk string) bool { return disk == dir || files.Within(resolved, disk) })
}
