package trace

import "strings"

// A Marker is a place in the solution that records frames. A frame has a
// value for each gap in the caption, and then one for each item.
type Marker struct {
	File    string
	Line    int
	Caption []string // the texts before, between and after its gaps; nil if it has none
	Items   []Item
}

// Gaps returns how many values the caption takes.
func (m Marker) Gaps() int { return max(0, len(m.Caption)-1) }

// Variables returns what each marker's values are called. Those of a caption have no name.
func Variables(markers []Marker) (names [][]string) {
	for _, m := range markers {
		own := make([]string, m.Gaps())
		for _, item := range m.Items {
			own = append(own, item.Label)
		}
		names = append(names, own)
	}
	return names
}

// An Item is one expression of a marker, with what the author says about it.
type Item struct {
	Label   string // its name, or else the expression as typed
	IsTuple bool   // it is (i, j), recorded as a list
	Hint
	// Role says what it does to the marker's item number Target.
	Role   Role
	Target int

	Usage
}

// Usage is what the program's source says of an item, which its values don't tell.
type Usage struct {
	// Indexings has the parts of a point with which the program indexes grids, with "?" for any other index:
	// the fields "z y x" for box[p.z][p.y][p.x], and the places "1 0" for board[y][x] if the item holds {x, y}.
	// A place such as "1/2" is the second of two, and means nothing in a longer tuple.
	Indexings []string
	Parts     []string // the variables of which its items are made: w, u and v after append(edges, [3]int{w, u, v})
	Indexed   Indexed
	// TargetIndex is the one part of its items by which the program indexes its target: "1/2" for d, u = heappop(pq); adj[u].
	TargetIndex string
	// HasSize says that the program counts the items of some list up and down by itself, as in h[size] = x; size++.
	HasSize bool
	IsHeap  bool   // the program hands it to a library's heap functions, as to heapq's
	Front   string // an expression for its first `size` items
}

// Indexed says whether the program indexes by a mark as it does by its target's indices. The empty one is "not known".
type Indexed string

// The answers.
const (
	LikeTarget Indexed = "target" // as i and used are, in `if !used[i] { e := edges[i] }`
	Otherwise  Indexed = "otherwise"
)

// A Hint is what follows `as`: `as undirected edges from 1`.
type Hint struct {
	As          Look
	Form        Form
	Order       Order
	From        string // "0" or "1", the first index that counts; "" if the author does not say
	FirstLetter rune   // that a tree's first child slot stands for, or 0
}

// An Order has a letter for each of an edge's numbers: u and v for its ends, w for its weight, and _ for any other.
type Order string

// String spells an order as a marker does.
func (o Order) String() string { return "(" + strings.Join(strings.Split(string(o), ""), ", ") + ")" }

// Index returns the place of a letter, or -1.
func (o Order) Index(letter rune) int { return strings.IndexRune(string(o), letter) }

// A Look is a way to draw a value. The empty one leaves that to its type.
type Look string

// The looks.
const (
	AsGraph      Look = "graph"
	AsUndirected Look = "undirected"
	AsTree       Look = "tree"
	AsHeap       Look = "heap"
	AsTable      Look = "table"
	AsRow        Look = "row"
	AsPoints     Look = "points"
	AsText       Look = "text"
)

// Looks lists the words that may follow `as`.
var Looks = []Look{AsGraph, AsUndirected, AsTree, AsHeap, AsTable, AsRow, AsPoints, AsText}

// IsGraph reports whether the look is a graph, directed or not.
func (l Look) IsGraph() bool { return l == AsGraph || l == AsUndirected }

// HasVertices reports whether the look is a graph or a tree of some kind.
func (l Look) HasVertices() bool { return l.IsGraph() || l == AsTree || l == AsHeap }

// A Form is the way in which a value holds a graph. The empty one leaves that to be found out.
type Form string

// The forms.
const (
	Lists  Form = "lists"
	Matrix Form = "matrix"
	Edges  Form = "edges"
)

// Forms lists the words that may follow `as graph` and `as undirected`.
var Forms = []Form{Lists, Matrix, Edges}

// A Role is what an item does to another. The empty one is nothing.
type Role string

// The roles.
const (
	In Role = "in" // it marks places in it
	On Role = "on" // it gives each vertex a value
)
