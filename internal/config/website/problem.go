package website

import (
	"slices"
	"strings"
)

// A ProblemID says which problem something is about. Any field may be unknown.
type ProblemID struct {
	Website *Website
	Number  string // such as 1753, 1850A or two-sum
	Title   string
}

// IsKnown reports whether it has both its website and its number.
func (p ProblemID) IsKnown() bool { return p.Website != nil && p.Number != "" }

// Key is equal for all spellings of one problem.
func (p ProblemID) Key() ProblemID {
	return ProblemID{Website: p.Website, Number: strings.ToLower(p.Number)}
}

// Is reports whether two are one problem.
func (p ProblemID) Is(other ProblemID) bool { return p.Key() == other.Key() }

// With adds a problem to a list that lacks it.
func With(list []ProblemID, p ProblemID) []ProblemID {
	if slices.ContainsFunc(list, p.Is) {
		return list
	}
	return append(list, p)
}
