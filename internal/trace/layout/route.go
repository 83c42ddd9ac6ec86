package layout

import (
	"fmt"
	"slices"
)

// A sketch is a layout in the making.
type sketch struct {
	Plan
	vertices     []box
	curves       []curve
	labels, tags []box // by edge, and by vertex
}

// A curve is a cubic Bézier curve, with points along it.
type curve struct {
	controls [4]Point
	points   [steps + 1]Point
}

const steps = 32

func newCurve(controls [4]Point) curve {
	c := curve{controls: controls}
	for t := range c.points {
		u := steps - t
		var sum Point
		for i, weight := range [4]int{u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t} {
			sum = sum.plus(controls[i].times(weight, 1))
		}
		c.points[t] = sum.times(1, steps*steps*steps)
	}
	return c
}

func (c *curve) touches(b box) bool {
	return slices.ContainsFunc(c.points[:], func(p Point) bool { return b.overlaps(box{centre: p}) })
}

func newSketch(plan Plan, centres []Point) *sketch {
	s := &sketch{Plan: plan, curves: make([]curve, len(plan.Edges))}
	for _, centre := range centres {
		s.vertices = append(s.vertices, box{centre, plan.Vertex})
	}
	between := map[[2]int][]int{}
	for i, e := range plan.Edges {
		ends := [2]int{min(e.From, e.To), max(e.From, e.To)}
		between[ends] = append(between[ends], i)
	}
	for ends, edges := range between { // in any order, as no group looks at another's curves
		if ends[0] == ends[1] {
			s.routeLoops(ends[0], edges)
		} else {
			s.routeBetween(ends, edges)
		}
	}
	return s
}

// routeBetween gives each of the edges between two vertices its own bend: the least that keeps it off other vertices.
func (s *sketch) routeBetween(ends [2]int, edges []int) {
	const spareBends, bendUnit = 6, 17
	var bends []int
	if len(edges)%2 == 1 {
		bends = append(bends, 0)
	}
	for size := 1 + len(edges)%2; len(bends) < len(edges)+spareBends; size += 2 {
		bends = append(bends, size, -size)
	}
	a, b := s.vertices[ends[0]], s.vertices[ends[1]]
	way := b.centre.minus(a.centre)
	for _, edge := range edges {
		bent := func(bend int) curve {
			aside := way.turned().withLength(bend * bendUnit)
			first, second := a.centre.plus(way.times(1, 3)).plus(aside), a.centre.plus(way.times(2, 3)).plus(aside)
			return s.curveThrough(s.Edges[edge], ends[0], first, second)
		}
		choice := max(0, slices.IndexFunc(bends, func(bend int) bool { return s.isClear(bent(bend), ends) }))
		s.curves[edge] = bent(bends[choice])
		bends = slices.Delete(bends, choice, choice+1)
	}
}

// curveThrough returns an edge's curve from rim to rim. The first control point is the one at vertex.
func (s *sketch) curveThrough(e Edge, vertex int, first, second Point) curve {
	if e.From != vertex {
		first, second = second, first
	}
	from, to := s.vertices[e.From], s.vertices[e.To]
	start, end := from.rim(0, first), to.rim(1, second)
	// A control point within its vertex would turn the curve's end around.
	const room = 6
	if from.isWithin(room, first) || to.isWithin(room, second) {
		first, second = start.plus(end.minus(start).times(1, 3)), start.plus(end.minus(start).times(2, 3))
	}
	return newCurve([4]Point{start, first, second, end})
}

func (s *sketch) isClear(c curve, ends [2]int) bool {
	const margin, shortest = 7, 20
	if c.points[0].minus(c.points[steps/2]).length() < shortest/2 { // an arrow's head would be all that shows
		return false
	}
	for v, vertex := range s.vertices {
		isBrushed := func(p Point) bool { return vertex.isWithin(margin, p) }
		if v != ends[0] && v != ends[1] && slices.ContainsFunc(c.points[:], isBrushed) {
			return false
		}
	}
	return true
}

// compass has the ways in which a loop or a tag may lie from its vertex, the best first.
var compass = []Point{{0, -100}, {71, -71}, {-71, -71}, {100, 0}, {-100, 0}, {71, 71}, {-71, 71}, {0, 100}}

// routeLoops puts each of a vertex's loops where it is furthest from the vertex's other edges.
func (s *sketch) routeLoops(v int, loops []int) {
	const reach, spread = 46, 26
	vertex := s.vertices[v]
	var taken []Point
	for _, e := range s.Edges {
		if e.From != e.To && (e.From == v || e.To == v) {
			taken = append(taken, s.vertices[e.From+e.To-v].centre.minus(vertex.centre).withLength(100))
		}
	}
	for i, edge := range loops {
		way := slices.MinFunc(compass, func(a, b Point) int { return closeness(a, taken) - closeness(b, taken) })
		taken = append(taken, way)
		lap := i / len(compass)
		far := vertex.rim(0, vertex.centre.plus(way)).plus(way.withLength(reach * (1 + lap)))
		aside := way.turned().withLength(spread)
		s.curves[edge] = s.curveThrough(s.Edges[edge], v, far.plus(aside), far.minus(aside))
	}
}

// closeness is the greater, the smaller the angle from a way to the nearest of some others.
func closeness(way Point, others []Point) int {
	closest := 0
	for _, other := range others {
		closest = max(closest, way.dot(other))
	}
	return closest
}

// The size of an arrow's head.
const headLength, headHalfWidth = 10, 4

// layout moves the sketch into a frame that just holds it.
func (s *sketch) layout() Layout {
	corner, size := s.bounds()
	l := Layout{Size: size, Vertex: s.Vertex, Vertices: []Place{}, Edges: []Route{}}
	for v, vertex := range s.vertices {
		l.Vertices = append(l.Vertices, Place{vertex.centre.minus(corner), s.tags[v].centre.minus(corner)})
	}
	spell := func(p Point) string { return fmt.Sprintf("%d %d", p.X-corner.X, p.Y-corner.Y) }
	for i, e := range s.Edges {
		c := s.curves[i].controls
		route := Route{From: e.From, To: e.To, Label: s.labels[i].centre.minus(corner)}
		if s.Directed {
			way := c[3].minus(s.curves[i].points[steps*3/4])
			base, aside := c[3].minus(way.withLength(headLength)), way.turned().withLength(headHalfWidth)
			route.Head = fmt.Sprintf("M%sL%sL%sZ", spell(c[3]), spell(base.plus(aside)), spell(base.minus(aside)))
		}
		route.Path = fmt.Sprintf("M%sC%s %s %s", spell(c[0]), spell(c[1]), spell(c[2]), spell(c[3]))
		l.Edges = append(l.Edges, route)
	}
	return l
}

func (s *sketch) bounds() (corner Point, size Size) {
	const margin = 12 // for the rings around a vertex
	boxes := slices.Concat(s.vertices, s.labels, s.tags)
	for _, c := range s.curves {
		for _, p := range c.points {
			boxes = append(boxes, box{centre: p})
		}
	}
	if len(boxes) == 0 {
		return Point{}, Size{}
	}
	low, high := boxes[0].centre, boxes[0].centre
	for _, b := range boxes {
		low = Point{min(low.X, b.centre.X-b.Width/2-margin), min(low.Y, b.centre.Y-b.Height/2-margin)}
		high = Point{max(high.X, b.centre.X+b.Width/2+margin), max(high.Y, b.centre.Y+b.Height/2+margin)}
	}
	return low, Size{high.X - low.X, high.Y - low.Y}
}
