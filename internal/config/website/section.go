package website

import (
	"regexp"
	"slices"
	"strings"
)

// A Section is a part of a post, under a heading.
type Section struct {
	Heading   string
	Links     []string
	PostTitle string
	Around    []ProblemID // those that the text around it is about
}

// InSection returns the problems that a section is about.
//
// The first of these that gives any decides:
//
//  1. The heading names them, as a title would.
//  2. The heading has the number of a problem around it, or of one that it links.
//  3. It links them on a website that the heading names. Unless just one problem is known
//     around it, a link also counts if that problem is around it, or the title names its website.
func (l List) InSection(s Section) []ProblemID {
	linked := l.linked(s.Links)
	if named := l.inTitle(s.Heading, linked); named != nil {
		return named
	}
	if numbered := numberedIn(s.Heading, slices.Concat(s.Around, linked)); numbered != nil {
		return numbered
	}
	return slices.DeleteFunc(linked, func(p ProblemID) bool {
		isOfPost := slices.ContainsFunc(s.Around, p.Is) || l.namesWebsite(s.PostTitle, p.Website)
		counts := l.namesWebsite(s.Heading, p.Website) || isOfPost && len(s.Around) != 1
		return !counts
	})
}

var openingNumber = regexp.MustCompile(`^\W*\d{4,}(?:번|[\s.:\]])`)

// PointsElsewhere reports whether a section has a sign of another problem than the one around it, though too little to say which.
func (l List) PointsElsewhere(s Section) bool {
	if len(s.Around) != 1 {
		return false
	}
	own, linked := s.Around[0], l.linked(s.Links)
	linksOnlyOthers := linked != nil && !slices.ContainsFunc(linked, own.Is)
	isNamedOther := func(w *Website) bool { return w != own.Website && l.namesWebsite(s.Heading, w) }
	return linksOnlyOthers || slices.ContainsFunc(l, isNamedOther) || openingNumber.MatchString(s.Heading)
}

var numberLike = regexp.MustCompile(`[\w-]+`)

func numberedIn(heading string, candidates []ProblemID) (numbered []ProblemID) {
	words := numberLike.FindAllString(heading, -1)
	for _, p := range candidates {
		if slices.Contains(words, p.Number) {
			numbered = With(numbered, p)
		}
	}
	return numbered
}

// TitleIn returns the 보물섬 of a heading such as "#2589 보물섬", "[백준] 2589번: 보물섬" or "1. 보물섬 (BOJ 2589)".
func (l List) TitleIn(heading string, p ProblemID) string {
	heading = ordinal.ReplaceAllString(heading, "")
	if p.Number == "" || !p.IsNumberedIn(heading) {
		return heading
	}
	ownNumber := regexp.MustCompile(`(?i)[#\s]*(?:no\.?\s*)?` + regexp.QuoteMeta(p.Number) + `(?:번(?:\s*문제)?)?`)
	parts := ownNumber.Split(heading, 2)
	before, after := parts[0], trimName(parts[len(parts)-1])
	// In brackets, the number comes late: all that follows the opening one only says which problem it is.
	if opener := strings.LastIndexAny(before, "(["); opener > 0 && !strings.ContainsAny(before[opener:], ")]") {
		before, after = before[:opener], ""
	}
	if after != "" {
		return after
	}
	_, before = l.cutWebsite(openingTags.ReplaceAllString(before, ""))
	return trimName(before)
}

var (
	// ordinal matches what numbers a post's sections: "1. ", "문제 2: ".
	ordinal = regexp.MustCompile(`^(?:\d{1,2}[.)]\s+|문제\s*\d{1,2}(?:[.):]\s*|\s+-\s+|$))`)
	// openingTags matches "[Silver II] ", and a bracket that is closed after the number.
	openingTags = regexp.MustCompile(`^(?:\[[^\]]*\]\s*)*[\[(]?`)
)

// IsNumberedIn reports whether a heading has the problem's number, and not just as a part of a longer one.
func (p ProblemID) IsNumberedIn(heading string) bool {
	return regexp.MustCompile(`(?i)(^|\D)` + regexp.QuoteMeta(p.Number) + `(\D|$)`).MatchString(heading)
}
