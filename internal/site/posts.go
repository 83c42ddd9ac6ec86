package site

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/post"
)

// addPosts gives each post its page and its redirects, and describes the site as a whole.
func (s *site) addPosts() {
	cfg := s.Config
	s.info = &Info{Title: cfg.Title, Author: cfg.Author, Description: cfg.Description, URL: s.url("/"),
		NaverVerification: cfg.NaverVerification, GoogleVerification: cfg.GoogleVerification, Giscus: cfg.Giscus, Params: cfg.Params}
	if cfg.Origin != "" {
		s.info.Feed = s.url("feed.xml")
	}
	if cfg.KaTeX != "" {
		s.info.KaTeX = s.url(cfg.KaTeX + "/")
	}
	// An older post keeps its address against a newer one, and any post against a draft.
	for _, draft := range []bool{false, true} {
		for _, p := range slices.Backward(s.Posts) {
			if p.Draft == draft && p.Address.Path != "" {
				s.addPost(p)
			}
		}
	}
	var newer *Post
	for _, p := range s.Posts {
		e := s.byFile[p.File]
		if e == nil {
			continue
		}
		s.entries = append(s.entries, e)
		s.addRedirects(e)
		if e.Standalone {
			continue
		}
		if e.view.Newer = newer; newer != nil {
			newer.Older = e.view
		}
		newer = e.view
	}
	s.info.Tags = s.terms("tags", func(e *entry) ([]string, *[]*Term) { return e.Tags, &e.view.Tags })
	s.info.Categories = s.terms("categories", func(e *entry) ([]string, *[]*Term) { return e.Categories, &e.view.Categories })
}

func (s *site) addPost(p *post.Post) {
	e := &entry{Post: p, view: &Post{
		Title: p.Title, Summary: cmp.Or(p.Description, p.Body.Summary), URL: s.url(p.Address.Path), Date: p.Date, Updated: p.Updated,
		Headings: p.Body.Headings, Draft: p.Draft, Standalone: p.Standalone, Params: p.Params, text: p.Body.Text,
	}}
	content := s.page(p.Address.Path, "post.html", func(page *Page) (err error) {
		page.Title, page.Description, page.Post = p.Title, e.view.Summary, e.view
		if page.Image = p.Image; e.preview.url != "" {
			page.Image = s.absolute(e.preview.url)
		}
		page.Body, page.Needs, err = s.body(e, false)
		return err
	})
	if s.add(claim{fileOf(p.Address.Path), p.Address.At, p.Draft}, content) {
		s.byFile[p.File] = e
	}
}

func (s *site) addRedirects(e *entry) {
	for _, alias := range e.Aliases {
		s.add(claim{fileOf(alias.Path), alias.At, e.Draft}, s.page(alias.Path, "redirect.html", func(page *Page) error {
			page.Title, page.Redirect, page.Canonical = e.Title, e.view.URL, s.absolute(e.view.URL)
			return nil
		}))
	}
}

// terms gathers the tags or the categories. Names with the same slug are one, spelt as its oldest post has it.
func (s *site) terms(folder string, of func(*entry) ([]string, *[]*Term)) []*Term {
	bySlug := map[string]*Term{}
	for _, e := range s.timeline() {
		names, terms := of(e)
		for _, name := range names {
			slug := termSlug(name)
			t := bySlug[slug]
			if t == nil {
				t = &Term{path: "/" + folder + "/" + slug + "/"}
				t.URL, bySlug[slug] = s.url(t.path), t
			}
			if !slices.Contains(*terms, t) {
				t.Name, t.Posts, *terms = name, append(t.Posts, e.view), append(*terms, t)
			}
		}
	}
	return slices.SortedFunc(maps.Values(bySlug), func(a, b *Term) int { return cmp.Or(len(b.Posts)-len(a.Posts), cmp.Compare(a.path, b.path)) })
}

// timeline returns the posts that are not standalone pages, newest first.
func (s *site) timeline() []*entry {
	return slices.DeleteFunc(slices.Clone(s.entries), func(e *entry) bool { return e.Standalone })
}

// termSlug depends on the name alone, so a new tag never moves an old one. No
// sign is dropped: C, C# and C++ are c, c-sharp and c-plus-plus.
func termSlug(name string) string {
	var slug strings.Builder
	for i, r := range strings.ToLower(name) {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' || r == '.' && i > 0 && i < len(name)-1:
			slug.WriteRune(r)
		case r == ' ':
			slug.WriteByte('-')
		case r == '#':
			slug.WriteString("-sharp")
		case r == '+':
			slug.WriteString("-plus")
		default:
			fmt.Fprintf(&slug, "~%x", r)
		}
	}
	if text := slug.String(); len(text) > 200 || text == "index.html" {
		return fmt.Sprintf("%.40s-%08x", text, crc32.ChecksumIEEE([]byte(text)))
	}
	return slug.String()
}

// Minutes is how long the post takes to read. Korean is counted by the
// syllable, 500 a minute, since its words are longer than English ones, of
// which it allows 200; a minute also goes to each 30 lines of code.
func (p *Post) Minutes() int {
	syllables, words, inWord := 0, 0, false
	for _, r := range p.text {
		wide := r >= '\u2E80' && unicode.IsLetter(r)
		letter := !wide && (unicode.IsLetter(r) || unicode.IsDigit(r))
		if wide {
			syllables++
		} else if letter && !inWord {
			words++
		}
		inWord = letter
	}
	return max(1, int(float64(syllables)/500+float64(words)/200+float64(p.codeLines)/30+0.5))
}
