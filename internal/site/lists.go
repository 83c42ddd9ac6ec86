package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/search"
)

// addLists adds the pages by which readers find things, and the search index.
func (s *site) addLists() {
	var posts []*Post
	for _, e := range s.timeline() {
		posts = append(posts, e.view)
	}
	s.addHome(posts)
	inMenu := func(entries int, address, template, title string, fill func(*Page)) {
		if s.addList(address, template, title, fill); entries > 0 {
			s.info.Menu = append(s.info.Menu, Link{title, s.url(address)})
		}
	}
	inMenu(len(s.problems), "/problems/", "problems.html", "문제", func(p *Page) { p.Problems = s.problemList() })
	inMenu(len(posts), "/archive/", "archive.html", "지난 글", func(p *Page) { p.Years = archive(posts) })
	inMenu(len(s.info.Tags), "/tags/", "terms.html", "태그", func(p *Page) { p.Terms = s.info.Tags })
	inMenu(len(s.info.Categories), "/categories/", "terms.html", "분류", func(p *Page) { p.Terms = s.info.Categories })
	pages := slices.DeleteFunc(slices.Clone(s.entries), func(e *entry) bool { return !e.Standalone })
	for _, e := range slices.SortedFunc(slices.Values(pages), func(a, b *entry) int { return source.CompareNames(a.File.Path, b.File.Path) }) {
		s.info.Menu = append(s.info.Menu, Link{e.Title, e.view.URL})
	}
	for _, t := range slices.Concat(s.info.Tags, s.info.Categories) {
		s.addList(t.path, "term.html", t.Name, func(p *Page) { p.Posts = t.Posts })
	}
	s.addUnlessStatic("404.html", s.page("/404.html", "404.html", func(p *Page) error {
		p.Title, p.Canonical = "없는 페이지", ""
		return nil
	}))
	s.addSearch()
}

func (s *site) addList(address, template, title string, fill func(*Page)) {
	s.listed = append(s.listed, address)
	s.add(claim{name: fileOf(address)}, s.page(address, template, func(p *Page) error {
		p.Title = title
		fill(p)
		return nil
	}))
}

func (s *site) addHome(posts []*Post) {
	per := s.Config.PerPage
	count := max(1, (len(posts)+per-1)/per)
	address := func(n int) string {
		if n == 1 {
			return "/"
		}
		return fmt.Sprintf("/page/%d/", n)
	}
	for n := 1; n <= count; n++ {
		pager, title := &Pager{Number: n, Count: count}, ""
		if n > 1 {
			pager.Newer, title = s.url(address(n-1)), fmt.Sprintf("%d쪽", n)
		}
		if n < count {
			pager.Older = s.url(address(n + 1))
		}
		s.addList(address(n), "home.html", title, func(p *Page) { p.Pager, p.Posts = pager, posts[(n-1)*per:min(n*per, len(posts))] })
	}
}

func archive(posts []*Post) []*Year {
	var years []*Year
	for _, p := range posts {
		number, monday := 0, time.Time{}
		if y, m, d := p.Date.Date(); !p.Date.IsZero() {
			number, monday = y, time.Date(y, m, d-(int(p.Date.Weekday())+6)%7, 0, 0, 0, 0, time.UTC)
		}
		if len(years) == 0 || years[len(years)-1].Number != number {
			years = append(years, &Year{Number: number})
		}
		year := years[len(years)-1]
		if len(year.Weeks) == 0 || !year.Weeks[len(year.Weeks)-1].First.Equal(monday) {
			year.Weeks = append(year.Weeks, &Week{First: monday, Last: monday.AddDate(0, 0, 6)})
		}
		week := year.Weeks[len(year.Weeks)-1]
		week.Posts = append(week.Posts, p)
	}
	return years
}

func (s *site) problemList() *ProblemList {
	list := &ProblemList{}
	seen := map[*Problem]bool{}
	var judges, tiers, tags []string
	for _, e := range s.entries {
		for _, p := range e.view.Problems {
			if !seen[p] {
				seen[p], list.Rows = true, append(list.Rows, p)
				judges, tags = append(judges, p.Judge), append(tags, p.Tags...)
			}
		}
	}
	for _, p := range slices.SortedStableFunc(slices.Values(list.Rows), func(a, b *Problem) int { return a.Tier.Rank - b.Tier.Rank }) {
		tiers = append(tiers, p.Tier.Family)
	}
	list.Judges, list.Tiers, list.Tags = count(judges), count(tiers), count(tags)
	for _, counts := range [][]*Count{list.Judges, list.Tags} {
		slices.SortFunc(counts, func(a, b *Count) int { return cmp.Or(b.Number-a.Number, source.CompareNames(a.Name, b.Name)) })
	}
	return list
}

// count counts names, in the order in which they first come.
func count(names []string) []*Count {
	var counts []*Count
	byName, most := map[string]*Count{}, 0
	for _, name := range names {
		if name == "" {
			continue
		}
		if byName[name] == nil {
			byName[name] = &Count{Name: name}
			counts = append(counts, byName[name])
		}
		byName[name].Number++
		most = max(most, byName[name].Number)
	}
	for _, c := range counts {
		c.Percent = max(1, 100*c.Number/most)
	}
	return counts
}

func (s *site) addSearch() {
	posts := make([]search.Post, 0, len(s.entries))
	for _, e := range slices.Backward(s.entries) {
		p := search.Post{Title: e.Title, URL: e.view.URL, Text: e.Body.Text, Tags: slices.Concat(e.Tags, e.Categories)}
		if e.Description != "" {
			p.Text = e.Description + "\n" + p.Text
		}
		if !e.Date.IsZero() {
			p.Date = e.Date.Format(time.DateOnly)
		}
		for _, problem := range e.view.Problems {
			p.Problems = append(p.Problems, strings.TrimSpace(problem.Number+" "+problem.Title))
			if p.Tags = append(p.Tags, problem.Tags...); problem.Judge != "" {
				p.Tags = append(p.Tags, problem.Judge)
			}
		}
		slices.Sort(p.Tags)
		p.Tags = slices.Compact(p.Tags)
		posts = append(posts, p)
	}
	for name, content := range search.Files(posts) {
		s.add(claim{name: "search/" + name}, content)
	}
}
