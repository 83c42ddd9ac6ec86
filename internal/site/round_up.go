package site

import (
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post/markdown"
)

// sectionAbout returns the id of the first heading that has a problem's number, or "".
func sectionAbout(id website.ProblemID, headings []markdown.Heading) string {
	for _, h := range headings {
		if id.IsNumberedIn(h.Text) {
			return h.ID
		}
	}
	return ""
}

// headingOf returns the heading of a write-up's own section in a post about several problems, or "". Of those that it
// stands under and no other problem does, that is the one with the problem's number, or else the outermost.
func headingOf(w *writeUp, all []*writeUp) string {
	headings := w.entry.Body.Headings
	own := headingsAbove(w.section, headings)
	for _, other := range all {
		if other.identity != w.identity {
			own = lo.Without(own, headingsAbove(other.section, headings)...)
		}
	}
	id := website.ProblemID{Number: w.facts.Number}
	numbered := lang.Prefer(own, func(h markdown.Heading) bool { return id.Number != "" && id.IsNumberedIn(h.Text) })
	return lo.LastOrEmpty(numbered).Text
}

// headingsAbove returns the heading with an id and those that it stands under, the outermost last.
func headingsAbove(id string, headings []markdown.Heading) (above []markdown.Heading) {
	at := slices.IndexFunc(headings, func(h markdown.Heading) bool { return h.ID == id })
	for _, h := range slices.Backward(headings[:at+1]) {
		if above == nil || h.Level < above[len(above)-1].Level {
			above = append(above, h)
		}
	}
	return above
}

// takeHeadings gives the write-ups of a post about several problems the titles in their sections' headings.
func takeHeadings(all []*writeUp, websites website.List) {
	if !slices.ContainsFunc(all, func(w *writeUp) bool { return w.identity != all[0].identity }) {
		return
	}
	for _, w := range all {
		if w.facts.Title == "" {
			w.titleInHeading = websites.TitleIn(headingOf(w, all), website.ProblemID{Number: w.facts.Number})
		}
	}
}
