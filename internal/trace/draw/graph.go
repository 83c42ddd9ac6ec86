package draw

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// maxNeighbours is how many items of a list in a list the recorder keeps.
const maxNeighbours = 64

func drawGraph(t track) error {
	reading, err := t.graphReading()
	if err != nil {
		return err
	}
	all, err := readSeries(t, reading.read)
	if err != nil {
		return err
	}
	all.notes = reading.notes
	all.dropSpareSlots()
	if err := all.dropVertexZero(true); err != nil {
		return err
	}
	isDirected := t[0].As == trace.AsGraph
	if !isDirected {
		for _, n := range all.networks {
			n.arcs = undirected(n.arcs, reading.listsBothWays)
		}
	}
	return all.paint(painting{directed: isDirected})
}

// readLists reads a list or a map, which has for each vertex a list of neighbours, or a map of them to weights.
func readLists(s *sample) (*network, error) {
	v := contentOf(s.value)
	if !v.Type.IsCollection() || !v.Type.Elem.IsCollection() {
		return nil, s.notAGraph()
	}
	n := networkOver(v)
	n.order = s.Order
	for _, from := range entriesOf(v, wire.MaxItems) {
		n.cut = n.cut || from.item.IsCut() || from.item.Len > maxNeighbours
		for rank, e := range entriesOf(from.item, maxNeighbours) {
			if !e.item.Exists() || isFalse(e.item) {
				continue
			}
			name, weight, ok := neighbourIn(e, from.item.Type, n)
			if !ok {
				return nil, s.notAGraph()
			}
			to, ok := n.reach(name)
			if !ok {
				return nil, s.misfit("vertex %s has the neighbour %s, but there are lists for 0 to %d only; "+
					"if vertices count from 1, give the list one more item; if that is a weight, give each neighbour "+
					"the fields `to` and `cost`", from.key.Name(), name.Name(), v.Len-1)
			}
			n.arcs = append(n.arcs, arc{from: n.idOf(from.key), to: to, text: weight, item: e.item, rank: rank})
		}
	}
	return n, nil
}

func neighbourIn(e entry, list *value.Type, n *network) (name *value.Value, weight string, ok bool) {
	switch {
	case list.Is(wire.Map) && e.item.Type.Is(wire.Bool, wire.Struct):
		return e.key, weightOf(e.item), true
	case list.Is(wire.Map):
		return e.key, e.item.String(), true
	case canName(e.item.Type), e.item.Type == n.key:
		return e.item, "", true
	}
	field, ok := targetField(e.item.Type, n.order)
	return e.item.At(field), n.weightOfItem(e.item, field), ok && e.item.At(field).Exists()
}

// targetField returns the part of an adjacency list's item that is the neighbour: by the order, by its name, or else the first.
func targetField(t *value.Type, order trace.Order) (field int, ok bool) {
	if order != "" {
		return order.Index('v'), true
	}
	if t.IsList() {
		return 0, canName(t.Elem)
	}
	if _, to, ok := endFields(t); ok {
		return to, true
	}
	if field, ok := vertexField(t); ok {
		return field, true
	}
	return 0, len(t.Fields) > 0 && canName(t.Fields[0].Type)
}

// weightFields returns those of an edge's parts that are named like weights, or else its other numbers.
func weightFields(edge *value.Value, ends ...int) (fields []int) {
	var named []int
	for i, part := range edge.Items {
		if slices.Contains(ends, i) || !part.Type.IsNumber() {
			continue
		}
		fields = append(fields, i)
		if edge.Type.Is(wire.Struct) && isWeightName(edge.Type.Fields[i].Name) {
			named = append(named, i)
		}
	}
	if named != nil {
		return named
	}
	return fields
}

// weightOfItem takes the weight from the place that the order states, and without an order as [weightOf] does.
func (n *network) weightOfItem(item *value.Value, ends ...int) string {
	if n.order == "" {
		return weightOf(item, ends...)
	}
	if weight := item.At(n.order.Index('w')); weight != nil {
		return weight.String()
	}
	return ""
}

func weightOf(edge *value.Value, ends ...int) string {
	var texts []string
	for _, field := range weightFields(edge, ends...) {
		texts = append(texts, edge.Items[field].String())
	}
	return strings.Join(texts, "/")
}

