package draw

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// This file reads a tree whose vertices have numbered slots for their children.

// slotsReader reads a fixed number of children for each vertex: [2]int, or a struct with a left and a right.
func (t track) slotsReader() func(*sample) (*network, error) {
	// A child 0 means "none", unless the program has -1 for that.
	zeroIsNone := !t.hasEmptySlots("-1")
	return func(s *sample) (*network, error) { return readSlots(s, zeroIsNone) }
}

// hasEmptySlots reports whether nil, or one of some signs for "none", ever stands in place of a child.
func (t track) hasEmptySlots(signs ...string) bool {
	isEmpty := func(l link) bool { return l.to.Nil || slices.Contains(signs, l.to.Name()) }
	for _, s := range t {
		for _, slots := range treeIn(s.value).Items {
			if slices.ContainsFunc(childSlots(slots), isEmpty) {
				return true
			}
		}
	}
	return false
}

func readSlots(s *sample, zeroIsNone bool) (*network, error) {
	v := treeIn(s.value)
	if !v.Type.IsCollection() || !hasChildSlots(v.Type.Elem) {
		return nil, s.notATree()
	}
	n := networkOver(v)
	for i, e := range entriesInUse(v) {
		n.vertices[i].below = besideChildren(e.item)
		for rank, l := range childSlots(e.item) {
			hasSignForNone := slices.Contains([]string{"", ".", "-1"}, l.to.Name()) || zeroIsNone && l.to.Text == "0"
			isNone := l.to.Nil || hasSignForNone
			if isNone {
				continue
			}
			child, ok := n.reach(l.to)
			if !ok {
				return nil, s.misfit("%s has the child %s, and there is no such vertex; write -1 for none", e.key.Name(), l.to)
			}
			n.arcs = append(n.arcs, arc{from: n.idOf(e.key), to: child, text: l.text, slot: l.key, rank: rank, side: l.side})
		}
	}
	return n, nil
}

// besideChildren spells what else a struct with a left and a right holds, such as a key.
func besideChildren(slots *value.Value) string {
	var texts []string
	for i, field := range slots.Type.Fields {
		if field.Type.IsPlain() && sideOf(field.Name) == 0 && slots.Exists() {
			texts = append(texts, inVertex(slots.Items[i]))
		}
	}
	return strings.Join(texts, ", ")
}

func hasChildSlots(t *value.Type) bool {
	isSlot := func(f value.Field) bool { return sideOf(f.Name) != 0 && canName(f.Type) }
	return t.IsList() && canName(t.Elem) || slices.ContainsFunc(t.Fields, isSlot)
}

func childSlots(slots *value.Value) (links []link) {
	if slots.Type.IsList() && len(slots.Items) == 2 && slots.Len == 2 {
		return []link{{to: slots.Items[0], key: integer(0), side: -1}, {to: slots.Items[1], key: integer(1), side: 1}}
	}
	if slots.Type.IsList() {
		return linksIn(slots)
	}
	for i, child := range slots.Items {
		if slots.Type.Is(wire.Struct) && sideOf(slots.Type.Fields[i].Name) != 0 {
			links = append(links, link{to: child, side: sideOf(slots.Type.Fields[i].Name)})
		}
	}
	return links
}

// nameSlots writes a trie's letters on its edges, if the hint says from which one they start.
func (all *series) nameSlots() error {
	first := all.track[0].FirstLetter
	hasArcs, hasSlots, showsSlots := false, false, false
	for _, n := range all.networks {
		for i, a := range n.arcs {
			index, _ := a.slot.Int()
			isSlot := a.slot != nil && a.slot.Type.Is(wire.Int)
			showsIndex := isSlot && a.slot.Type == intType && a.text != "" // and no map's key
			hasArcs = true
			hasSlots = hasSlots || isSlot
			showsSlots = showsSlots || showsIndex
			if isSlot && first != 0 {
				n.arcs[i].text = value.Character(first + rune(index))
			}
		}
	}
	switch {
	case first != 0 && hasArcs && !hasSlots:
		return all.track[0].misfit("`from %q` names the slots of a list of children, and this tree has none; remove it", first)
	case first == 0 && showsSlots:
		all.notes = append(all.notes, "간선의 수는 자식이 든 칸의 번호")
	}
	return nil
}

// dropNodesToCome leaves each frame of a roomy pool of nodes with those that it has used so far.
func (all *series) dropNodesToCome() {
	for i, n := range all.networks {
		if n.slots == nil || !isOversized(n.slots) {
			return
		}
		used := max(1, n.slots.Used())
		for _, a := range n.arcs {
			used = max(used, slotOf(a.to)+1)
		}
		for _, spot := range all.spots[i] {
			used = max(used, slotOf(spot.to)+1)
		}
		n.keep(func(id string) bool { return slotOf(id) < used })
	}
}
