package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/problem"
)

// This file adds the pages that publish_solutions asks for: one for each solved problem.

// A problemPage is the page of a solved problem.
type problemPage struct {
	row       *Problem
	website   *website.Website // nil if unknown
	solutions []*problem.Solution

	// These are set once it has its page.
	path   string
	panels []excerpt.Panel
}

func newestFirst(solutions []*problem.Solution) []*problem.Solution {
	return slices.SortedStableFunc(slices.Values(solutions), func(a, b *problem.Solution) int {
		return b.Problem.Date.Compare(a.Problem.Date)
	})
}

func (s *problemPage) add(solution *problem.Solution) {
	s.solutions = append(s.solutions, solution)
	if solution.Author != "" && !slices.Contains(s.row.Authors, solution.Author) {
		s.row.Authors = append(s.row.Authors, solution.Author)
	}
}

func languagesOf(solutions []*problem.Solution) []string {
	return lo.Uniq(lo.Map(solutions, func(s *problem.Solution, _ int) string { return s.Language.Entry().Name }))
}

// title returns "백준 2884 알람 시계".
func (s *problemPage) title() string {
	return plain.OneLine(s.row.Judge + " " + s.row.Number + " " + s.row.Title)
}

// wantedPath returns a path such as /problems/boj/2884/, which stays when BaekjoonHub moves the folder
// to another tier. Only a problem with no website or number goes by its folder.
func (s *problemPage) wantedPath() string {
	folder := strings.TrimPrefix(string(s.solutions[0].Problem.Path), config.SolutionsFolder+"/")
	names := strings.Split(folder, "/")
	if s.website != nil && s.row.Number != "" {
		names = []string{s.website.Key, s.row.Number}
	}
	path := problemsPath
	for _, name := range names {
		path += termSlug(plain.OneLine(name)) + "/"
	}
	return path
}

// addSolved gives each solved problem its page. One whose address is not to be had does without, and stops nothing.
func addSolved(t *table, c *catalog, panels map[*problem.Solution]excerpt.Panel) {
	c.cards.solved = slices.DeleteFunc(c.cards.solved, func(s *problemPage) bool {
		s.path = s.wantedPath()
		if !t.isFree(FileOf(s.path)) {
			t.report(diag.Warnf(codeAddressTaken, s.solutions[0].At(), "this problem gets no page of its own, as the address %s "+
				"is taken or not allowed; give it a judge and a number in its %s", s.path, problem.SettingsFile))
			return true
		}
		t.add(claim{path: FileOf(s.path), content: page(s.path, "solved.html", s.fill), at: s.solutions[0].At()})
		s.row.Page = c.addresses.of(s.path)
		if panels != nil {
			s.addFiles(t, panels)
		}
		return false
	})
	for i := 1; i < len(c.cards.solved); i++ {
		newer, older := c.cards.solved[i-1].row, c.cards.solved[i].row
		newer.Older = older
		older.Newer = newer
	}
}

// addFiles adds the downloads, and the texts that are too long for the page.
func (s *problemPage) addFiles(t *table, panels map[*problem.Solution]excerpt.Panel) {
	best := problem.Choose(s.solutions)
	isBest := func(each *problem.Solution) bool { return slices.Contains(best, each) }
	others := slices.DeleteFunc(slices.Clone(s.solutions), isBest)
	slices.SortStableFunc(others, func(a, b *problem.Solution) int { return a.Round() - b.Round() })
	for _, each := range slices.Concat(best, others) {
		s.panels = append(s.panels, panels[each])
	}
	for _, panel := range s.panels {
		for _, code := range panel.Code {
			t.addOnce(claim{path: downloadOf(s.prefixOf(code.File)), content: constant(textOf(code)), at: code.File.At(1)})
		}
		addRunFiles(t, nil, excerpt.Options{}, panel, s.prefixOf)
	}
}

// prefixOf is a [pathPrefix] beside the page. A source is known there by a number, since its name may be no address.
func (s *problemPage) prefixOf(f *files.File) output.Path {
	number := 0
	for _, panel := range s.panels {
		for _, code := range panel.Code {
			number++
			if code.File == f {
				return FileOf(fmt.Sprint(s.path, number))
			}
		}
	}
	return ""
}

func (s *problemPage) fill(r *renderer, p *Page) error {
	b := &body{renderer: r, target: forSite, prefixOf: s.prefixOf}
	view := &Embed{ID: "pulgo-1", Card: s.row}
	view.Panels = b.panels(view.ID, excerpt.Options{}, s.panels)
	for _, panel := range view.Panels {
		for _, code := range panel.Code {
			code.URL = "" // all of it is here
		}
	}
	var out strings.Builder
	err := r.theme.Render(&out, "embed.html", view)
	p.Title = s.title()
	p.Description = s.summary()
	p.Problem = s.row
	p.Body = template.HTML(out.String())
	p.Needs = b.needs
	return err
}

// summary returns "Bronze III · Python, Java 풀이".
func (s *problemPage) summary() string {
	return strings.TrimPrefix(s.row.Tier.Name+" · "+strings.Join(languagesOf(s.solutions), ", ")+" 풀이", " · ")
}
