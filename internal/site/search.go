package site

import (
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/search"
)

func addSearch(t *table, c *catalog) {
	posts := make([]search.Post, 0, len(c.listed))
	for _, s := range slices.Backward(c.cards.solved) {
		posts = append(posts, s.searchable())
	}
	for _, e := range slices.Backward(c.listed) {
		posts = append(posts, searchable(e))
	}
	for name, produce := range search.Files(posts, vocabularyOf(c.config)) {
		content := func(*renderer) (string, error) {
			data, err := produce()
			return string(data), err
		}
		t.add(claim{path: output.Path("search/" + name), content: content})
	}
}

func vocabularyOf(cfg *config.Config) search.Vocabulary {
	words := search.Vocabulary{Judges: map[string][]string{}, Same: cfg.Synonyms, Labels: problem.TierSpellings()}
	for _, w := range cfg.Websites {
		words.Judges[w.Key] = append([]string{strings.ToLower(w.Key), strings.ToLower(w.Name)}, w.Aliases...)
	}
	return words
}

// searchable returns a post as the search index takes it.
func searchable(e *entry) search.Post {
	p := search.Post{Title: e.Title, URL: e.view.URL, Text: e.Body.Text}
	p.Tags = slices.Concat(e.Tags, e.Categories, e.Series, e.Authors)
	if e.Description != "" {
		p.Text = e.Description + "\n" + p.Text
	}
	if !e.Date.IsZero() {
		p.Date = e.Date.Format(time.DateOnly)
	}
	for _, h := range e.Body.Headings {
		p.Headings = append(p.Headings, search.Heading{Text: h.Text, Fragment: fragment(h.ID)})
	}
	for _, part := range e.Body.Parts {
		if fence, isFence := part.(*markdown.Fence); isFence {
			p.Code = append(p.Code, fence.Code)
		}
	}
	for _, em := range e.shown {
		p.Code = append(p.Code, codeIn(em.Panels)...)
	}
	for _, w := range e.writeUps {
		solved := search.Solved{Number: w.row.Number, Fragment: fragment(w.section)}
		if w.website != nil {
			solved.Judge = w.website.Key
			p.Tags = append(p.Tags, w.website.Name)
		}
		p.Solves = append(p.Solves, solved)
		p.Problems = append(p.Problems, strings.TrimSpace(w.row.Number+" "+w.row.Title))
		p.Tags = slices.Concat(p.Tags, w.facts.Tags, []string{w.row.Tier.Name}, languagesOf(w.solutions()))
	}
	slices.Sort(p.Tags)
	p.Tags = slices.Compact(lo.Compact(p.Tags))
	return p
}

// codeIn returns the lines of code that some panels show.
func codeIn(panels []excerpt.Panel) (lines []string) {
	for _, panel := range panels {
		for _, code := range panel.Code {
			lines = append(lines, code.Lines...)
		}
	}
	return lines
}

// searchable returns a problem's own page as the search index takes it.
func (s *problemPage) searchable() search.Post {
	p := search.Post{Title: s.title(), URL: s.row.Page, Text: s.summary(), Code: codeIn(s.panels)}
	p.Tags = lo.Compact(slices.Concat(s.row.Tags, []string{s.row.Tier.Name}, languagesOf(s.solutions)))
	p.Problems = []string{strings.TrimSpace(s.row.Number + " " + s.row.Title)}
	p.Solves = []search.Solved{{Number: s.row.Number}}
	if s.website != nil {
		p.Solves[0].Judge = s.website.Key
	}
	if !s.row.Date.IsZero() {
		p.Date = s.row.Date.Format(time.DateOnly)
	}
	return p
}
