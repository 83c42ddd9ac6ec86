package main

import (
	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
)

type buildCommand struct {
	Drafts  bool   `help:"Put the drafts into the site too."`
	Fresh   bool   `help:"Judge again, whatever the cache holds."`
	BaseURL string `name:"base-url" placeholder:"URL" help:"Where the site is published, instead of base_url in pulgo.toml."`
}

func (*buildCommand) manual() manual {
	return manual{examples: []string{"pulgo build", "pulgo build --base-url https://name.github.io/blog/"}}
}

func (c *buildCommand) Run(a *app) error {
	if err := a.open(c.Fresh); err != nil {
		return err
	}
	b := a.blog
	if c.BaseURL != "" {
		if err := b.Config.SetBaseURL(c.BaseURL); err != nil {
			return usageError{diag.Msgf("--base-url: %w", err)}
		}
	}
	unlock, err := output.Lock(a.ctx, b.Root.Disk(), func() { a.say("waiting for another build of this blog") })
	if err != nil {
		return err
	}
	defer unlock() //nolint:errcheck // exiting unlocks too

	scope := blog.Scope{Drafts: c.Drafts}
	o, err := b.Build(a.ctx, blog.Options{Scope: scope, Now: a.now(), Goal: blog.Publication, Progress: a.judging})
	if err != nil {
		return err
	}
	a.timings(o)
	if err := a.reportInBrief(o.Faults); err != nil {
		a.print("%s; public/ is as it was", tally(o.Faults))
		return err
	}
	a.print("public/ is up to date: %s, %s; %s written, %d removed",
		count(len(o.Posts), "%d post", "%d posts"), count(len(o.Results), "%d solution", "%d solutions"),
		count(o.Changes.Written, "%d file", "%d files"), o.Changes.Removed)
	if b.Config.PublishSolutions && len(o.Results) > 0 {
		a.print("verdicts: %s", tallyOfVerdicts(o.Results))
	}
	if o.HeldBack > 0 {
		a.print("held back, as a draft links to their problems: %s", count(o.HeldBack, "%d solution", "%d solutions"))
	}
	if o.Site.Guesses > 0 {
		a.print("for %s, the problem was taken from the title or from a link; /problems/ lists them, "+
			"and `problem:` in the front matter corrects one", count(o.Site.Guesses, "%d post", "%d posts"))
	}
	return nil
}
