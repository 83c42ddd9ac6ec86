package main

import (
	"strings"

	"example.com/pulgo.git/internal/author/export"
	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/site"
)

type exportCommand struct {
	Post string `arg:"" help:"The post's file."`
	HTML bool   `name:"html" help:"Print HTML with inline colours, for Tistory, instead of Markdown for velog."`
}

func (*exportCommand) manual() manual {
	return manual{
		about: diag.Msgf("The post is judged first."),
		examples: []string{
			"pulgo export content/2026-01-05-bfs.md > velog.md",
			"pulgo export content/2026-01-05-bfs.md --html > tistory.html",
		},
	}
}

func (c *exportCommand) Run(a *app) error {
	if err := a.openWithoutBuild(); err != nil {
		return err
	}
	posts, err := a.postsAt([]string{c.Post})
	if err != nil {
		return err
	}
	if len(posts) > 1 {
		return usageError{diag.Msgf("%s holds %d posts; name one, such as %s", c.Post, len(posts), posts[0].File.Path)}
	}
	path := posts[0].File.Path
	scope := blog.Scope{Only: []files.Path{path}} // which is judged as if it were published
	o, err := a.blog.Build(a.ctx, blog.Options{Scope: scope, Now: a.now(), Progress: a.judging})
	if err != nil {
		return err
	}
	if err := a.report(o.Faults); err != nil {
		return err
	}
	exported, err := o.Site.Export(path)
	if err != nil {
		return err
	}
	fit := export.Markdown
	if c.HTML {
		fit = export.HTML
	}
	text, err := fit(exported)
	if err != nil {
		return err
	}
	a.write(a.out, text)
	a.sayWhatIsLeft(exported)
	if c.HTML && exported.Body.HasMath {
		a.say("math is left between dollars; Tistory typesets it only if your skin loads KaTeX or MathJax")
	}
	return nil
}

// sayWhatIsLeft tells what the author must do by hand.
func (t *terminal) sayWhatIsLeft(e site.Export) {
	t.say("title: %s", e.Title)
	if e.Tags != nil {
		t.say("tags: %s", strings.Join(e.Tags, ", "))
	}
	switch {
	case e.Original == "":
		t.say("the blog has no base_url, so links into it are plain text, and nothing links to the original")
		for _, image := range e.Images {
			t.say("upload %s", image)
		}
	case e.Draft:
		t.say("this is a draft, so its images and the link to the original work only once it is published")
	}
}
