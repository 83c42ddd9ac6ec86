// Package layout places the vertices, edges and labels of a graph or a forest.
//
// All of it is integer arithmetic and seeded choice, so a plan has the same layout on every machine.
// Lengths are CSS pixels, and y grows downwards.
package layout

import "math"

// A Plan is what has to be placed.
type Plan struct {
	Vertex   Size   // of each; its ends are round
	Tags     []Size // one for each vertex: the label beside it, which may have no size
	Edges    []Edge
	Directed bool
}

// An Edge joins two vertices, or one to itself. Its label may have no size.
type Edge struct {
	From, To int
	Label    Size
}

// A Size is that of a box.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// A Point is a place, or the way from one place to another.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// A Layout has a place for all that its plan has, in the plan's order.
type Layout struct {
	Size
	Vertex   Size    `json:"vertex"`
	Vertices []Place `json:"vertices"`
	Edges    []Route `json:"edges"`
}

// A Place is the centre of a vertex, and that of its tag.
type Place struct {
	Point
	Tag Point `json:"tag"`
}

// A Route is the way of an edge.
type Route struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Path  string `json:"path"`           // as SVG has it
	Head  string `json:"head,omitempty"` // the arrow's, likewise
	Label Point  `json:"label"`          // its centre
}

// ClearUpTo is the number of vertices up to which a layout is spread until no labels overlap.
const ClearUpTo = 20

// finish routes the edges between vertices at these centres, and spreads them until the labels have room.
// tagPlaces gives the ways from a vertex to where its tag may be, the best first.
func finish(plan Plan, centres []Point, tagPlaces func(vertex, tag Size) []Point) Layout {
	tries := 2
	if len(centres) <= ClearUpTo {
		tries = 16
	}
	for {
		s := newSketch(plan, centres)
		tries--
		if s.placeLabels(tagPlaces) || tries == 0 {
			return s.layout()
		}
		for i := range centres {
			centres[i] = centres[i].times(6, 5)
		}
	}
}

func (p Point) plus(q Point) Point  { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) dot(q Point) int     { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) int   { return p.X*q.Y - p.Y*q.X }
func (p Point) turned() Point       { return Point{p.Y, -p.X} }

// times scales by a fraction.
func (p Point) times(numerator, denominator int) Point {
	return Point{rounded(p.X*numerator, denominator), rounded(p.Y*numerator, denominator)}
}

// rounded divides by a positive number, to the nearest integer.
func rounded(a, b int) int {
	if a < 0 {
		return -rounded(-a, b)
	}
	return (a + b/2) / b
}

func (p Point) length() int { return root(p.dot(p)) }

func (p Point) withLength(length int) Point { return p.times(length, max(1, p.length())) }

// root is the same everywhere: IEEE 754 prescribes the square root to the last bit.
func root(n int) int { return int(math.Sqrt(float64(n))) }

func abs(n int) int { return max(n, -n) }

// A box is a rectangle around a centre.
type box struct {
	centre Point
	Size
}

func (b box) overlaps(other box) bool {
	apart := b.centre.minus(other.centre)
	return 2*abs(apart.X) < b.Width+other.Width && 2*abs(apart.Y) < b.Height+other.Height
}

// isWithin reports whether a point is no further than margin from a box whose ends are round.
func (b box) isWithin(margin int, p Point) bool {
	away := p.minus(b.centre)
	away.X = max(0, abs(away.X)-(b.Width-b.Height)/2)
	reach := b.Height/2 + margin
	return away.dot(away) <= reach*reach
}

// rim returns the point at which the way from the centre towards a place leaves a box with round ends.
func (b box) rim(margin int, towards Point) Point {
	way := towards.minus(b.centre)
	for length := b.Height / 2; ; length++ {
		p := b.centre.plus(way.withLength(length))
		if !b.isWithin(margin, p) || length > b.Width+margin {
			return p
		}
	}
}
