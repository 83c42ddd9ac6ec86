package judge

import (
	"slices"

	"example.com/pulgo.git/internal/files"
)

// A lastSeen is how a solution stood when the author was last told its verdict.
type lastSeen struct{ State key }

// MarkSeen notes how a solution of the last [Judge.Answer] stands. It reports whether that is new,
// or whether its files, cases or verdict have changed since it was last marked.
func (j *Judge) MarkSeen(r *Result) (hasChanged bool) {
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
