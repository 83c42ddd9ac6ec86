package main

import (
	"errors"
	"net"
	"time"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/serve/loopback"
)

type newCommand struct {
	Problems []string `arg:"" optional:"" name:"problem" help:"A judge and one or more numbers, or problems' addresses."`
	Title    string   `placeholder:"T" help:"The problem's title; for several problems, or for none, the post's."`
	Post     string   `placeholder:"FILE" help:"Add the problems to this post instead of starting one."`
	Lang     string   `placeholder:"NAME" help:"The solution's language, such as python, java, cpp, c or javascript."`
	Again    bool     `help:"Solve a problem again: start a blank solution beside the old one, and its draft."`
	Listen   bool     `help:"Take problems, with their samples, from the Competitive Companion browser extension."`
	Port     uint16   `default:"10043" placeholder:"N" help:"The port to listen on (default: 10043)."`
}

func (*newCommand) manual() manual {
	return manual{
		about: diag.Msgf("No file is overwritten."),
		examples: []string{
			"pulgo new programmers 43162 --title 네트워크",
			"pulgo new https://codeforces.com/problemset/problem/4/A --lang python",
			"pulgo new boj 2589 7562 11559",
			"pulgo new programmers 42840 --post content/2026-01-05-week.md",
			"pulgo new boj 2589 --again",
			"pulgo new --listen",
			`pulgo new --title "12월 회고"`,
		},
	}
}

func (c *newCommand) Run(a *app) error {
	if err := a.openWithoutBuild(); err != nil {
		return err
	}
	var post files.Path
	if c.Post != "" {
		post = a.inBlog(c.Post)
		if err := scaffold.CheckPost(a.blog.Root, post); err != nil {
			return usageError{diag.Msgf("--post: %w", err)}
		}
	}
	language, err := c.language(a)
	if err != nil {
		return err
	}
	if c.Listen {
		return c.listen(a, post, language)
	}
	hasOnlyTitle := c.Title != "" && c.Problems == nil && c.Post == "" && !c.Again
	if hasOnlyTitle {
		return c.startPlain(a)
	}
	problems, err := scaffold.ParseProblems(a.blog.Config, c.Problems)
	if err != nil {
		return usageError{err}
	}
	request := scaffold.Request{Problems: problems, Title: c.Title, Post: post, Language: language, Now: time.Now()}
	request.Again = c.Again
	started, err := scaffold.Start(a.blog.Root, a.blog.Config, request)
	a.changes(started.Changes)
	if err != nil {
		return err
	}
	a.print("\nNext:")
	var before []step
	switch started.Samples {
	case "":
	case problem.TableFile:
		a.print("  paste the problem's samples into %s/samples.md", started.Dir)
	default:
		before = []step{{a.command() + " sample " + forShell(string(started.Dir)), diag.Msgf("paste a sample")}}
	}
	a.nextSteps(started, before...)
	return nil
}

// language returns the one that --lang names, or nil.
func (c *newCommand) language(a *app) (lang.Language, error) {
	if c.Lang == "" {
		return nil, nil
	}
	language, err := a.blog.Config.LanguageNamed(c.Lang)
	if err != nil {
		return nil, usageError{diag.Msgf("--lang: %w", err)}
	}
	return language, nil
}

func (c *newCommand) startPlain(a *app) error {
	started, err := scaffold.StartPlain(a.blog.Root, a.blog.Config, c.Title, time.Now())
	if errors.Is(err, scaffold.ErrBlankTitle) {
		return usageError{err}
	}
	a.changes(started.Changes)
	if err != nil {
		return err
	}
	a.print("\nNext:")
	a.printSteps(step{a.command() + " serve", diag.Msgf("preview it on each save")})
	a.stepOfPost(started)
	return nil
}

func (a *app) nextSteps(started scaffold.Started, before ...step) {
	watch := step{a.command() + " check --watch " + forShell(string(started.WorkDir)), diag.Msgf("judge it on each save")}
	a.printSteps(append(before, watch)...)
	a.stepOfPost(started)
}

func (t *terminal) stepOfPost(started scaffold.Started) {
	if started.IsPublished {
		t.print("  mind that %s is published: the next build shows what is in it", started.Post)
	} else {
		t.print("  write %s; it stays unpublished only while it says `draft: true`", started.Post)
	}
}

func (c *newCommand) listen(a *app, post files.Path, language lang.Language) error {
	if c.Problems != nil || c.Title != "" {
		return usageError{diag.Msgf("--listen takes problems and their titles from the browser; name none here")}
	}
	if c.Again {
		return usageError{diag.Msgf("--again needs a problem's number, and does not go with --listen")}
	}
	l, err := loopback.Listen(int(c.Port))
	if err != nil {
		return err
	}
	port := l.Addr().(*net.TCPAddr).Port
	a.print("listening on localhost:%d; open a problem and press Competitive Companion's button (Ctrl-C stops)", port)
	report := func(started scaffold.Started, err error) {
		a.changes(started.Changes)
		if err != nil {
			a.say("pulgo: %v", err)
			return
		}
		a.print("Next:")
		a.nextSteps(started)
	}
	companion := &scaffold.Companion{
		Root: a.blog.Root.Disk(), Config: a.blog.Config, Post: post, Language: language, Report: report,
	}
	return loopback.Serve(a.ctx, l, companion)
}
