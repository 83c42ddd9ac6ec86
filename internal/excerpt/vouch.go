package excerpt

import (
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/marker"
)

// Vouch reports each source that the post shows, and that went into none of the post's programs; and each trace without a marker.
func (in *InPost) Vouch(report *judge.Report) (faults diag.List) {
	for _, e := range in.All {
		if e.Trace && !e.Broken && !e.mayHaveMarkers(report) {
			s, _ := lo.Find(e.Solutions, has[lang.Tracer])
			faults.Errorf(codeBadOption, e.At,
				"nothing to trace: %s has no `%spulgo:frame` marker; add one, such as `%[2]spulgo:frame board, t`",
				s.Main.Path, s.Language.Entry().Comment)
		}
		if e.Kind != OfSource || in.hasCompiled(e.named, report) {
			continue
		}
		if e.Solutions == nil {
			faults.Errorf(codeNotCompiled, e.At,
				"%v; if it is shared code, embed a solution that uses it in this post too", errCantVouch(e.named, e.Language))
			continue
		}
		if s := e.Solutions[0]; report.Results[s].Parts != nil { // else it has graver faults
			faults.Warnf(codeNotCompiled, e.At,
				"%s does not use %s, so this code was not compiled and is shown without a verdict", s.Main.Path, e.named.Name)
		}
	}
	return faults
}

// mayHaveMarkers looks into shared code too, of which only the judge knows.
func (e *Embed) mayHaveMarkers(report *judge.Report) bool {
	return slices.ContainsFunc(e.Solutions, func(s *problem.Solution) bool {
		r := report.Results[s]
		hasGraverFaults := r.Faults.HasErrors()
		return has[lang.Tracer](s) && (hasGraverFaults || marker.Frames(r.Parts, s.Language) != nil)
	})
}

func (in *InPost) hasCompiled(f *files.File, report *judge.Report) bool {
	for _, e := range in.All {
		for _, s := range e.Solutions {
			if report.Results[s].Has(f) || slices.Contains(s.Tests, f) {
				return true
			}
		}
	}
	return false
}

// Skeletons reports each solution that the post shows and that is still as `pulgo new` left it.
func (in *InPost) Skeletons() (faults diag.List) {
	seen := map[*problem.Solution]bool{}
	for _, e := range in.All {
		for _, s := range e.Solutions {
			if !seen[s] && s.IsSkeleton {
				faults.Errorf(codeSkeleton, e.At, "%s is still the skeleton that `pulgo new` wrote; "+
					"solve the problem, take it out of this post, or add `draft: true` to the post", s.Main.Path)
			}
			seen[s] = true
		}
	}
	return faults
}
