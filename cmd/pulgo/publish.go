package main

import (
	"errors"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/author/publish"
	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/site"
)

type publishCommand struct {
	Remote string `default:"origin" placeholder:"NAME" help:"The git remote to push to (default: origin)."`
	Branch string `default:"gh-pages" placeholder:"NAME" help:"The branch that holds the site (default: gh-pages)."`
	DryRun bool   `help:"Say what would change, and push nothing."`
}

func (*publishCommand) manual() manual {
	return manual{
		about:    diag.Msgf("It needs only git, and leaves your files, your index and your branches alone."),
		examples: []string{"pulgo publish", "pulgo publish --dry-run"},
	}
}

func (c *publishCommand) Run(a *app) error {
	if err := a.open(false); err != nil {
		return err
	}
	b := a.blog
	branch, err := publish.Open(a.ctx, b.Root.Disk(), c.Remote, c.Branch)
	if err != nil {
		return err
	}
	if b.Config.Origin == "" {
		if err := b.Config.SetBaseURL(branch.Address(b.Root)); err != nil {
			return diag.Msgf("CNAME gives the site no address; mend it, or set base_url in pulgo.toml")
		}
	}
	o, err := (&checkCommand{Brief: true}).check(a.ctx, a, blog.Scope{Check: true})
	if errors.Is(err, errReported) {
		a.print("nothing was published; the site is as it was")
	}
	if err != nil {
		return err
	}
	commit, err := branch.Commit(o.Site.Files)
	if err != nil {
		return err
	}
	if !commit.IsEmpty && !c.DryRun {
		if err := branch.Push(commit); err != nil {
			return err
		}
	}
	a.printPages(commit, o.Posts)
	c.printSummary(a, commit)
	if branch.IsNew() && branch.GitHub != nil && !c.DryRun {
		a.print("\nOnce, on GitHub: open %s\nand under \"Deploy from a branch\", choose %s and / (root).",
			branch.GitHub.Settings(), c.Branch)
	}
	return nil
}

// printPages prints the addresses of the posts that are new or changed, and of the pages that are gone.
func (a *app) printPages(commit *publish.Commit, posts []*post.Post) {
	var lines []diag.Message
	for _, p := range posts {
		switch file := site.FileOf(p.Address.Path); {
		case slices.Contains(commit.Added, file):
			lines = append(lines, diag.Msgf("new      %s", p.Address.Path))
		case slices.Contains(commit.Changed, file):
			lines = append(lines, diag.Msgf("changed  %s", p.Address.Path))
		}
	}
	for _, file := range commit.Removed {
		if page, isPage := strings.CutSuffix(string(file), "index.html"); isPage {
			lines = append(lines, diag.Msgf("removed  /%s", page))
		}
	}
	for i, line := range lines {
		if i == mostListed && !a.verbose {
			a.print("… and %d more; --verbose lists them all", len(lines)-i)
			break
		}
		a.print("%v", line)
	}
}

func (c *publishCommand) printSummary(a *app, commit *publish.Commit) {
	to := c.Remote + "/" + c.Branch
	changes := diag.Msgf("%s added, %d changed, %d removed",
		count(len(commit.Added), "%d file", "%d files"), len(commit.Changed), len(commit.Removed))
	switch {
	case commit.IsEmpty:
		a.print("%s is up to date", to)
	case c.DryRun:
		a.print("would publish to %s: %v", to, changes)
	default:
		a.print("published to %s: %v", to, changes)
	}
	if cfg := a.blog.Config; cfg.Origin != "" {
		a.print("the site's address is %s", cfg.Origin+cfg.BasePath)
	} else {
		a.print("the site's address is not known, so its links start at / and it has no feed or sitemap; " +
			"set base_url in pulgo.toml")
	}
}
