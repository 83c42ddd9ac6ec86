package main

import (
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/loopback"
	"example.com/pulgo.git/internal/scaffold"
)

type initCommand struct {
	Folder string `arg:"" optional:"" name:"dir" default:"." help:"Where to start it; the working folder by default."`
	Source string `placeholder:"FROM" help:"Where the GitHub Pages workflow gets pulgo: a git address, or a Go package with its version."`
}

func (*initCommand) Help() string {
	return "No file is overwritten.\n\nExamples:\n\n\tpulgo init blog\n\tpulgo init --source https://github.com/NAME/pulgo.git"
}

func (c *initCommand) Run(a *app) error {
	if c.Source == "" {
		build, _ := debug.ReadBuildInfo()
		c.Source = scaffold.SourceOf(build)
	} else if err := scaffold.CheckSource(c.Source); err != nil {
		return usageError{fmt.Errorf("--source %w", err)}
	}
	dir := c.Folder
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(a.dir, dir)
	}
	changes, err := scaffold.Init(dir, c.Source, time.Now())
	if a.changes(changes); err != nil {
		return err
	}
	a.print("\nNext:")
	if dir != "." {
		if strings.ContainsAny(dir, " &()'") {
			dir = `"` + dir + `"`
		}
		a.print("  cd %s", dir)
	}
	a.print("  pulgo serve          see the blog\n  pulgo new boj 2589   start your first problem")
	if slices.Contains(changes, scaffold.Change{Verb: "kept", Path: ".gitignore"}) {
		a.print("\nSee that your .gitignore has /public/ and /.pulgo/.")
	}
	if c.Source == "" && slices.Contains(changes, scaffold.Change{Verb: "created", Path: scaffold.Workflow}) {
		a.print("\nBefore you publish, fill in PULGO_SOURCE in %s:\nthis binary does not know a public place to get pulgo from.", scaffold.Workflow)
	}
	return nil
}

func (t *terminal) changes(changes []scaffold.Change) {
	for _, c := range changes {
		t.print("%s %s", t.out.paint(faint, fmt.Sprintf("%-7s", c.Verb)), c.Path)
	}
}

type newCommand struct {
	Problems []string `arg:"" optional:"" name:"problem" help:"A judge and one or more numbers, or problems' addresses."`
	Title    string   `placeholder:"T" help:"The problem's title; for several problems, the post's."`
	Post     string   `placeholder:"FILE" help:"Add the problems to this post instead of starting one."`
	Listen   bool     `help:"Take problems, with their samples, from the Competitive Companion browser extension."`
	Port     uint16   `default:"10043" placeholder:"N" help:"The port to listen on (default: 10043)."`
}

func (*newCommand) Help() string {
	return "No file is overwritten.\n\nExamples:\n\n" +
		"\tpulgo new boj 2589 --title 보물섬\n\tpulgo new https://boj.kr/3190\n\tpulgo new boj 2589 7562 11559\n" +
		"\tpulgo new programmers 42840 --post content/2026-01-05-week.md\n\tpulgo new --listen"
}

func (c *newCommand) Run(a *app) error {
	if err := a.openSound(); err != nil {
		return err
	}
	if c.Post != "" {
		c.Post = a.inBlog(c.Post)
		if err := scaffold.CheckPost(a.blog.Root, c.Post); err != nil {
			return usageError{fmt.Errorf("--post: %w", err)}
		}
	}
	if c.Listen {
		return c.listen(a)
	}
	problems, err := scaffold.ParseProblems(a.blog.Config, c.Problems)
	if err != nil {
		return usageError{err}
	}
	post, changes, err := scaffold.Start(a.blog.Root, a.blog.Config, scaffold.Request{Problems: problems, Title: c.Title, Post: c.Post, Now: time.Now()})
	if a.changes(changes); err != nil {
		return err
	}
	p := problems[0]
	if a.print("\nNext:"); p.IsFunction() {
		a.print("  paste the problem's table into %s/samples.md", p.Dir())
	} else {
		a.print("  pulgo sample %s          paste a sample", p.Dir())
	}
	a.nextSteps(p, post)
	return nil
}

func (t *terminal) nextSteps(p scaffold.Problem, post string) {
	t.print("  pulgo check --watch %s   judge it on each save", p.Dir())
	t.print("  write %s; it stays unpublished only while it says `draft: true`", post)
}

func (c *newCommand) listen(a *app) error {
	if c.Problems != nil || c.Title != "" {
		return usageError{errors.New("--listen takes problems and their titles from the browser; name none here")}
	}
	l, err := loopback.Listen(int(c.Port))
	if err != nil {
		return err
	}
	a.print("listening on localhost:%d; open a problem and press Competitive Companion's button (Ctrl-C stops)", l.Addr().(*net.TCPAddr).Port)
	return loopback.Serve(a.ctx, l, &scaffold.Companion{Root: a.blog.Root.Disk(), Config: a.blog.Config, Post: c.Post,
		Report: func(p scaffold.Problem, post string, changes []scaffold.Change, err error) {
			if a.changes(changes); err != nil {
				a.say("pulgo: %v", err)
				return
			}
			a.print("Next:")
			a.nextSteps(p, post)
		}})
}
