//go:build go1.21

package count

import "unsafe"

// Each function here counts elements as steps of the current statement, and leaves its result as it would have been.

func touch(elements int) {
	steps := min(max(0, int64(elements)), left)
	Current.Library += steps
	left -= steps
	if left == 0 {
		stop()
	}
}

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// Number counts so many elements.
func Number[N integer](n N) N {
	touch(int(n))
	return n
}

// Items counts those of a slice.
func Items[S ~[]E, E any](items S) S {
	touch(len(items))
	return items
}

// Recopied counts a slice's elements when a statement appends to the same full slice again: append then copies it each time.
func Recopied[S ~[]E, E any](items S) S {
	isCopied := len(items) > 0 && len(items) == cap(items) && unsafe.Sizeof(items[0]) > 0
	if isCopied {
		if Current.lastCopied == any(&items[0]) {
			touch(len(items))
		}
		Current.lastCopied = &items[0]
	}
	return items
}

// Keys counts those of a map.
func Keys[M ~map[K]V, K comparable, V any](m M) M {
	touch(len(m))
	return m
}

// Text counts the bytes of a string.
func Text[S ~string](text S) S {
	touch(len(text))
	return text
}

// Added counts the bytes of `before += added`, and returns added.
func Added[S ~string](before, added S) S {
	touch(len(before) + len(added))
	return added
}

// Compare counts the bytes with which two strings both start, and compares them.
func Compare[S ~string](a S, operator string, b S) bool {
	asksForOrder := operator != "==" && operator != "!="
	mustRead := asksForOrder || len(a) == len(b) // else the lengths settle it
	common := 0
	for mustRead && common < min(len(a), len(b)) && a[common] == b[common] {
		common++
	}
	touch(common)
	switch operator {
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	case ">=":
		return a >= b
	case "!=":
		return a != b
	}
	return a == b
}
