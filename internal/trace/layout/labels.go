package layout

import "slices"

// placeLabels places the edges' labels and the vertices' tags, and reports whether none of them overlaps anything.
func (s *sketch) placeLabels(tagPlaces func(vertex, tag Size) []Point) bool {
	taken := slices.Clone(s.vertices)
	allFit := true
	place := func(size Size, centres []Point, ownEdge int) box {
		if size == (Size{}) {
			return box{centre: centres[0]}
		}
		chosen, fits := s.choose(size, centres, ownEdge, taken)
		taken = append(taken, chosen)
		allFit = allFit && fits
		return chosen
	}
	for v, size := range s.Tags {
		centres := tagPlaces(s.Vertex, size)
		for i, way := range centres {
			centres[i] = s.vertices[v].centre.plus(way)
		}
		s.tags = append(s.tags, place(size, centres, -1))
	}
	for i, e := range s.Edges {
		s.labels = append(s.labels, place(e.Label, s.curves[i].fromTheMiddle(), i))
	}
	return allFit
}

// choose returns the first box that overlaps nothing, of those that the fewest other edges run through.
func (s *sketch) choose(size Size, centres []Point, ownEdge int, taken []box) (best box, fits bool) {
	best = box{centres[0], size}
	fewest := 0
	for _, centre := range centres {
		b := box{centre, size}
		if slices.ContainsFunc(taken, b.overlaps) {
			continue
		}
		edges := s.edgesThrough(b, ownEdge)
		if edges == 0 {
			return b, true
		}
		if !fits || edges < fewest {
			best, fits, fewest = b, true, edges
		}
	}
	return best, fits
}

func (s *sketch) edgesThrough(b box, except int) (count int) {
	if len(s.curves) > manyLinks {
		return 0 // in such a tangle, no place is free
	}
	for i := range s.curves {
		if i != except && s.curves[i].touches(b) {
			count++
		}
	}
	return count
}

// fromTheMiddle returns the places for a curve's label, the best first. The ends stay free for an arrow's head.
func (c *curve) fromTheMiddle() []Point {
	const middle, furthest = steps / 2, steps / 3
	centres := []Point{c.points[middle]}
	for away := 1; away <= furthest; away++ {
		centres = append(centres, c.points[middle-away], c.points[middle+away])
	}
	return centres
}

// tagGap is the room between a vertex and its tag.
const tagGap = 5

// around returns the ways from a vertex to a tag on any side of it.
func around(vertex, tag Size) (ways []Point) {
	sign := func(n int) int { return max(-1, min(1, n)) }
	reach := Point{(vertex.Width+tag.Width)/2 + tagGap, (vertex.Height+tag.Height)/2 + tagGap}
	for _, way := range compass {
		offset := Point{sign(way.X) * reach.X, sign(way.Y) * reach.Y}
		if way.X != 0 && way.Y != 0 { // a round end leaves room at the corner
			offset = offset.minus(Point{sign(way.X) * 2 * tagGap, sign(way.Y) * tagGap})
		}
		ways = append(ways, offset)
	}
	return ways
}

// above returns the ways to a tag on top of a vertex. In a tree, one at its side might be taken for its neighbour's.
func above(vertex, tag Size) []Point {
	up, aside := -(vertex.Height+tag.Height)/2-1, min(tag.Width/2+tagGap, vertex.Width/3)
	return []Point{{0, up}, {aside, up}, {-aside, up}}
}
