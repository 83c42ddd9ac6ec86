package site

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/pulgo.git/internal/files"
)

// A list is a page by which readers find things.
type list struct {
	path, template, title string
	length                int // how many things it lists; an empty list is not in the menu
	fill                  func(*Page)
}

// menuLists returns the lists that the menu may have.
func menuLists(c *catalog) []list {
	tags, categories := c.info.Tags, c.info.Categories
	return []list{
		{"/problems/", "problems.html", "문제", len(c.cards.byProblem), func(p *Page) { p.Problems = problemList(c.entries) }},
		{"/archive/", "archive.html", "지난 글", len(c.timeline), func(p *Page) { p.Years = archive(c.timeline) }},
		{"/tags/", "terms.html", "태그", len(tags), func(p *Page) { p.Terms = tags }},
		{"/categories/", "terms.html", "분류", len(categories), func(p *Page) { p.Terms = categories }},
	}
}

// menuOf returns the lists that have something in them, and then the standalone pages by name.
func menuOf(c *catalog) (menu []Link) {
	for _, l := range menuLists(c) {
		if l.length > 0 {
			menu = append(menu, Link{l.title, c.addresses.of(l.path)})
		}
	}
	pages := slices.DeleteFunc(slices.Clone(c.entries), func(e *entry) bool { return !e.Standalone })
	slices.SortFunc(pages, func(a, b *entry) int { return files.CompareNames(a.File.Path, b.File.Path) })
	for _, e := range pages {
		menu = append(menu, Link{e.Title, e.view.URL})
	}
	return menu
}

// addLists adds the lists, the page for what is not found, and the search index. It returns the lists.
func addLists(t *table, c *catalog) []list {
	lists := slices.Concat(homePages(c), menuLists(c))
	for _, term := range slices.Concat(c.info.Tags, c.info.Categories) {
		lists = append(lists, list{term.path, "term.html", term.Name, len(term.Posts), func(p *Page) { p.Posts = term.Posts }})
	}
	for _, l := range lists {
		t.add(claim{path: fileOf(l.path), content: page(l.path, l.template, func(_ *renderer, p *Page) error {
			p.Title = l.title
			l.fill(p)
			return nil
		})})
	}
	t.addUnlessStatic("404.html", page("/404.html", "404.html", func(_ *renderer, p *Page) error {
		p.Title = "없는 페이지"
		p.Canonical = ""
		return nil
	}))
	addSearch(t, c)
	return lists
}

func homePages(c *catalog) (pages []list) {
	chunks := slices.Collect(slices.Chunk(viewsOf(c.timeline), c.config.PerPage))
	if len(chunks) == 0 {
		chunks = append(chunks, nil) // an empty blog has a home too
	}
	for i, posts := range chunks {
		pager := &Pager{Number: i + 1, Count: len(chunks)}
		title := ""
		if pager.Number > 1 {
			title = fmt.Sprintf("%d쪽", pager.Number)
			pager.Newer = c.addresses.of(homePath(pager.Number - 1))
		}
		if pager.Number < pager.Count {
			pager.Older = c.addresses.of(homePath(pager.Number + 1))
		}
		pages = append(pages, list{homePath(pager.Number), "home.html", title, len(posts), func(p *Page) {
			p.Pager = pager
			p.Posts = posts
		}})
	}
	return pages
}

func homePath(number int) string {
	if number == 1 {
		return "/"
	}
	return fmt.Sprintf("/page/%d/", number)
}

func viewsOf(entries []*entry) (views []*Post) {
	for _, e := range entries {
		views = append(views, e.view)
	}
	return views
}

// archive files posts, which come newest first, by year and week.
func archive(timeline []*entry) (years []*Year) {
	var year *Year
	var week *Week
	for _, e := range timeline {
		number, monday := yearAndMonday(e.Date)
		if year == nil || year.Number != number {
			year = &Year{Number: number}
			years = append(years, year)
			week = nil
		}
		if week == nil || !week.First.Equal(monday) {
			week = &Week{First: monday, Last: monday.AddDate(0, 0, 6)}
			year.Weeks = append(year.Weeks, week)
		}
		week.Posts = append(week.Posts, e.view)
	}
	return years
}

// yearAndMonday returns a date's year and the first day of its week; zeros for no date.
func yearAndMonday(date time.Time) (int, time.Time) {
	if date.IsZero() {
		return 0, time.Time{}
	}
	year, month, day := date.Date()
	daysSinceMonday := (int(date.Weekday()) + 6) % 7
	return year, time.Date(year, month, day-daysSinceMonday, 0, 0, 0, 0, time.UTC)
}

func problemList(entries []*entry) *ProblemList {
	var rows []*Problem
	seen := map[*Problem]bool{}
	for _, e := range entries {
		for _, p := range e.view.Problems {
			if !seen[p] {
				seen[p] = true
				rows = append(rows, p)
			}
		}
	}
	var judges, tiers, tags []string
	for _, p := range slices.SortedStableFunc(slices.Values(rows), func(a, b *Problem) int { return a.Tier.Rank - b.Tier.Rank }) {
		judges = append(judges, p.Judge)
		tiers = append(tiers, p.Tier.Family)
		tags = append(tags, p.Tags...)
	}
	return &ProblemList{Rows: rows, Judges: mostFirst(count(judges)), Tiers: count(tiers), Tags: mostFirst(count(tags))}
}

// count counts names, in the order in which they first come.
func count(names []string) (counts []*Count) {
	byName := map[string]*Count{}
	most := 0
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

func mostFirst(counts []*Count) []*Count {
	slices.SortFunc(counts, func(a, b *Count) int { return cmp.Or(b.Number-a.Number, files.CompareNames(a.Name, b.Name)) })
	return counts
}
