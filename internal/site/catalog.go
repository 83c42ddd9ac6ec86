package site

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
)

// A catalog is the site's posts, terms, problems and sources, as templates see them and as they refer to one another.
type catalog struct {
	config    *config.Config
	addresses addresses
	report    *judge.Report

	info     *Info
	entries  []*entry // newest first
	listed   []*entry // those to which lists, the search and the sitemap may lead
	timeline []*entry // those of them that are not standalone pages
	byFile   map[*files.File]*entry
	cards    *cards
	sources  []*source // in the order in which posts first show them
	users    map[*files.File][]user
	problems func() *ProblemList // for the home page and the table
}

// An entry is a post with its place in the site.
type entry struct {
	*post.Post
	view   *Post
	embeds map[markdown.Part]*excerpt.Shown
	shown  []*excerpt.Shown // the same, in the post's order

	writeUps []*writeUp // one for each problem
}

// A source is a file that posts embed or link to. It has a page of its own.
type source struct {
	code    excerpt.Code // all of it
	problem *problem.Problem
	entries []*entry // that show it
}

func newCatalog(in Input, addresses addresses, posts []*post.Post) *catalog {
	c := &catalog{config: in.Config, addresses: addresses, report: in.Report, byFile: map[*files.File]*entry{}}
	c.entries = parallel.Map(posts, func(p *post.Post) *entry { return newEntry(p, in, addresses) })
	for _, e := range c.entries {
		c.byFile[e.File] = e
	}
	c.listed = listedAmong(c.entries)
	c.timeline = slices.DeleteFunc(slices.Clone(c.listed), func(e *entry) bool { return e.Standalone })
	linkNeighbours(c.timeline)
	c.sources = gatherSources(c.entries)
	c.users = gatherUsers(c.entries, in.Report)
	c.cards = gatherProblems(c.entries, c.sources, in)
	c.problems = sync.OnceValue(func() *ProblemList { return problemList(c) })
	c.info = newInfo(in.Config, addresses)
	if in.CountsVisits {
		c.info.Analytics = in.Config.Analytics
	}
	c.info.Tags = gatherTerms(c.timeline, addresses, tagsOf)
	c.info.Categories = gatherTerms(c.timeline, addresses, categoriesOf)
	c.info.Authors = gatherTerms(c.timeline, addresses, authorsOf)
	c.info.Series = gatherTerms(c.timeline, addresses, seriesOf)
	placeInSeries(c.info.Series)
	c.info.Menu = menuOf(c)
	return c
}

func listedAmong(entries []*entry) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return e.Unlisted })
}

func newEntry(p *post.Post, in Input, addresses addresses) *entry {
	e := &entry{Post: p, embeds: in.Embeds[p]}
	e.view = &Post{
		Title:      p.Title,
		Summary:    cmp.Or(p.Description, p.Body.Summary),
		URL:        addresses.of(p.Address.Path),
		Date:       p.Date,
		Updated:    p.Updated,
		Headings:   p.Body.Headings,
		Draft:      p.Draft,
		Unlisted:   p.Unlisted,
		Standalone: p.Standalone,
		Params:     p.Params,
		text:       p.Body.Text,
	}
	for _, part := range p.Body.Parts {
		if fence, ok := part.(*markdown.Fence); ok {
			e.view.codeLines += strings.Count(fence.Code, "\n")
		}
		if em := e.embeds[part]; em != nil {
			e.shown = append(e.shown, em)
			e.view.codeLines += linesToRead(em)
		}
	}
	return e
}

// linesToRead counts an embed's lines of code, unless they are folded away.
func linesToRead(em *excerpt.Shown) int {
	if em.Fold {
		return 0
	}
	return len(codeIn(em.Panels))
}

func linkNeighbours(timeline []*entry) {
	for i := 1; i < len(timeline); i++ {
		newer, older := timeline[i-1].view, timeline[i].view
		newer.Older = older
		older.Newer = newer
	}
}

func newInfo(cfg *config.Config, addresses addresses) *Info {
	info := &Info{
		Title:              cfg.Title,
		Author:             cfg.Author,
		Description:        cfg.Description,
		URL:                addresses.of("/"),
		NaverVerification:  cfg.NaverVerification,
		GoogleVerification: cfg.GoogleVerification,
		Giscus:             cfg.Giscus,
		Params:             cfg.Params,
	}
	if cfg.Origin != "" {
		info.Feed = addresses.of(feedFile)
	}
	if cfg.KaTeX != "" {
		info.KaTeX = addresses.of(cfg.KaTeX + "/")
	}
	if cfg.Mermaid != "" {
		info.Mermaid = addresses.of(cfg.Mermaid + "/")
	}
	if cfg.Profile != nil {
		info.Profile = newProfile(cfg.Profile, addresses)
	}
	return info
}

func newProfile(stated *config.Profile, addresses addresses) *Profile {
	profile := &Profile{Bio: stated.Bio, Image: stated.Image}
	if stated.Image != "" && !config.IsWebAddress(stated.Image) {
		profile.Image = addresses.of(stated.Image)
	}
	for _, link := range stated.Links {
		profile.Links = append(profile.Links, Link(link))
	}
	return profile
}

// gatherSources finds the files that the posts show.
func gatherSources(entries []*entry) []*source {
	var sources []*source
	byFile := map[*files.File]*source{}
	addSource := func(e *entry, em *excerpt.Shown, code excerpt.Code) {
		s := byFile[code.File]
		if s == nil {
			s = &source{code: code.Whole(), problem: em.Problem}
			byFile[code.File] = s
			sources = append(sources, s)
		}
		if !slices.Contains(s.entries, e) {
			s.entries = append(s.entries, e)
		}
	}
	for _, e := range entries {
		for _, em := range e.shown {
			if em.Form == excerpt.AsLink {
				addSource(e, em, em.Linked)
			}
			for _, panel := range em.Panels {
				for _, code := range panel.Code {
					addSource(e, em, code)
				}
			}
		}
	}
	return sources
}

// Minutes is how long the post takes to read. Korean is counted by the
// syllable, since its words are longer than English ones.
func (p *Post) Minutes() int {
	const syllablesAMinute, wordsAMinute, codeLinesAMinute = 500, 200, 30
	const firstWideScript = '\u2E80' // Chinese, Japanese and Korean start here
	syllables, words := 0, 0
	inWord := false
	for _, r := range p.text {
		isSyllable := r >= firstWideScript && unicode.IsLetter(r)
		isPartOfWord := !isSyllable && (unicode.IsLetter(r) || unicode.IsDigit(r))
		if isSyllable {
			syllables++
		} else if isPartOfWord && !inWord {
			words++
		}
		inWord = isPartOfWord
	}
	minutes := float64(syllables)/syllablesAMinute + float64(words)/wordsAMinute + float64(p.codeLines)/codeLinesAMinute
	return max(1, int(minutes+0.5))
}
