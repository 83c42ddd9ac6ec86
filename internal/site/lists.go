package site

import (
	"slices"
	"time"

	"example.com/pulgo.git/internal/post"
)

// A list is a page by which readers find things.
type list struct {
	path, template, title string
	length                int // how many things it lists; an empty list is not in the menu
	fill                  func(*Page)
	namedBy               *post.Post // if it is a term's list, a post that has the term
}

const problemsPath = "/problems/"

// menuLists returns the lists that the menu may have.
func menuLists(c *catalog) []list {
	problems := list{path: problemsPath, template: "problems.html", title: "문제", length: len(c.cards.rows)}
	problems.fill = func(p *Page) { p.Problems = c.problems() }
	past := list{path: "/archive/", template: "archive.html", title: "지난 글", length: len(c.timeline)}
	past.fill = func(p *Page) { p.Years = archive(c.timeline) }

	categories := categoriesOf.index(c.info.Categories)
	categories.fill = func(p *Page) { p.Terms, p.Tree = c.info.Categories, categoryTree(c.timeline) }

	lists := []list{problems, past, tagsOf.index(c.info.Tags), categories}
	if len(c.info.Series) > 0 {
		lists = append(lists, seriesOf.index(c.info.Series))
	}
	if len(c.info.Authors) > 1 {
		lists = append(lists, authorsOf.index(c.info.Authors))
	}
	return lists
}

// addLists adds the lists, the page for what is not found, and the search index. It returns the lists.
func addLists(t *table, c *catalog) []list {
	lists := slices.Concat(homePages(c), menuLists(c),
		tagsOf.pages(c.info.Tags), categoriesOf.pages(c.info.Categories),
		seriesOf.pages(c.info.Series), authorsOf.pages(c.info.Authors))
	for _, l := range lists {
		t.add(claim{path: FileOf(l.path), namedBy: l.namedBy, content: page(l.path, l.template, func(_ *renderer, p *Page) error {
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
