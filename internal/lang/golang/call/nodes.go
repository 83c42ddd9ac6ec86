//go:build go1.21

package call

import (
	"encoding/json"
	"reflect"
	"strings"
)

// A ListNode is written as its values, and a TreeNode level by level, with null for a
// missing child. A list is thus a tree whose nodes have one child, and one walk serves both.

// childrenOf returns the fields of a node that point to others.
func childrenOf(node reflect.Value) []reflect.Value {
	if node.Type().Elem().Name() == "ListNode" {
		return []reflect.Value{node.Elem().FieldByName("Next")}
	}
	return []reflect.Value{node.Elem().FieldByName("Left"), node.Elem().FieldByName("Right")}
}

func readNodes(raw json.RawMessage, root reflect.Value) error {
	var items []json.RawMessage
	if err := json.Unmarshal(raw, &items); err != nil {
		return err
	}
	places := []reflect.Value{root}
	for i := 0; i < len(items) && i < len(places); i++ {
		if string(items[i]) == "null" {
			continue
		}
		node := reflect.New(root.Type().Elem())
		if err := read(items[i], node.Elem().FieldByName("Val")); err != nil {
			return err
		}
		places[i].Set(node)
		places = append(places, childrenOf(node)...)
	}
	return nil
}

func formatNodes(root reflect.Value) string {
	const mostNodes = 1 << 20 // a tree may share nodes, so only its size tells that it has a cycle
	var items []string
	count := 0 // of the items up to the last node
	for places := []reflect.Value{root}; len(places) > 0; places = places[1:] {
		if places[0].IsNil() {
			items = append(items, "null")
			continue
		}
		if count > mostNodes {
			return "nodes that lead in a circle"
		}
		items = append(items, format(places[0].Elem().FieldByName("Val")))
		count = len(items)
		places = append(places, childrenOf(places[0])...)
	}
	return "[" + strings.Join(items[:count], ", ") + "]"
}
