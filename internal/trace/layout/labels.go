package layout

import "slices"

// placeLabels places the edges' labels and the vertices' tags, and reports whether none of them overlaps anything.
func (s *sketch) placeLabels() bool {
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
		s.tags = append(s.tags, place(size, s.around(v, size), -1))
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

// around returns the places for a vertex's tag, the best first.
func (s *sketch) around(v int, tag Size) (centres []Point) {
	const gap = 6
	if tag == (Size{}) {
		return []Point{s.vertices[v].centre}
	}
	sign := func(n int) int { return max(-1, min(1, n)) }
	reach := Point{(s.Vertex.Width+tag.Width)/2 + gap, (s.Vertex.Height+tag.Height)/2 + gap}
	for _, way := range compass {
		offset := Point{sign(way.X) * reach.X, sign(way.Y) * reach.Y}
		if way.X != 0 && way.Y != 0 { // a round end leaves room at the corner
			offset = Point{offset.X - sign(way.X)*2*gap, offset.Y - sign(way.Y)*(gap-1)}
		}
		centres = append(centres, s.vertices[v].centre.plus(offset))
	}
	return centres
}
