// Package group gathers items by a label.
package group

// By sorts items into groups that share a label. Both keep their order.
func By[T any, L comparable](items []T, labelOf func(T) L) [][]T {
	var groups [][]T
	index := map[L]int{}
	for _, item := range items {
		label := labelOf(item)
		if _, known := index[label]; !known {
			index[label] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[label]] = append(groups[index[label]], item)
	}
	return groups
}
