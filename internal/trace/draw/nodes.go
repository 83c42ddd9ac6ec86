package draw

import (
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// isNode reports whether a type is a struct that leads to others like it.
func isNode(t *value.Type) bool {
	return slices.ContainsFunc(t.Fields, func(f value.Field) bool { return f.Type == t || f.Type.Elem == t })
}

// The names of the fields that lead to a child on one side, and of those that lead to no child.
var (
	leftNames  = strings.Fields("left l lc lchild leftchild")
	rightNames = strings.Fields("right r rc rchild rightchild")
	backNames  = strings.Fields("parent par p up prev previous fail failure")
)

func sideOf(fieldName string) int {
	name := strings.ToLower(fieldName)
	switch {
	case slices.Contains(leftNames, name):
		return -1
	case slices.Contains(rightNames, name):
		return 1
	}
	return 0
}

// A link leads from a node to another, or to nil.
type link struct {
	to   *value.Value
	text string
	key  *value.Value // its index or key, if a collection holds it
	side int
}

// linksOf returns a node's links in the order of its fields. Those in a map or a long array have their keys as texts.
func linksOf(node *value.Value) (links []link) {
	for i, field := range node.Type.Fields {
		held := node.Items[i]
		switch {
		case slices.Contains(backNames, strings.ToLower(field.Name)):
		case field.Type == node.Type:
			links = append(links, link{to: held, side: sideOf(field.Name)})
		case field.Type.Elem == node.Type:
			links = append(links, linksIn(held)...)
		}
	}
	return links
}

func linksIn(collection *value.Value) (links []link) {
	t := collection.Type
	for i, e := range entriesOf(collection, wire.MaxItems) {
		l := link{to: e.item, key: e.key}
		switch {
		case t.Is(wire.Array) && t.Len == 2:
			l.side = 2*i - 1
		case t.Is(wire.Array, wire.Map):
			l.text = e.key.Name()
		}
		links = append(links, l)
	}
	return links
}

// readNodes reads all the nodes that can be reached from one, the nearest first.
func readNodes(root *value.Value) *network {
	n := &network{has: map[string]bool{}}
	if !root.Exists() {
		return n
	}
	type visit struct {
		node *value.Value
		id   string
	}
	queue := []visit{{root, n.idOfNode(root, "root")}}
	n.addVertex(vertexFor(queue[0].id, root))
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for rank, l := range linksOf(from.node) {
			n.cut = n.cut || l.to.Unknown
			if !l.to.Exists() {
				continue
			}
			id := n.idOfNode(l.to, from.id+"/"+strconv.Itoa(rank))
			n.arcs = append(n.arcs, arc{from: from.id, to: id, text: l.text, slot: l.key, rank: rank, side: l.side})
			if !n.has[id] {
				n.addVertex(vertexFor(id, l.to))
				queue = append(queue, visit{l.to, id})
			}
		}
	}
	return n
}

// idOfNode knows a node that is not pointed at, and so has no number, by the way to it.
func (n *network) idOfNode(node *value.Value, way string) string {
	if node.Node == 0 {
		return way
	}
	return n.idOf(node)
}

func readLinkedGraph(s *sample) (*network, error) {
	root := contentOf(s.value)
	if !isNode(root.Type) {
		return nil, s.notAGraph()
	}
	return readNodes(root), nil
}

// vertexFor shows a value in a vertex. Of a struct, the first plain field is the text, and the others stand below it.
func vertexFor(id string, v *value.Value) vertex {
	if !v.Exists() || !v.Type.Is(wire.Struct) {
		return vertex{id: id, text: v.String()}
	}
	var texts []string
	for _, field := range v.Items {
		if field.Type.IsPlain() {
			texts = append(texts, inVertex(field))
		}
	}
	if texts == nil {
		return vertex{id: id}
	}
	return vertex{id: id, text: texts[0], below: strings.Join(texts[1:], ", ")}
}

// inVertex spells a value where "false" would not fit.
func inVertex(v *value.Value) string {
	switch {
	case isFalse(v):
		return "○"
	case v.Type.Is(wire.Bool):
		return "●"
	}
	return v.String()
}

// fieldNotes says which of a struct's fields [vertexFor] shows where, if there is more than one, or a ● would not tell.
func fieldNotes(t *value.Type) []string {
	var names []string
	for _, field := range t.Fields {
		if field.Type.IsPlain() {
			names = append(names, field.Name)
		}
	}
	switch {
	case len(names) == 1 && t.Fields[t.FieldNamed(names[0])].Type.Is(wire.Bool):
		return []string{"정점 안: " + names[0]}
	case len(names) < 2:
		return nil
	}
	return []string{"위: " + names[0] + ", 아래: " + strings.Join(names[1:], ", ")}
}

// holdsMapsInMaps reports whether a type is that of a trie such as {'a': {'b': {}}}, and no map of weighted edges.
func holdsMapsInMaps(t *value.Type) bool {
	mayBeMap := func(t *value.Type) bool { return t.Is(wire.Map, wire.Any) && !t.IsSet }
	return t.Is(wire.Map) && mayBeMap(t.Elem) && (t.Elem.Is(wire.Any) || mayBeMap(t.Elem.Elem))
}

// readNestedMaps makes a vertex of each map, and an edge of each key. Any other value is a leaf, such as a word's end.
func readNestedMaps(s *sample) (*network, error) {
	n := &network{has: map[string]bool{}, isOfMaps: true}
	var add func(id string, v *value.Value)
	add = func(id string, v *value.Value) {
		if !v.Type.Is(wire.Map) || v.Nil {
			n.addVertex(vertex{id: id, text: inVertex(v)})
			return
		}
		n.addVertex(vertex{id: id})
		n.cut = n.cut || v.IsCut()
		for rank, e := range entriesOf(v, wire.MaxItems) {
			child := n.idOfNode(e.item, id+"/"+strconv.Quote(e.key.Name()))
			n.arcs = append(n.arcs, arc{from: id, to: child, text: e.key.Name(), rank: rank})
			add(child, e.item)
		}
	}
	root := contentOf(s.value)
	add(n.idOfNode(root, "root"), root)
	return n, nil
}
