// Package group gathers items by a label, and picks the better ones.
package group

import "slices"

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

// Prefer returns the items that are better, or all of them if none is.
func Prefer[T any](items []T, isBetter func(T) bool) []T {
	if !slices.ContainsFunc(items, isBetter) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !isBetter(item) })
}
