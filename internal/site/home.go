package site

import (
	"fmt"
	"slices"
)

func homePages(c *catalog) (pages []list) {
	chunks := slices.Collect(slices.Chunk(viewsOf(c.timeline), c.config.PerPage))
	if len(chunks) == 0 {
		chunks = append(chunks, nil) // an empty blog has a home too
	}
	for i, posts := range chunks {
		number := i + 1
		l := list{path: homePath(number), template: "home.html", length: len(posts)}
		if number > 1 {
			l.title = fmt.Sprintf("%d쪽", number)
		}
		l.fill = func(p *Page) {
			p.Pager = newPager(number, len(chunks), c.addresses)
			p.Posts = posts
			if number == 1 && len(c.cards.rows) > 0 {
				p.Problems = c.problems()
				p.Calendar = calendars(c)
			}
			if len(c.timeline) == 0 {
				p.Solved = recentlySolved(c)
			}
		}
		pages = append(pages, l)
	}
	return pages
}

func recentlySolved(c *catalog) (rows []*Problem) {
	const most = 20
	for _, s := range c.cards.solved[:min(most, len(c.cards.solved))] {
		rows = append(rows, s.row)
	}
	return rows
}

func homePath(number int) string {
	if number == 1 {
		return "/"
	}
	return fmt.Sprintf("/page/%d/", number)
}

func newPager(number, count int, addresses addresses) *Pager {
	pager := &Pager{Number: number, Count: count}
	if number > 1 {
		pager.Newer = addresses.of(homePath(number - 1))
	}
	if number < count {
		pager.Older = addresses.of(homePath(number + 1))
	}
	for _, n := range numbersAround(number, count) {
		shown := PageNumber{Number: n}
		if n != gap {
			shown.URL = addresses.of(homePath(n))
		}
		pager.Pages = append(pager.Pages, shown)
	}
	return pager
}

// gap stands for the pages that a pager leaves out.
const gap = 0

// numbersAround returns the first page, the last, and five around the present one: 1 … 5 6 7 8 9 … 20.
func numbersAround(number, count int) (numbers []int) {
	const run = 5
	first := max(1, min(number-run/2, count-run+1))
	last := min(count, first+run-1)
	for n := 1; n <= count; n++ {
		isInRun := first <= n && n <= last
		switch {
		case isInRun || n == 1 || n == count:
			numbers = append(numbers, n)
		case numbers[len(numbers)-1] != gap:
			numbers = append(numbers, gap)
		}
	}
	return numbers
}
