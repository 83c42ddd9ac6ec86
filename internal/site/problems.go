package site

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
)

// cards holds the problems as templates see them. An embed's card has the facts of its own
// folder. A row of the table joins those of all the folders and posts that solve one problem.
type cards struct {
	byProblem map[*problem.Problem]*Problem
	rows      []*Problem        // by the newest post about each, and then by the day on which it was solved
	solved    []*problemPage    // the newest first
	spellings map[string]string // of problems' tags, by slug: BFS and bfs are one tag here too
}

// A writeUp is a post's part about one problem, or a solution on the problem's own page.
type writeUp struct {
	entry    *entry           // nil for the latter
	folder   *problem.Problem // nil unless the post embeds it
	identity problem.Identity
	website  *website.Website // nil if unknown
	facts    *Problem
	section  string      // the id of a heading, or ""
	source   post.Source // how the problem is known; 0 for an embed or a solution, so that those sort first
	row      *Problem
	solution *problem.Solution // on the problem's own page; nil in a post

	titleInHeading string // for a problem without a title, in a post about several; else ""
}

// solutions returns those that a write-up shows.
func (w *writeUp) solutions() []*problem.Solution {
	if w.entry == nil {
		return []*problem.Solution{w.solution}
	}
	return w.entry.solutionsOf(w.identity)
}

// solves reports whether a write-up shows a finished solution that did not fail here.
func (w *writeUp) solves(report *judge.Report) bool {
	return slices.ContainsFunc(w.solutions(), func(s *problem.Solution) bool {
		result := report.Results[s]
		failsHere := result != nil && result.Verdict.Failed()
		return s.IsFinished() && !failsHere
	})
}

// gatherProblems makes the cards and the rows, and gives each entry its write-ups.
func gatherProblems(entries []*entry, sources []*source, in Input) *cards {
	cs := &cards{byProblem: map[*problem.Problem]*Problem{}, spellings: map[string]string{}}
	for _, s := range sources {
		cs.add(s.problem)
	}
	rows := map[problem.Identity]*Problem{}
	var all []*writeUp
	place := func(w *writeUp) {
		id := w.identity
		if rows[id] == nil {
			rows[id] = &Problem{}
			cs.rows = append(cs.rows, rows[id])
		}
		w.row = rows[id]
		all = append(all, w)
	}
	for _, e := range entries {
		inPost := cs.writeUpsIn(e)
		takeHeadings(inPost, in.Config.Websites)
		for _, w := range inPost {
			if e.Unlisted { // it has its cards, and no row
				continue
			}
			place(w)
			e.addWriteUp(w)
		}
	}
	byRow := map[*Problem]*problemPage{}
	for _, s := range newestFirst(in.Solved) {
		w := cs.writeUpOf(s.Problem)
		w.solution = s
		place(w)
		if byRow[w.row] == nil {
			byRow[w.row] = &problemPage{row: w.row, website: s.Problem.Website}
			cs.solved = append(cs.solved, byRow[w.row])
		}
		byRow[w.row].add(s)
	}
	slices.SortStableFunc(all, func(a, b *writeUp) int { return cmp.Compare(a.source, b.source) })
	cs.fillRows(all, in.Report)
	return cs
}

func (cs *cards) writeUpOf(p *problem.Problem) *writeUp {
	return &writeUp{folder: p, identity: p.Identity(), website: p.Website, facts: cs.add(p)}
}

// writeUpsIn returns a write-up for each problem that a post embeds or names in
// `problem:`. With neither, it takes those of the title or of a link.
func (cs *cards) writeUpsIn(e *entry) (found []*writeUp) {
	for _, part := range e.Body.Parts {
		em := e.embeds[part]
		if em == nil || em.InSentence() || em.Problem == nil {
			continue
		}
		w := cs.writeUpOf(em.Problem)
		w.entry = e
		w.section = part.(*markdown.Embed).Section
		found = append(found, w)
	}
	switch {
	case e.Solves.IsNone():
		return nil
	case len(found) > 0 && e.Solves.Source != post.FromKey:
		return found
	}
	for _, s := range e.Solves.Problems {
		w := &writeUp{entry: e, identity: problem.IdentityOf(s), website: s.Website, source: e.Solves.Source}
		w.facts = &Problem{Judge: s.Website.Name, Number: s.Number, Title: s.Title, URL: s.Address()}
		if len(e.Solves.Problems) > 1 {
			w.section = sectionAbout(s, e.Body.Headings)
		}
		found = append(found, w)
	}
	return found
}

