// Package prose holds what a post says of its code against that code: names, quotations and stated outputs.
//
// It promises to report a name only if git's history shows that the code had it. A fault comes
// with the edits that mend it, where those are certain. No page depends on what it finds.
//
//	names.go      names in the prose; mention.go finds them, and rename.go tells what became of one
//	fragment.go   names after the # of a link
//	quotation.go  fences with from= whose lines are gone; nearest.go finds where they went
//	output.go     outputs in a sentence
//	history.go    the sources as they were committed; source.go has one through time, and tokens.go one version
package prose

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
)

// Findings are what [Check] finds.
type Findings struct {
	// Faults has those of each post's embeds, which it may have reworded, and those of its prose.
	Faults map[*post.Post]diag.List
	// Uncompared says why no names were compared; or it is nil.
	Uncompared diag.Message
}

// Check checks some posts, whose embeds a report answers.
func Check(ctx context.Context, posts map[*post.Post]*excerpt.InPost, report *judge.Report, history *History) Findings {
	var checkers []*checker
	var shownFiles []*files.File
	for p, embeds := range posts {
		checkers = append(checkers, &checker{post: p, embeds: embeds, report: report})
		for _, e := range embeds.All {
			shownFiles = append(shownFiles, filesOf(e.Excerpts(report))...)
		}
	}
	committed, uncompared := history.versionsOf(ctx, lo.Uniq(shownFiles))
	faults := parallel.Map(checkers, func(c *checker) diag.List { return c.check(committed) })
	found := Findings{map[*post.Post]diag.List{}, uncompared}
	for i, c := range checkers {
		found.Faults[c.post] = faults[i]
	}
	return found
}

func filesOf(excerpts []excerpt.Excerpt) []*files.File {
	return lo.Map(excerpts, func(e excerpt.Excerpt, _ int) *files.File { return e.File })
}

// A checker checks one post.
type checker struct {
	post      *post.Post
	embeds    *excerpt.InPost
	report    *judge.Report
	committed map[*files.File][]*files.Content
	lines     func() []string // of the post's file, as a [diag.Edit] counts them
	faults    diag.List

	// What the post will show once its embeds are mended. So mending them brings no further name to light.
	shown            []excerpt.Excerpt // with what it only links to
	sources          []*source
	showsUnknownCode bool // an embed is broken, and may have any name
}

func (c *checker) check(committed map[*files.File][]*files.Content) diag.List {
	c.committed = committed
	c.lines = sync.OnceValue(func() []string { return files.LinesToEdit(c.post.File.Content) })
	c.faults = slices.Clone(c.embeds.Faults)
	c.showsUnknownCode = c.embeds.LacksTarget
	var embedded []*files.File
	for _, e := range c.embeds.All {
		shown := c.checkEmbed(e)
		c.shown = append(c.shown, shown...)
		if !e.InSentence() {
			embedded = append(embedded, filesOf(shown)...)
		}
	}
	for _, f := range lo.Uniq(embedded) {
		c.sources = append(c.sources, c.sourceOf(f))
	}
	c.staleNames()
	return c.faults
}

// checkEmbed returns the code that an embed shows, or will once it is mended.
func (c *checker) checkEmbed(e *excerpt.Embed) []excerpt.Excerpt {
	switch {
	case e.IsMisquoted:
		return []excerpt.Excerpt{c.staleQuotation(e)}
	case e.Missing != nil:
		e = c.withRenamedPart(e)
	case e.Form == excerpt.AsOutput && !e.Broken:
		c.staleOutput(e)
	}
	mayHaveDiff := e.Broken && len(e.Typed.Options) > 0
	c.showsUnknownCode = c.showsUnknownCode || mayHaveDiff
	return e.Excerpts(c.report)
}

func (c *checker) sourceOf(f *files.File) *source {
	versions := append([]*files.Content{f.Content}, c.committed[f]...)
	return &source{f, slices.CompactFunc(versions, func(a, b *files.Content) bool { return lang.TextOf(a) == lang.TextOf(b) })}
}

// replacing returns the edit that puts a text for a passage. It is nil if the file
// does not have the passage at that place, as after a template's comment, or if a link hangs on it.
func (c *checker) replacing(p markdown.Passage, text string) []diag.Edit {
	line := c.lines()[p.Line-1]
	if p.IsLabel || !strings.HasPrefix(line[min(p.Column, len(line)):], p.Text) {
		return nil
	}
	return []diag.Edit{{Line: p.Line, Column: p.Column, Old: p.Text, New: text}}
}
