package excerpt

import (
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// applyGrowth makes the embed a chart of its solutions' steps, and nothing else. A problem's folder stands for all its solutions.
func applyGrowth(e *Embed, _ string) error {
	isProgram := e.Kind == OfSource && e.Code.Name == "" && len(e.Solutions) > 0 && e.named == e.Solutions[0].Main
	if !e.ShowsFolder() && !isProgram {
		return diag.Msgf("the option `growth` is for a problem's or a solution's folder; link to one")
	}
	candidates := e.Solutions
	if e.ShowsCard() {
		isUnchosenSkeleton := func(s *problem.Solution) bool { return s.IsSkeleton && !slices.Contains(e.Solutions, s) }
		candidates = slices.DeleteFunc(problem.OfFirstRound(e.Problem.Solutions), isUnchosenSkeleton)
	}
	var charted []*problem.Solution
	for _, s := range candidates {
		if checkChartable(s) == nil {
			charted = append(charted, s)
		} else {
			e.LeftOut = append(e.LeftOut, s)
		}
	}
	if charted == nil {
		return diag.Msgf("%w; remove the option `growth`", checkChartable(e.Solutions[0]))
	}
	if err := e.Problem.CheckMeasurable(); err != nil {
		return diag.Msgf("growth can't be measured: %w", err)
	}
	e.Kind = OfGrowth
	e.Solutions = charted
	return nil
}

// neverFinishes are the verdicts of attempts that can't be expected to get through a large input, even with time to spare.
var neverFinishes = []problem.Verdict{problem.CE, problem.RE, problem.MLE, problem.OLE}

func checkChartable(s *problem.Solution) error {
	if slices.Contains(neverFinishes, s.Expect) {
		return diag.Msgf("%s is expected to end in %s, so its steps say nothing of its growth", s.Main.Path, s.Expect)
	}
	return s.CheckCountable()
}

func growthNeeds(_ *Embed, s *problem.Solution) []judge.Need {
	return []judge.Need{{Solution: s, Kind: judge.Growth}}
}
