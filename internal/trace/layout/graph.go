package layout

import (
	"math/rand/v2"
	"slices"
)

// Graph lays out any graph. Its vertices take spots of a honeycomb, so no two can be close. A search moves
// them about until their distances are much like those in the graph, and few edges cross or brush a vertex.
func Graph(plan Plan) Layout {
	const gapAcross, gapDown = 56, 48
	widestLabel := 0
	for _, e := range plan.Edges {
		widestLabel = max(widestLabel, e.Label.Width)
	}
	across := plan.Vertex.Width + gapAcross + widestLabel/2
	down := plan.Vertex.Height + gapDown + min(widestLabel/2, gapDown)

	var centres []Point
	for _, p := range newSearch(plan).best() {
		centres = append(centres, Point{p.X * across / spotsApart, p.Y * down / rowsApart})
	}
	return finish(plan, centres, around)
}

// The honeycomb in which the search works.
const (
	spotsApart = 100
	rowsApart  = 87
)

// What the search avoids, in the unit of a squared length.
const (
	crossingCost = 9000
	brushingCost = 25000
	brushingAt   = 42 // the distance from an edge to a vertex that is not its end
)

// manyLinks is the number past which crossings are neither avoidable nor cheap to count.
const manyLinks = 130

type search struct {
	spots  []Point
	links  [][2]int   // the pairs of vertices that an edge joins, each once
	linked [][][2]int // those of each vertex
	hops   [][]int    // between two vertices; 0 if there is no way
	at     []Point    // each vertex
	random *rand.Rand
}

func newSearch(plan Plan) *search {
	count := len(plan.Tags)
	s := &search{linked: make([][][2]int, count), random: rand.New(rand.NewPCG(1, 1))}
	columns := root(2*count) + 1
	for row := range 2*count/columns + 1 {
		for column := range columns {
			s.spots = append(s.spots, Point{column*spotsApart + row%2*spotsApart/2, row * rowsApart})
		}
	}
	for _, e := range plan.Edges {
		link := [2]int{min(e.From, e.To), max(e.From, e.To)}
		if e.From != e.To && !slices.Contains(s.linked[e.From], link) {
			s.links = append(s.links, link)
			s.linked[e.From] = append(s.linked[e.From], link)
			s.linked[e.To] = append(s.linked[e.To], link)
		}
	}
	for v := range count {
		s.hops = append(s.hops, s.hopsFrom(v))
	}
	return s
}

func (s *search) hopsFrom(start int) []int {
	hops := make([]int, len(s.linked))
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		for _, link := range s.linked[u] {
			v := link[0] + link[1] - u
			if v != start && hops[v] == 0 {
				hops[v] = hops[u] + 1
				queue = append(queue, v)
			}
		}
	}
	return hops
}

// best returns the cheapest outcome of a few searches. Small graphs, which are looked at closely, get more.
func (s *search) best() (best []Point) {
	count := len(s.linked)
	if count == 0 {
		return nil
	}
	lowest := 0
	for range max(1, min(6, 60/count)) {
		s.settle()
		cost := 0
		for v := range count {
			cost += s.costOf(v)
		}
		if best == nil || cost < lowest {
			best, lowest = slices.Clone(s.at), cost
		}
	}
	return withFirstAtTopLeft(best)
}

// settle starts anywhere, and takes random moves. At first a move may cost something, and in the end it may not.
func (s *search) settle() {
	const movesPerVertex, firstAllowance = 500, 20000
	count := len(s.linked)
	s.at = s.at[:0]
	for _, spot := range s.random.Perm(len(s.spots))[:count] {
		s.at = append(s.at, s.spots[spot])
	}
	moves := movesPerVertex * count
	for left := moves; left > 0; left-- {
		allowance := firstAllowance * left / moves * left / moves
		s.tryMove(s.random.IntN(count), s.spots[s.random.IntN(len(s.spots))], allowance)
	}
}

// tryMove takes a vertex to a spot. One that is there takes its place in turn.
func (s *search) tryMove(v int, to Point, allowance int) {
	from := s.at[v]
	other := slices.Index(s.at, to)
	costWith := func(mine, others Point) int {
		s.at[v] = mine
		if other < 0 {
			return s.costOf(v)
		}
		s.at[other] = others
		return s.costOf(v) + s.costOf(other)
	}
	after := costWith(to, from)
	before := costWith(from, to)
	if after > before+allowance {
		return
	}
	s.at[v] = to
	if other >= 0 {
		s.at[other] = from
	}
}

// costOf returns all the costs that depend on where a vertex is.
func (s *search) costOf(v int) int {
	cost := s.stressOf(v)
	if len(s.links) > manyLinks {
		return cost
	}
	for _, link := range s.links {
		cost += s.brushing(link, v)
	}
	for _, link := range s.linked[v] {
		for u := range s.at {
			cost += s.brushing(link, u)
		}
		for _, other := range s.links {
			if s.cross(link, other) {
				cost += crossingCost
			}
		}
	}
	return cost
}

// stressOf says how far a vertex's distances are from those in the graph. Near vertices count most.
func (s *search) stressOf(v int) (stress int) {
	const pullOfStrangers = 4 // keeps parts that no edge joins from drifting apart
	for u, hops := range s.hops[v] {
		distance := s.at[u].minus(s.at[v]).length()
		if hops == 0 {
			stress += distance * pullOfStrangers
			continue
		}
		off := distance/hops - spotsApart
		stress += off * off
	}
	return stress
}

func (s *search) brushing(link [2]int, v int) int {
	way := s.at[link[1]].minus(s.at[link[0]])
	toVertex := s.at[v].minus(s.at[link[0]])
	along, aside := way.dot(toVertex), way.cross(toVertex)
	isBetweenEnds := 0 < along && along < way.dot(way)
	if isBetweenEnds && aside*aside < brushingAt*brushingAt*way.dot(way) {
		return brushingCost
	}
	return 0
}

func (s *search) cross(a, b [2]int) bool { return s.separates(a, b) && s.separates(b, a) }

// separates reports whether the ends of a link lie on different sides of the line through another.
func (s *search) separates(line, link [2]int) bool {
	start := s.at[line[0]]
	way := s.at[line[1]].minus(start)
	return way.cross(s.at[link[0]].minus(start))*way.cross(s.at[link[1]].minus(start)) < 0
}

// withFirstAtTopLeft mirrors the points so that the first is where reading starts.
func withFirstAtTopLeft(points []Point) []Point {
	var sum Point
	for _, p := range points {
		sum = sum.plus(p.minus(points[0]))
	}
	for i := range points {
		if sum.X < 0 {
			points[i].X *= -1
		}
		if sum.Y < 0 {
			points[i].Y *= -1
		}
	}
	return points
}
