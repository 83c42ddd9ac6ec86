package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// A point is a cell of a grid.
type point struct {
	at   []int  // its layer, if the grid has such; its row and its column
	more string // its other fields, such as "cost:3"
}

func (s *sample) isStatedPoints() bool { return s.As == trace.AsPoints }

func pointOf(v *value.Value, axes []int) (p point, ok bool) {
	for _, axis := range axes {
		index, ok := v.At(axis).Int()
		if !ok || v.Type.Is(wire.Map) {
			return p, false
		}
		p.at = append(p.at, index)
	}
	var more []string
	for i, item := range v.Items {
		switch {
		case slices.Contains(axes, i):
		case v.Type.HasNamedFields():
			more = append(more, v.Type.Fields[i].Name+":"+item.String())
		default:
			more = append(more, item.String())
		}
	}
	p.more = strings.Join(more, " ")
	return p, true
}

// points returns the one point that a sample is, or those in its list or among its keys. It leaves out nil pointers.
func (s *sample) points(axes []int) (points []point, single bool, err error) {
	members, single := membersOf(s.value)
	if isIntegers(s.value.Type) && s.value.Exists() {
		members, single = []*value.Value{s.value}, true
	}
	for _, member := range members {
		p, ok := pointOf(member, axes)
		switch {
		case !ok && len(axes) == 3:
			return nil, false, s.misfit("a point in three dimensions is three integers, and %s of type %s is none; "+
				"give it `(h, r, c)`, or to mark by two indices draw the list `as table`", member, member.Type)
		case !ok:
			return nil, false, s.misfit("a point is two integers, a row and a column, and %s of type %s is none; "+
				"give it `(r, c)`, a struct or an array that starts with them, or a list of such", member, member.Type)
		}
		points = append(points, p)
	}
	return points, single, nil
}

func drawPoints(t track) error {
	for _, s := range t {
		if len(s.marks) > 0 {
			return s.marks[0].misfit("`%s` is drawn as points, which have no places; draw it `as table`", s.Label)
		}
		axes := s.ownAxes()
		points, single, err := s.points(axes)
		if err != nil {
			return err
		}
		s.picture = trace.Picture{Kind: trace.Points, Text: spellPoints(points), Cut: s.value.IsCut()}
		if single && len(points) == 1 {
			s.picture.Kind = trace.Point
		}
		for _, p := range points {
			s.picture.Points = append(s.picture.Points, p.at)
		}
		s.noteAxes(axes)
	}
	t.markChangedTexts()
	return nil
}

// ownAxes returns the parts of a point that its own text has first.
func (s *sample) ownAxes() []int {
	if s.grid != nil && s.axesOn(s.grid) != nil {
		return s.axesOn(s.grid)
	}
	if t := s.pointType(); coordinateFields(t) != nil && !hasXAndY(t) {
		return coordinateFields(t)
	}
	return []int{0, 1}
}

// noteAxes says which part is which, unless the names or the order say that already.
func (s *sample) noteAxes(axes []int) {
	t := s.pointType()
	isInOrder := t.IsListOrTuple() && slices.IsSorted(axes) && axes[len(axes)-1] == len(axes)-1
	isByName := slices.Equal(axes, coordinateFields(t)) && !hasXAndY(t)
	if s.grid == nil || isInOrder || isByName {
		return
	}
	var names []string
	for _, axis := range axes {
		name := "[" + strconv.Itoa(axis) + "]"
		if axis < len(t.Fields) {
			name = t.Fields[axis].Name
		}
		names = append(names, name)
	}
	meanings := []string{"층", "행", "열"}
	s.note("(%s) = (%s)", strings.Join(names, ", "), strings.Join(meanings[len(meanings)-len(axes):], ", "))
}

func spellPoints(points []point) string {
	const many, firstFew = 12, 8
	var texts []string
	for _, p := range points {
		var indices []string
		for _, index := range p.at {
			indices = append(indices, strconv.Itoa(index))
		}
		texts = append(texts, strings.TrimSpace("("+strings.Join(indices, ", ")+") "+p.more))
	}
	switch {
	case len(texts) == 0:
		return nothing
	case len(texts) > many:
		return fmt.Sprintf("%d개: %s …", len(texts), strings.Join(texts[:firstFew], " "))
	}
	return strings.Join(texts, " ")
}
