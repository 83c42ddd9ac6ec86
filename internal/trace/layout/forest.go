package layout

import "slices"

// A Tree is a vertex, and those below it from left to right.
type Tree struct {
	Vertex   int
	Side     int // of its parent, on which it hangs even if it is alone: -1, 1, or 0 for neither
	Children []Tree
}

// Forest lays out trees that together have each vertex once, with their roots on top.
// Subtrees stand as close as their outlines allow, and a parent is above the middle of its children.
func Forest(plan Plan, trees []Tree) Layout {
	const gapAcross, gapDown, lineWidth = 14, 40, 560
	step := Point{plan.Vertex.Width + gapAcross, plan.Vertex.Height + gapDown}
	tallestLabel := 0
	for _, e := range plan.Edges {
		tallestLabel = max(tallestLabel, e.Label.Height)
	}
	for _, tag := range plan.Tags {
		step.X = max(step.X, tag.Width+gapAcross)
	}
	step.Y += tallestLabel

	centres := make([]Point, len(plan.Tags))
	var next Point // where the next tree's corner goes
	bottom := 0
	for _, tree := range trees {
		s := shapeOf(tree, step)
		left, right := s.span()
		if next.X > 0 && next.X+right-left > lineWidth {
			next = Point{0, bottom}
		}
		for vertex, p := range s.places {
			centres[vertex] = p.plus(next).minus(Point{left, 0})
		}
		next.X += right - left + step.X
		bottom = max(bottom, next.Y+len(s.left)*step.Y)
	}
	return finish(plan, centres, above)
}

// A shape is one or more trees, placed.
type shape struct {
	places      map[int]Point
	left, right []int // the outermost x at each depth
}

// shapeOf returns a tree's shape, with its root at the origin.
func shapeOf(tree Tree, step Point) shape {
	children := shape{places: map[int]Point{}}
	for _, child := range tree.Children {
		s := shapeOf(child, step)
		children.add(s, children.roomFor(s, step.X))
	}
	whole := shape{places: map[int]Point{tree.Vertex: {}}, left: []int{0}, right: []int{0}}
	if len(tree.Children) == 0 {
		return whole
	}
	shift := -(children.left[0] + children.right[0]) / 2
	if len(tree.Children) == 1 {
		shift += tree.Children[0].Side * step.X / 2
	}
	for vertex, p := range children.places {
		whole.places[vertex] = p.plus(Point{shift, step.Y})
	}
	for depth := range children.left {
		whole.left = append(whole.left, children.left[depth]+shift)
		whole.right = append(whole.right, children.right[depth]+shift)
	}
	return whole
}

// roomFor returns how far to the right another shape must go to keep its distance at each depth.
func (s *shape) roomFor(other shape, distance int) (shift int) {
	for depth := range min(len(s.right), len(other.left)) {
		shift = max(shift, s.right[depth]+distance-other.left[depth])
	}
	return shift
}

// add puts another shape to the right.
func (s *shape) add(other shape, shift int) {
	for vertex, p := range other.places {
		s.places[vertex] = p.plus(Point{shift, 0})
	}
	for depth := range other.left {
		if depth == len(s.left) {
			s.left = append(s.left, other.left[depth]+shift)
			s.right = append(s.right, 0)
		}
		s.right[depth] = other.right[depth] + shift
	}
}

func (s *shape) span() (left, right int) { return slices.Min(s.left), slices.Max(s.right) }
