package layout

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// randomPlan has loops and parallel edges by chance, and a label on everything.
func randomPlan(random *rand.Rand, vertices, edges int) Plan {
	label := func() Size { return Size{14 + 8*random.IntN(3), 16} }
	plan := Plan{Vertex: Size{44 + 8*random.IntN(3), 44}, Directed: true}
	for range vertices {
		plan.Tags = append(plan.Tags, label())
	}
	for range edges {
		plan.Edges = append(plan.Edges, Edge{random.IntN(vertices), random.IntN(vertices), label()})
	}
	return plan
}

// checkClear uses arithmetic of its own, on nothing but what the layout says.
func checkClear(t *testing.T, name string, plan Plan, l Layout) {
	t.Helper()
	type rectangle struct {
		what                     string
		left, top, right, bottom int
	}
	var all []rectangle
	add := func(what string, i int, at Point, size Size) {
		across, down := size.Width/2, size.Height/2
		all = append(all, rectangle{fmt.Sprint(what, i), at.X - across, at.Y - down, at.X + across, at.Y + down})
	}
	for i, v := range l.Vertices {
		add("vertex ", i, v.Point, plan.Vertex)
		add("tag ", i, v.Tag, plan.Tags[i])
	}
	paths := map[string]bool{}
	for i, e := range l.Edges {
		add("label ", i, e.Label, plan.Edges[i].Label)
		if paths[e.Path] || strings.Contains(e.Path, "-") {
			t.Errorf("%s: the path %s hides another, or leaves the picture", name, e.Path)
		}
		paths[e.Path] = true
	}
	for i, a := range all {
		if a.left < 0 || a.top < 0 || a.right > l.Width || a.bottom > l.Height {
			t.Errorf("%s: %v is not within %v", name, a, l.Size)
		}
		for _, b := range all[:i] {
			if a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom {
				t.Errorf("%s: %v overlaps %v", name, a, b)
			}
		}
	}
}

func TestNothingOverlapsUpToTwentyVertices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, vertices := range []int{1, 2, 3, 5, 8, 13, ClearUpTo} {
		for _, edges := range []int{vertices, 3 * vertices} {
			plan := randomPlan(random, vertices, edges)
			checkClear(t, fmt.Sprintf("%d vertices, %d edges", vertices, edges), plan, Graph(plan))
		}
	}
	complete := randomPlan(random, ClearUpTo, 0)
	for u := range ClearUpTo {
		for v := range ClearUpTo {
			complete.Edges = append(complete.Edges, Edge{u, v, Size{22, 16}})
		}
	}
	checkClear(t, "every edge that there can be", complete, Graph(complete))
}

func TestAGridAndARingAreUntangled(t *testing.T) {
	var grid, ring []Edge
	for v := range 9 {
		ring = append(ring, Edge{From: v, To: (v + 1) % 9})
		if v%3 < 2 {
			grid = append(grid, Edge{From: v, To: v + 1})
		}
		if v < 6 {
			grid = append(grid, Edge{From: v, To: v + 3})
		}
	}
	for name, edges := range map[string][]Edge{"grid": grid, "ring": ring} {
		s := newSearch(Plan{Tags: make([]Size, 9), Edges: edges})
		s.at = s.best()
		for _, link := range s.links {
			if slices.ContainsFunc(s.links, func(other [2]int) bool { return s.cross(link, other) }) {
				t.Errorf("in the %s, %v is crossed: %v", name, link, s.at)
			}
		}
	}
}

func TestAForestHasParentsAboveTheirChildren(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for count := 1; count <= ClearUpTo; count++ {
		plan := randomPlan(random, count, 0)
		trees := make([]Tree, count)
		var roots []Tree
		for v := count - 1; v >= 0; v-- {
			trees[v].Vertex = v
			parent := random.IntN(v+1) - 1
			if parent < 0 {
				roots = append(roots, trees[v])
				continue
			}
			trees[parent].Children = append(trees[parent].Children, trees[v])
			plan.Edges = append(plan.Edges, Edge{parent, v, Size{14, 16}})
		}
		l := Forest(plan, roots)
		checkClear(t, fmt.Sprint(count, " vertices"), plan, l)
		for _, e := range plan.Edges {
			if l.Vertices[e.From].Y >= l.Vertices[e.To].Y {
				t.Errorf("of %d vertices, %d is not above its child %d", count, e.From, e.To)
			}
		}
	}
}

// The sum holds on every machine. A change to the layout that is meant changes it.
func TestALayoutIsTheSameEverywhere(t *testing.T) {
	data, err := json.Marshal(Graph(randomPlan(rand.New(rand.NewPCG(5, 6)), 12, 25)))
	if sum := crc32.ChecksumIEEE(data); err != nil || sum != 0x2e13e077 {
		t.Errorf("its checksum is %#x, %v", sum, err)
	}
}
