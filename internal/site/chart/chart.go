// Package chart lays out steps against size. It gives places and labels; a template draws them.
//
// It uses whole numbers only, so a chart is the same on every machine.
package chart

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/judge/growth"
)

// A Chart is two axes, on which series can be placed.
type Chart struct{ X, Y Axis }

// New returns a chart that has room for all the sizes, of which there are at least two, and for each series.
func New(sizes []int64, all []growth.Series) Chart {
	var steps []int64
	for _, point := range slices.Concat(all...) {
		steps = append(steps, point.Steps)
	}
	if steps == nil {
		steps = []int64{1}
	}
	x := sizeAxis(sizes)
	return Chart{X: x, Y: stepAxis(slices.Min(steps), slices.Max(steps), x)}
}

// A Place is a distance from the chart's left or top edge, in thousandths of its width or height.
type Place int64

const side Place = 1000

// Percent returns the place as SVG takes it whatever the chart's size: "12.5%".
func (p Place) Percent() string { return fmt.Sprintf("%d.%d%%", p/10, p%10) }

// A Dot is a point on the chart.
type Dot struct{ X, Y Place }

// A Path is dots that a line joins.
type Path []Dot

// String returns the path as the points of an SVG polyline.
func (path Path) String() string {
	var points []string
	for _, dot := range path {
		points = append(points, fmt.Sprintf("%d,%d", dot.X, dot.Y))
	}
	return strings.Join(points, " ")
}

// Measured returns a dot for each point of a series.
func (c Chart) Measured(series growth.Series) (path Path) {
	for _, point := range series {
		path = append(path, Dot{c.X.place(point.Size), c.Y.place(point.Steps)})
	}
	return path
}

// Claimed returns the curve of a class that starts at a point. It ends at the last size, or just after it leaves the chart.
func (c Chart) Claimed(class growth.Class, start growth.Point) Path {
	const pieces = 32
	var curve growth.Series
	for i := range int64(pieces + 1) {
		size := max(start.Size, c.X.valueAt(i, pieces))
		steps := (growth.LogOf(start.Steps) + class.Rise(start.Size, size)).Number()
		curve = append(curve, growth.Point{Size: size, Steps: steps})
		if steps > c.Y.high {
			break
		}
	}
	return c.Measured(slices.Compact(curve))
}
