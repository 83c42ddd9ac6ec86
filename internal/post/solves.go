package post

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
)

// A Solved is a problem that a post solves, though it may embed no solution.
type Solved struct {
	Website *config.Website
	Number  string
	Title   string // "" unless the post's title gives it
}

func (s Solved) isSameAs(other Solved) bool {
	return s.Website == other.Website && strings.EqualFold(s.Number, other.Number)
}

// Solves is what a post's own text says of its problems.
type Solves struct {
	Problems []Solved
	Source   Source
}

// A Source is how a post's problems are known, from the surest way to the least sure.
type Source int

// The sources. Where there are no problems, FromKey means `problem: none`.
const (
	FromKey Source = iota + 1
	FromTitle
	FromLink
)

// IsNone reports whether the author has said that the post solves no problem.
func (s Solves) IsNone() bool { return s.Source == FromKey && len(s.Problems) == 0 }

// findSolves takes the problems from `problem:`, or else from the title, or else
// from the post's one link to a problem, if the title names that website.
func (p *Post) findSolves(front *frontMatter, cfg *config.Config) Solves {
	linked := linkedProblems(p.Body.Outside, cfg)
	named := namedProblems(p.Title, linked, cfg)
	if stated, isStated := front.statedProblems(cfg); isStated {
		for i, s := range stated {
			if j := slices.IndexFunc(named, s.isSameAs); j >= 0 {
				stated[i].Title = named[j].Title
			}
		}
		return Solves{stated, FromKey}
	}
	switch {
	case p.Standalone:
		return Solves{}
	case len(named) > 0:
		return Solves{named, FromTitle}
	case len(linked) == 1 && namesWebsite(p.Title, linked[0].Website, cfg):
		linked[0].Title = titleAfterWebsite(p.Title, linked[0].Website, cfg)
		return Solves{linked, FromLink}
	}
	return Solves{}
}

// SolvedIn returns the problems that a section of the post is about, and whether it differs in that from the text around it.
//
// Its heading says so, where a bare number counts if it is that of a problem around it or of one that it links. Else its
// links do, but only those to a website that the heading names or, unless one problem is known already, that the title does.
func (p *Post) SolvedIn(heading string, links []string, around []Solved, cfg *config.Config) (found []Solved, differs bool) {
	linked := linkedProblems(links, cfg)
	found = namedProblems(heading, linked, cfg)
	if found == nil {
		found = numberedIn(heading, slices.Concat(around, linked))
	}
	if found == nil {
		found = slices.DeleteFunc(slices.Clone(linked), func(s Solved) bool {
			isOfPost := slices.ContainsFunc(around, s.isSameAs) || namesWebsite(p.Title, s.Website, cfg)
			counts := namesWebsite(heading, s.Website, cfg) || isOfPost && len(around) != 1
			return !counts
		})
	}
	if len(found) > 0 {
		return found, !slices.EqualFunc(found, around, Solved.isSameAs)
	}
	isStated := p.Solves.Source == FromKey
	return nil, len(around) == 1 && !isStated && pointsElsewhere(heading, linked, around[0], cfg)
}

var openingNumber = regexp.MustCompile(`^\W*\d{4,}(?:번|[\s.:\]])`)

// pointsElsewhere reports whether a section has a sign of another problem than its post's, though too little to say which.
func pointsElsewhere(heading string, linked []Solved, own Solved, cfg *config.Config) bool {
	linksOnlyOthers := linked != nil && !slices.ContainsFunc(linked, own.isSameAs)
	isNamedOther := func(w *config.Website) bool { return w != own.Website && namesWebsite(heading, w, cfg) }
	return linksOnlyOthers || slices.ContainsFunc(cfg.Websites, isNamedOther) || openingNumber.MatchString(heading)
}

func numberedIn(heading string, candidates []Solved) (numbered []Solved) {
	words := strings.FieldsFunc(heading, func(r rune) bool { return r > unicode.MaxASCII || !config.IsProblemNumber(string(r)) })
	for _, s := range candidates {
		if slices.Contains(words, s.Number) {
			numbered = withProblem(numbered, s)
		}
	}
	return numbered
}

func linkedProblems(targets []string, cfg *config.Config) (linked []Solved) {
	const enough = 100 // to know that there are several, and to look a title's number up
	for _, target := range targets {
		website, number := cfg.ProblemAt(target)
		if website != nil && len(linked) < enough {
			linked = withProblem(linked, Solved{Website: website, Number: number})
		}
	}
	return linked
}

// withProblem adds a problem to a list that lacks it.
func withProblem(list []Solved, s Solved) []Solved {
	if slices.ContainsFunc(list, s.isSameAs) {
		return list
	}
	return append(list, s)
}

// statedProblems reads `problem:`. A value that names no problem only warns, since templates may have a use for it.
func (m *frontMatter) statedProblems(cfg *config.Config) (stated []Solved, isStated bool) {
	const key = "problem"
	texts := m.otherTexts(key)
	if len(texts) == 1 && strings.EqualFold(texts[0], "none") {
		return nil, true
	}
	var website *config.Website // in "boj 1753, 1916", the first one's holds for the second
	for _, text := range texts {
		for item := range strings.SplitSeq(text, ",") {
			s, err := readProblem(strings.TrimSpace(item), website, cfg)
			if err != nil {
				m.faults.Warnf(codeUnclearProblem, m.atOther(key),
					"`problem` is passed over: %v; write it as `boj 1753`, as an address, or `none`", err)
				return nil, false
			}
			website = s.Website
			stated = withProblem(stated, s)
		}
	}
	return stated, len(stated) > 0
}

// readProblem reads "boj 1753", "백준1753번" or an address; or a bare number, if a website is already known.
func readProblem(text string, known *config.Website, cfg *config.Config) (Solved, error) {
	if website, number := cfg.ProblemAt(text); website != nil {
		return Solved{Website: website, Number: number}, nil
	}
	website, rest := cutWebsite(text, cfg)
	if website == nil {
		website = known
	}
	number := strings.TrimSuffix(strings.TrimLeft(rest, " /#:_-"), "번")
	switch {
	case website == nil:
		return Solved{}, diag.Msgf("%q names none of the judges %s", text, strings.Join(cfg.WebsiteKeys(), ", "))
	case !config.IsProblemNumber(number):
		return Solved{}, diag.Msgf("%q has no problem's number", text)
	}
	return Solved{Website: website, Number: number}, nil
}

// cutWebsite returns the website that a text starts with, and the rest; or nil, and all of the text.
func cutWebsite(text string, cfg *config.Config) (*config.Website, string) {
	firstWord, _, _ := strings.Cut(text, " ")
	for _, name := range []string{firstWord, word.FindString(text)} {
		rest, isAtStart := strings.CutPrefix(text, name)
		if website := cfg.Website(name); website != nil && isAtStart {
			return website, rest
		}
	}
	return nil, text
}