// addWriteUp keeps a post's first write-up of each problem.
func (e *entry) addWriteUp(w *writeUp) {
	if slices.ContainsFunc(e.writeUps, func(earlier *writeUp) bool { return earlier.row == w.row }) {
		return
	}
	e.writeUps = append(e.writeUps, w)
	if w.folder != nil {
		e.view.Problems = append(e.view.Problems, w.row)
	}
}

// fillRows takes each fact of a row from the first write-up that has it.
func (cs *cards) fillRows(surestFirst []*writeUp, report *judge.Report) {
	postTags, roundUpTags := map[*Problem][]string{}, map[*Problem][]string{}
	for _, w := range surestFirst {
		row, e := w.row, w.entry
		row.Judge = cmp.Or(row.Judge, w.facts.Judge)
		row.Number = cmp.Or(row.Number, w.facts.Number)
		row.Title = cmp.Or(row.Title, w.facts.Title)
		row.URL = cmp.Or(row.URL, w.facts.URL)
		row.Tier = cmp.Or(row.Tier, w.facts.Tier)
		row.TimeLimit = cmp.Or(row.TimeLimit, w.facts.TimeLimit)
		row.MemoryLimit = cmp.Or(row.MemoryLimit, w.facts.MemoryLimit)
		row.Date = cmp.Or(row.Date, w.facts.Date)
		row.Review = row.Review || w.facts.Review
		row.Solved = row.Solved || w.solves(report)
		row.Languages = lo.Union(row.Languages, languagesOf(w.solutions()))
		row.addDay(w.facts.Date)
		cs.addTags(row, w.facts.Tags)
		if e == nil {
			continue
		}
		row.addDay(e.Date)
		if slices.Contains(e.writeUps, w) {
			row.WriteUps = append(row.WriteUps, Link{e.Title, e.view.URL + fragment(w.section)})
		}
		if len(e.writeUps) == 1 {
			postTags[row] = append(postTags[row], e.Tags...)
		} else {
			roundUpTags[row] = append(roundUpTags[row], e.Tags...)
		}
	}
	for _, w := range surestFirst {
		if len(w.row.Tags) == 0 {
			cs.addTags(w.row, postTags[w.row])
		}
		if len(w.row.Tags) == 0 {
			cs.addTags(w.row, roundUpTags[w.row])
		}
		w.facts.WriteUps = w.row.WriteUps
		if w.titleInHeading != "" {
			w.row.Title = cmp.Or(w.row.Title, w.titleInHeading)
			w.facts.Title = cmp.Or(w.facts.Title, w.row.Title)
		}
	}
}

// addDay notes a day on which a problem was solved or written about, unless the date is zero.
func (p *Problem) addDay(date time.Time) {
	day := date.Format(time.DateOnly)
	at, isNoted := slices.BinarySearch(p.Days, day)
	if !date.IsZero() && !isNoted {
		p.Days = slices.Insert(p.Days, at, day)
	}
}

// add returns a folder's card, and makes it if it is new. It returns nil for nil.
func (cs *cards) add(p *problem.Problem) *Problem {
	if p == nil || cs.byProblem[p] != nil {
		return cs.byProblem[p]
	}
	card := &Problem{Number: p.Number, URL: p.URL, Tier: p.Tier, Date: p.Date, Review: p.Review}
	card.Title = markdown.Readable(p.Title)
	if p.Website != nil {
		card.Judge = p.Website.Name
	}
	if p.TimeLimit > 0 {
		card.TimeLimit = fmt.Sprintf("%g초", p.TimeLimit.Seconds())
	}
	if p.HasNoExtraTime {
		card.TimeLimit += " (추가 시간 없음)"
	}
	if p.MemoryLimit > 0 {
		card.MemoryLimit = fmt.Sprintf("%g MB", float64(p.MemoryLimit)/(1<<20))
	}
	cs.addTags(card, p.Tags)
	cs.byProblem[p] = card
	return card
}

func (cs *cards) addTags(to *Problem, tags []string) {
	for _, tag := range tags {
		slug := termSlug(tag)
		cs.spellings[slug] = cmp.Or(cs.spellings[slug], tag)
		if tag != "" && !slices.Contains(to.Tags, cs.spellings[slug]) {
			to.Tags = append(to.Tags, cs.spellings[slug])
		}
	}
}

// countGuesses counts the posts whose problems come from a title or a link.
func countGuesses(entries []*entry) (guesses int) {
	for _, e := range entries {
		isGuess := len(e.writeUps) > 0 && e.writeUps[0].source > post.FromKey
		if isGuess {
			guesses++
		}
	}
	return guesses
}