// readMatrix reads rows of weights or booleans.
func readMatrix(s *sample, isNoEdge func(*value.Value) bool, hasWeights bool) (*network, error) {
	v := contentOf(s.value)
	if !isMatrixType(v.Type) {
		return nil, s.notAGraph()
	}
	n := networkOver(v)
	for from, row := range v.First(maxNeighbours) {
		n.cut = n.cut || row.IsCut()
		for to, cell := range row.First(maxNeighbours) {
			if isNoEdge(cell) {
				continue
			}
			if to >= v.Len {
				return nil, s.misfit("a matrix is square, and this has %d rows and %d columns; remove `matrix`", v.Len, row.Len)
			}
			a := arc{from: n.idOf(integer(from)), to: n.idOf(integer(to))}
			if hasWeights {
				a.text = cell.String()
			}
			n.arcs = append(n.arcs, a)
		}
	}
	return n, nil
}

func isMatrixType(t *value.Type) bool {
	return t.IsList() && t.Elem.IsList() && (t.Elem.Elem.IsNumber() || t.Elem.Elem.Is(wire.Bool))
}

// readEdges reads a list of edges. Its vertices are their ends, and those that a list `on` it has values for.
func readEdges(s *sample) (*network, error) {
	v := contentOf(s.value)
	if !v.Type.IsList() {
		return nil, s.notAGraph()
	}
	n := &network{has: map[string]bool{}, cut: v.IsCut(), isListOfEdges: true, order: s.Order}
	for _, e := range entriesInUse(v) {
		edge := e.item
		if !edge.Exists() {
			continue
		}
		from, to, ok := endsOf(edge.Type, s.Order)
		if !ok || !edge.At(from).Exists() || !edge.At(to).Exists() {
			return nil, s.notAGraph()
		}
		weight := n.weightOfItem(edge, from, to)
		a := arc{from: n.add(edge.At(from)), to: n.add(edge.At(to)), text: weight, item: edge, slot: e.key}
		n.arcs = append(n.arcs, a)
	}
	for _, overlay := range s.overlays {
		isFilledToTheLimit := isOversized(overlay.value) && overlay.value.Used() == overlay.value.Len
		if overlay.value.Type.IsList() && !isFilledToTheLimit && (n.arcs == nil || n.hasNumbers()) {
			for index := 1; index < min(overlay.value.Used(), wire.MaxItems); index++ {
				n.add(integer(index))
			}
		}
	}
	return n, nil
}

// endsOf returns the parts of an edge that are its ends: by the order, by their names, or else the first two that may be.
func endsOf(t *value.Type, order trace.Order) (from, to int, ok bool) {
	if order != "" {
		return order.Index('u'), order.Index('v'), true
	}
	if t.IsList() {
		return 0, 1, canName(t.Elem)
	}
	if from, to, ok := endFields(t); ok {
		return from, to, true
	}
	if fields := unweightedFields(t); len(fields) >= 2 {
		return fields[0], fields[1], true
	}
	isVAndW := len(t.Fields) > 2 && t.FieldNamed("v") == 0 && t.FieldNamed("w") == 1 // here, w is no weight
	return 0, 1, isVAndW
}

func (s *sample) notAGraph() error {
	return s.misfit("a graph is a list or a map of neighbours, a square matrix, a list of edges with the ends `from` and `to`, "+
		"or nodes with pointers, and this is %s; give it one of those, or remove the hint", s.value.Type)
}

// undirected gives each arc one direction. If the value lists an edge at both its ends, the two arcs become one.
func undirected(arcs []arc, listsBothWays bool) (edges []arc) {
	type listing struct{ from, to, text string }
	awaited := map[listing]int{}
	for _, a := range arcs {
		if listed := (listing{a.from, a.to, a.text}); awaited[listed] > 0 {
			awaited[listed]--
			continue
		}
		if listsBothWays {
			awaited[listing{a.to, a.from, a.text}]++
		}
		a.from, a.to = min(a.from, a.to), max(a.from, a.to)
		edges = append(edges, a)
	}
	return edges
}
