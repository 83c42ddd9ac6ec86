package site

import (
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/problem"
)

// A sourcePage shows the whole of a file that posts embed or link to.
type sourcePage struct {
	owner   *problem.Solution // nil if the file is no source code
	problem *problem.Problem
	posts   []*Post
}

// addEmbeds adds the files that embeds need, and notes which post shows which problem.
func (s *site) addEmbeds() {
	for _, e := range s.entries {
		for _, part := range e.Body.Parts {
			t := s.Targets[part]
			switch part := part.(type) {
			case *markdown.Fence:
				e.view.codeLines += strings.Count(part.Code, "\n")
			case *markdown.Link:
				if t != nil {
					s.addSource(e, t, t.File())
				}
			case *markdown.Embed:
				if t != nil {
					s.addEmbed(e, t)
					s.addWriteUp(e, t.Problem, part.Section)
				}
			}
		}
	}
}

func (s *site) addEmbed(e *entry, t *problem.Target) {
	for _, solution := range t.Solutions {
		for _, f := range t.FilesOf(solution) {
			s.addSource(e, t, f)
			if t.Code != nil && !t.Fold {
				e.view.codeLines += len(t.Code.Lines)
			} else if text, _ := f.Text(); !t.Fold {
				e.view.codeLines += strings.Count(text, "\n")
			}
		}
		s.addRunFiles(e, t, s.Results[solution])
	}
}

func (s *site) addSource(e *entry, t *problem.Target, f *source.File) {
	page := s.sources[f]
	if page == nil {
		page = &sourcePage{owner: t.Owner(f), problem: t.Problem}
		s.sources[f] = page
		// With .txt, hosts serve it as text, and the go tool does not take public/ for code.
		s.add(claim{f.Path + ".txt", f.At(1), e.Draft}, func() ([]byte, error) {
			text, _ := f.Text() // it was read to be judged
			return []byte(text), nil
		})
		s.add(claim{f.Path + ".html", f.At(1), e.Draft}, s.page("/"+f.Path+".html", "source.html", func(p *Page) error {
			w := &writer{site: s}
			code := w.code(problem.Whole(f), page.owner, "")
			code.URL = ""
			var body strings.Builder
			err := s.theme.Render(&body, "embed.html", &Embed{Card: s.problems[page.problem], Panels: []*Panel{{Code: []*Code{code}}}})
			p.Title, p.Body, p.Posts = strings.TrimPrefix(f.Path, problem.Folder+"/"), template.HTML(body.String()), page.posts
			return err
		}))
		s.card(t.Problem)
	}
	if !slices.Contains(page.posts, e.view) {
		page.posts = append(page.posts, e.view)
	}
}

// sourceURL returns the address of a file's page, at the excerpt if there is one.
func (s *site) sourceURL(f *source.File, e *problem.Excerpt) string {
	address := s.url(f.Path + ".html")
	if e != nil && e.Name != "" {
		address += "#L" + strconv.Itoa(e.Numbers[0])
	}
	return address
}

// card returns a problem as templates see it; nil for nil.
func (s *site) card(p *problem.Problem) *Problem {
	if p == nil || s.problems[p] != nil {
		return s.problems[p]
	}
	card := &Problem{Number: p.Number, Title: p.Title, URL: p.URL, Tier: p.Tier}
	if p.Judge != nil {
		card.Judge = p.Judge.Name
	}
	if p.TimeLimit > 0 {
		card.TimeLimit = fmt.Sprintf("%g초", p.TimeLimit.Seconds())
	}
	if p.MemoryLimit > 0 {
		card.MemoryLimit = fmt.Sprintf("%g MB", float64(p.MemoryLimit)/(1<<20))
	}
	for _, tag := range p.Tags { // BFS and bfs are one tag here too
		slug := termSlug(tag)
		if s.spellings[slug] == "" {
			s.spellings[slug] = tag
		}
		if tag != "" && !slices.Contains(card.Tags, s.spellings[slug]) {
			card.Tags = append(card.Tags, s.spellings[slug])
		}
	}
	s.problems[p] = card
	return card
}

// addWriteUp notes the section in which a post first embeds a problem.
func (s *site) addWriteUp(e *entry, p *problem.Problem, section string) {
	if card := s.card(p); card != nil && !slices.Contains(e.view.Problems, card) {
		e.view.Problems = append(e.view.Problems, card)
		card.WriteUps = append(card.WriteUps, Link{e.Title, e.view.URL + fragment(section)})
	}
}
