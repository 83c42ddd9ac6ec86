package main

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// mostOfAKind returns how many warnings of one kind about solutions are all shown.
// A blog that publishes every solution has many that its author never means to mend.
func (a *app) mostOfAKind() int {
	if a.blog.Config.PublishSolutions {
		return 3
	}
	return 20
}

// reportInBrief is [app.report]. But of a common kind of warning about solutions, it prints the first and counts the others.
func (a *app) reportInBrief(faults diag.List) error {
	if a.verbose {
		return a.report(faults)
	}
	isAboutSolution := func(d diag.Diagnostic) bool {
		return d.Severity == diag.Warning && a.blog.Config.HoldsSolution(files.Path(d.File))
	}
	counts := map[diag.Code]int{}
	for _, d := range faults {
		if isAboutSolution(d) {
			counts[d.Code]++
		}
	}
	var shown, firsts diag.List
	for _, d := range faults {
		switch {
		case !isAboutSolution(d) || counts[d.Code] <= a.mostOfAKind():
			shown.Add(d)
		case !slices.ContainsFunc(firsts, func(first diag.Diagnostic) bool { return first.Code == d.Code }):
			firsts.Add(d.WithDetail(diag.Msgf("and %d more of this kind (%s); --verbose shows each", counts[d.Code]-1, d.Code)))
		}
	}
	a.diagnostics(firsts)
	return a.report(shown)
}

// tallyOfVerdicts returns "370 AC, 2 WA, 3 failing as expected, 1200 not judged".
func tallyOfVerdicts(results []*judge.Result) diag.Message {
	onPurpose, others := lo.FilterReject(results, func(r *judge.Result, _ int) bool { return r.FailsOnPurpose() })
	counts := lo.CountValuesBy(others, func(r *judge.Result) problem.Verdict { return r.Verdict })
	var parts []diag.Message
	for _, verdict := range slices.Sorted(maps.Keys(counts)) {
		if verdict != problem.Unjudged {
			parts = append(parts, diag.Msgf("%d %s", counts[verdict], verdict))
		}
	}
	if len(onPurpose) > 0 {
		parts = append(parts, diag.Msgf("%d failing as expected", len(onPurpose)))
	}
	if unjudged := counts[problem.Unjudged]; unjudged > 0 {
		parts = append(parts, diag.Msgf("%d not judged", unjudged))
	}
	return diag.Enumerate(parts...)
}
