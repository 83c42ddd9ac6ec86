package site

import (
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/output"
	"example.com/pulgo.git/internal/search"
)

func addSearch(t *table, c *catalog) {
	posts := make([]search.Post, 0, len(c.entries))
	for _, e := range slices.Backward(c.entries) {
		posts = append(posts, searchable(e))
	}
	for name, produce := range search.Files(posts) {
		t.add(claim{path: output.Path("search/" + name), content: lazy(produce)})
	}
}

// searchable returns a post as the search index takes it.
func searchable(e *entry) search.Post {
	p := search.Post{Title: e.Title, URL: e.view.URL, Text: e.Body.Text, Tags: slices.Concat(e.Tags, e.Categories)}
	if e.Description != "" {
		p.Text = e.Description + "\n" + p.Text
	}
	if !e.Date.IsZero() {
		p.Date = e.Date.Format(time.DateOnly)
	}
	for _, problem := range e.view.Problems {
		p.Problems = append(p.Problems, strings.TrimSpace(problem.Number+" "+problem.Title))
		p.Tags = append(p.Tags, problem.Tags...)
		if problem.Judge != "" {
			p.Tags = append(p.Tags, problem.Judge)
		}
	}
	slices.Sort(p.Tags)
	p.Tags = slices.Compact(p.Tags)
	return p
}
