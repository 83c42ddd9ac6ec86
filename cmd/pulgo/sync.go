package main

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/author/sync"
	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

type syncCommand struct {
	Posts  []string `arg:"" optional:"" name:"post" help:"Only these posts, or those in these folders."`
	DryRun bool     `help:"Print the diff, and change nothing."`
}

func (*syncCommand) manual() manual {
	return manual{
		about:    diag.Msgf("It changes only what is certain, prints the diff, and lists what it left."),
		examples: []string{"pulgo sync", "pulgo sync content/2026-01-05-bfs.md --dry-run"},
	}
}

func (c *syncCommand) Run(a *app) error {
	unlock, err := a.openToWrite()
	if err != nil {
		return err
	}
	defer unlock() //nolint:errcheck // exiting unlocks too
	posts, err := a.postsAt(c.Posts)
	if err != nil {
		return err
	}
	scope := blog.Scope{Only: lo.Map(posts, func(p *post.Post, _ int) files.Path { return p.File.Path })}
	o, err := a.blog.Build(a.ctx, blog.Options{Scope: scope, Now: a.now(), Progress: a.judging})
	if err != nil {
		return err
	}
	var particles, left diag.List
	mended := 0
	for _, p := range slices.Backward(o.Posts) {
		account, err := sync.Mend(p, o.FaultsOfPosts[p], c.DryRun)
		if err != nil {
			return err
		}
		a.printDiff(account.Diff)
		mended += account.Mended
		particles.Add(account.Particles...)
		left.Add(account.Left...)
	}
	a.sayUncompared(o)
	err = a.report(slices.Concat(particles, left))
	places := count(mended, "%d place", "%d places")
	if c.DryRun {
		a.print("would mend %s, and leave %d", places, len(left.Sorted()))
	} else {
		a.print("mended %s, and left %d", places, len(left.Sorted()))
	}
	return err
}

func (t *terminal) printDiff(diff string) {
	colours := map[byte]colour{'-': red, '+': green, '@': faint}
	for line := range strings.Lines(diff) {
		line = strings.TrimSuffix(line, "\n")
		if c, isColoured := colours[line[0]]; isColoured {
			t.print("%v", t.out.paint(c, line))
		} else {
			t.print("%s", line)
		}
	}
}
