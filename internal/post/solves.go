package post

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/post/frontmatter"
)

// Solves is what a post's own text says of its problems.
type Solves struct {
	Problems []website.ProblemID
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
func (p *Post) findSolves(front *frontmatter.Front, websites website.List) Solves {
	named := websites.InTitle(p.Title, p.Body.Outside)
	if stated, isStated := p.statedProblems(front, websites); isStated {
		for i, s := range stated {
			if j := slices.IndexFunc(named, s.Is); j >= 0 {
				stated[i].Title = named[j].Title
			}
		}
		return Solves{stated, FromKey}
	}
	if p.Standalone {
		return Solves{}
	}
	if named != nil {
		return Solves{named, FromTitle}
	}
	if linked := websites.AtOnlyLink(p.Title, p.Body.Outside); linked != nil {
		return Solves{linked, FromLink}
	}
	return Solves{}
}

// statedProblems reads `problem:`. A value that names no problem only warns, since templates may have a use for it.
func (p *Post) statedProblems(front *frontmatter.Front, websites website.List) ([]website.ProblemID, bool) {
	var stated []website.ProblemID
	const key = "problem"
	texts := front.Texts(key)
	if len(texts) == 1 && strings.EqualFold(texts[0], "none") {
		return nil, true
	}
	var last *website.Website // in "boj 1753, 1916", the first one's holds for the second
	for _, text := range texts {
		for item := range strings.SplitSeq(text, ",") {
			id, err := websites.Parse(strings.TrimSpace(item), last)
			if err != nil {
				p.Faults.Warnf(codeUnclearProblem, front.At(key),
					"`problem` is passed over: %v; write it as `boj 1753`, as an address, or `none`", err)
				return nil, false
			}
			last = id.Website
			stated = website.With(stated, id)
		}
	}
	return stated, len(stated) > 0
}
