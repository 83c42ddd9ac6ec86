package site

import (
	"slices"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/judge/growth"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/chart"
)

// isMeasured reports whether each solution of a chart has been measured. Only a draft gets this far otherwise.
func (b *body) isMeasured(em *excerpt.Shown) bool {
	return !slices.ContainsFunc(em.Solutions, func(s *problem.Solution) bool { return b.report.Results[s].Growth == nil })
}

// growth returns an embed's chart and table, as growth.html gets them.
func (b *body) growth(em *excerpt.Shown) *Growth {
	var results []*judge.Result
	var all []growth.Series
	for _, s := range em.Solutions {
		r := b.report.Results[s]
		results = append(results, r)
		all = append(all, r.Growth.Series)
	}
	sizes := em.Problem.Sizes
	view := &Growth{
		Chart:     chart.New(sizes, all),
		SizeLabel: em.Problem.SizeLabel,
		Toolchain: results[0].Toolchain,
		Target:    b.target,
	}
	for i, r := range results {
		view.Curves = append(view.Curves, curveOf(r, i, view.Chart))
	}
	for _, size := range sizes {
		row := GrowthRow{Size: Number(size)}
		for _, r := range results {
			cell := cellOf(r.Growth, size)
			row.Cells = append(row.Cells, cell)
			view.Skips = view.Skips || cell.Steps == 0
		}
		view.Rows = append(view.Rows, row)
	}
	for _, s := range em.LeftOut {
		view.LeftOut = append(view.LeftOut, s.Name())
	}
	return view
}

func curveOf(r *judge.Result, place int, on chart.Chart) Curve {
	const styles = 4 // colours in the style sheet, and shapes in dot.html
	series := r.Growth.Series
	curve := Curve{
		Name:       r.Solution.Name(),
		Colour:     1 + place%styles,
		Shape:      1 + (place+place/styles)%styles, // so that the fifth curve is not like the first
		Verdict:    r.Verdict,
		OnPurpose:  r.FailsOnPurpose(),
		Submitted:  refusalOf(r.Solution),
		Complexity: complexityOf(r),
		Measured:   on.Measured(series),
	}
	if len(series) >= growth.FewestPoints {
		curve.Closest = series.Closest().Typeset()
	}
	if r.ClaimHolds {
		curve.Claimed = on.Claimed(*r.Solution.Claim, series[0])
	}
	return curve
}

// complexityOf returns a solution's claim, if it has been checked.
func complexityOf(r *judge.Result) string {
	if !r.ClaimHolds {
		return ""
	}
	return "O(" + r.Solution.Claim.Typeset() + ")"
}

func cellOf(m *judge.Measurement, size int64) GrowthCell {
	if size == m.StoppedAt {
		return GrowthCell{Over: judge.MostSteps}
	}
	i := slices.IndexFunc(m.Series, func(p growth.Point) bool { return p.Size == size })
	if i < 0 {
		return GrowthCell{}
	}
	return GrowthCell{Steps: Number(m.Series[i].Steps)}
}
