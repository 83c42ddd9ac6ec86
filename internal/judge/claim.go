package judge

import (
	"fmt"
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge/growth"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/wording"
)

// against returns what is wrong with a solution's claim, by its measurement.
func (m *Measurement) against(s *problem.Solution) diag.List {
	claim := *s.Claim
	known := m.Series
	if m.StoppedAt > 0 { // it takes at least that many steps, which may be too many already
		known = append(slices.Clone(known), growth.Point{Size: m.StoppedAt, Steps: MostSteps})
	}
	var fault diag.Diagnostic
	switch {
	case m.Series.Outgrows(claim):
		fault = outgrown(s, m.Series)
	case known.Outgrows(claim):
		fault = outgrown(s, known)
	case len(m.Series) < growth.FewestPoints:
		fault = diag.Errorf(codeClaimUnchecked, s.ClaimAt,
			"this claim can't be checked, as the solution takes too many steps on %d of the %d sizes; add smaller `sizes` to %s",
			len(s.Problem.Sizes)-len(m.Series), len(s.Problem.Sizes), s.Problem.Path.Join(problem.SettingsFile))
	case m.Series.Doubts(claim):
		fault = diag.Warnf(codeClaimUnchecked, s.ClaimAt,
			"this says O(%s), and the steps look like %s, which is too near to tell; so no page shows the claim. "+
				"Change it, or put larger `sizes` into %s",
			claim, m.Series.Closest(), s.Problem.Path.Join(problem.SettingsFile))
	default:
		return nil
	}
	return diag.List{fault.WithDetail(m.table(s.Problem.Sizes, claim))}
}

func outgrown(s *problem.Solution, series growth.Series) diag.Diagnostic {
	return diag.Errorf(codeClaimOutgrown, s.ClaimAt, "this says O(%s), but the steps grow faster: the closest class is %s; "+
		"mend the solution, or change the claim and the post's words about it; if it holds only for large n, raise `sizes`",
		s.Claim, series.Closest())
}

// table shows the steps at each size, by what factor they grew, and by what factor the claim does.
func (m *Measurement) table(sizes []int64, claim growth.Class) diag.Message {
	table := &diag.Table{Indent: "  ", AlignRight: true}
	table.Add(diag.Verbatim("n"), diag.Msgf("steps"), diag.Msgf("grew"), diag.Msgf("claimed"))
	for i, size := range sizes {
		n := asCount(size)
		switch {
		case size == m.StoppedAt:
			table.Add(n, diag.Msgf("over %v", asCount(MostSteps)))
		case i >= len(m.Series):
			table.Add(n, diag.Msgf("skipped"))
		case i == 0:
			table.Add(n, asCount(m.Series[i].Steps))
		default:
			now, before := m.Series[i], m.Series[i-1]
			grew := asFactor(growth.LogOf(now.Steps) - growth.LogOf(before.Steps))
			claimed := asFactor(claim.Rise(before.Size, size))
			table.Add(n, asCount(now.Steps), diag.Verbatim(grew), diag.Verbatim(claimed))
		}
	}
	return table
}

func asCount(count int64) diag.Message { return diag.Verbatim(wording.Grouped(count)) }

// asFactor spells a rise with one decimal: "×4.0".
func asFactor(rise growth.Log) string {
	hundredths := (rise + growth.LogOf(100)).Number()
	tenths := (hundredths + 4) / 10 // Number rounds up
	return fmt.Sprintf("×%s.%d", wording.Grouped(tenths/10), tenths%10)
}
