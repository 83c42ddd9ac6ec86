package judge

import (
	"slices"

	"example.com/pulgo.git/internal/files"
)

// A lastSeen is how a solution stood when the author was last told its verdict.
type lastSeen struct{ State key }

// IsNews reports whether a result of the last [Judge.Answer] is that of a solution which is new, or whose
// files, cases or verdict have changed, since this was last asked of it. Judging it in between does not count.
func (j *Judge) IsNews(r *Result) bool {
	state := withTexts(key("").with(r.Verdict, r.Limits), slices.Concat(r.Parts, r.Solution.Tests))
	for _, c := range r.Solution.Cases {
		state = state.with(files.DigestOf(c.Input), c.Arguments, files.DigestOf(c.Answer))
	}
	k := key("").with("last seen", r.Solution.Main.Path)
	if last := recall[lastSeen](j.cache, k); last != nil && last.State == state {
		return false
	}
	j.cache.store(k, &lastSeen{state}, forever)
	return true
}
