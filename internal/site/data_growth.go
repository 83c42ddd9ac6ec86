package site

import (
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/chart"
	"example.com/pulgo.git/internal/wording"
)

// This file is what templates can see of counted steps. The rules at the top of data.go hold for it.

// A Number prints with thousands separators.
type Number int64

func (n Number) String() string { return wording.Grouped(int64(n)) }

// Growth is steps against size, for some solutions of one problem. growth.html gets it.
type Growth struct {
	chart.Chart
	SizeLabel string // what n is the number of, or ""
	Curves    []Curve
	Rows      []GrowthRow
	Skips     bool     // some size was not measured for some solution
	LeftOut   []string // the names of the solutions that can't be measured
	Toolchain string
	Target
}

// A Curve is one solution's part of a chart.
type Curve struct {
	Name          string // "slow/main.go"
	Colour, Shape int    // each 1 to 4; the shape is that of its dots
	Verdict       problem.Verdict
	OnPurpose     bool
	Submitted     *problem.Submission // nil unless the website refused it
	Complexity    string              // its claim, "O(n²)", or ""
	Closest       string              // the usual class that its steps are closest to, "n²"; "" if too few sizes were measured
	Measured      chart.Path          // a dot for each size that was measured
	Claimed       chart.Path          // the claim's curve, from the first dot; nil without a claim
}

// A GrowthRow is one size, with a cell for each curve.
type GrowthRow struct {
	Size  Number
	Cells []GrowthCell
}

// A GrowthCell is a solution's steps at a size. Both fields are 0 if the size was skipped.
type GrowthCell struct {
	Steps Number
	Over  Number // in place of Steps, if the run was ended after so many
}

// Counts say what the numbers beside some code are from.
type Counts struct {
	Case  string // "예제 1"
	Steps Number // of the whole run
}
