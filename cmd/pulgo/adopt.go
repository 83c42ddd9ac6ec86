package main

import (
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/author/adopt"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post"
)

type adoptCommand struct {
	Posts  []string `arg:"" optional:"" name:"post" help:"Only these posts, or those in these folders."`
	DryRun bool     `help:"Say what would move, and change nothing."`
}

func (*adoptCommand) manual() manual {
	return manual{
		about: diag.Msgf("Each is compiled first, and run on the samples that its post has. " +
			"A fence that repeats a program gets from=."),
		examples: []string{"pulgo adopt --dry-run", "pulgo adopt content/_posts/2020-01-05-boj-1000.md"},
	}
}

func (c *adoptCommand) Run(a *app) error {
	unlock, err := a.openToWrite()
	if err != nil {
		return err
	}
	defer unlock() //nolint:errcheck // exiting unlocks too
	posts, err := a.postsAt(c.Posts)
	if err != nil {
		return err
	}
	b := a.blog
	request := adopt.Request{Root: b.Root, Config: b.Config, Judge: b.Judge, Posts: posts, DryRun: c.DryRun, Progress: a.judging}
	account, err := adopt.Adopt(a.ctx, request)
	for _, move := range account.Moved {
		a.print("%s → %s  %s", move.From, move.To, a.out.paint(faint, move.Verdict.Label()))
	}
	for _, quote := range account.Quoted {
		a.print("%s quotes %s", quote.At, quote.From)
	}
	a.printStays(account.Stayed)
	moved := count(len(account.Moved), "%d program", "%d programs")
	stayed := count(len(account.Stayed), "%d program", "%d programs")
	fragments := count(account.Fragments, "%d fragment", "%d fragments")
	if c.DryRun {
		a.print("would move %s to solutions/, and leave %s and %s in posts", moved, stayed, fragments)
	} else {
		a.print("moved %s to solutions/, and left %s and %s in posts", moved, stayed, fragments)
	}
	if account.WithoutSamples > 0 {
		a.print("found no samples in %s, whose programs are compiled and not judged; `%s sample` adds one",
			count(account.WithoutSamples, "%d post", "%d posts"), a.command())
	}
	return err
}

// postsAt returns the posts at or below some paths from the command line; with no path, all of them.
func (a *app) postsAt(args []string) ([]*post.Post, error) {
	all, _ := post.Load(a.blog.Root, a.blog.Config) // their faults are for `check` to report
	post.HoldByDate(all, a.now(), a.blog.Config)
	isNamed := map[*post.Post]bool{}
	for _, arg := range args {
		path := a.inBlog(arg)
		isThere := func(p *post.Post) bool { return p.File.Path.Under(path) }
		if !slices.ContainsFunc(all, isThere) {
			return nil, usageError{diag.Join(diag.Msgf("no post at %s", path), a.blog.Root.Suggest(path))}
		}
		for _, p := range all {
			isNamed[p] = isNamed[p] || isThere(p)
		}
	}
	return slices.DeleteFunc(all, func(p *post.Post) bool { return args != nil && !isNamed[p] }), nil
}

func (t *terminal) printStays(stays []adopt.Stay) {
	for _, alike := range lo.PartitionBy(stays, func(s adopt.Stay) adopt.Reason { return s.Reason }) {
		t.print("\n%v (%s):", alike[0].Reason, count(len(alike), "%d program", "%d programs"))
		for _, stay := range alike {
			t.print("  %s", t.withDetail(stay.At.String(), stay.Detail))
		}
	}
	if stays != nil {
		t.print("")
	}
}
