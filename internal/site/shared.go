package site

import (
	"html/template"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/highlight"
)

// This file is about code that solutions share: who uses it, and how a solution that does is submitted.

// A user is a solution that a post shows.
type user struct {
	*problem.Solution
	entry *entry
}

// gatherUsers returns the users of each file that went into a solution, those of the newest post first.
func gatherUsers(entries []*entry, report *judge.Report) map[*files.File][]user {
	users := map[*files.File][]user{}
	for _, e := range entries {
		for _, em := range e.shown {
			for _, s := range em.Solutions {
				if em.Problem == nil || !s.Solves() { // for shared code itself, pulgo may judge one that no post shows
					continue
				}
				for _, f := range report.Results[s].Parts {
					users[f] = append(users[f], user{s, e})
				}
			}
		}
	}
	return users
}

// describeShared names the solutions that use a file: those of the post that shows it, or else any on the site.
func (b *body) describeShared(code *Code, shown excerpt.Code) {
	const mostNamed = 3
	code.Shared = true
	code.PartOf = ""
	if !code.Verdict.Failed() {
		code.Verdict = ""
	}
	users := files.Filter(b.users[shown.File], func(u user) bool { return u.entry == b.entry || !u.entry.Unlisted })
	users = lang.Prefer(users, func(u user) bool { return u.entry == b.entry })
	users = lo.UniqBy(users, func(u user) *problem.Solution { return u.Solution })
	for _, u := range users[:min(len(users), mostNamed)] {
		link := Link{Title: strings.TrimPrefix(string(u.Path), config.SolutionsFolder+"/")}
		if slices.ContainsFunc(b.sources, func(s *source) bool { return s.code.File == u.Main }) {
			link.URL = b.address(b.addresses.ofFile(pageOf(u.Main)))
		}
		code.UsedBy = append(code.UsedBy, link)
	}
	code.MoreUsers = len(users) - len(code.UsedBy)
}

// bundleOf returns what readers can submit in place of some code, or nil.
func (b *body) bundleOf(shown excerpt.Code) *Bundle {
	r := shown.Result
	isWholeMain := r != nil && shown.File == r.Solution.Main && !shown.IsPart
	if !isWholeMain || r.Bundle == "" || !b.target.Interactive {
		return nil
	}
	lines := highlight.Lines(strings.TrimPrefix(shown.File.Ext(), "."), r.Bundle, &b.colouring)
	return &Bundle{HTML: template.HTML(strings.Join(lines, "\n") + "\n"), Lines: len(lines)}
}
