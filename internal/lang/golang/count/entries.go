//go:build go1.21

package count

import (
	"math"
	"reflect"
	"sort"
)

// An Entry is a key of a map that a loop goes through.
type Entry[K comparable, V any] struct {
	Key  K
	in   map[K]V
	hash uint64
}

// IsThere is false once the loop has deleted the key.
func (e Entry[K, V]) IsThere() bool {
	_, isThere := e.in[e.Key]
	return isThere
}

// Value returns the key's value as it is now.
func (e Entry[K, V]) Value() V { return e.in[e.Key] }

// Entries returns a map's keys in an order that is the same in every run. It
// is no sorted order, which would flatter a solution that goes on to sort them.
func Entries[M ~map[K]V, K comparable, V any](m M) []Entry[K, V] {
	entries := make([]Entry[K, V], 0, len(m))
	for key := range m {
		entries = append(entries, Entry[K, V]{key, m, hash(1, reflect.ValueOf(key))})
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].hash < entries[j].hash })
	return entries
}

// hash adds a key to a hash. It passes over a pointer, which is another in each run.
func hash(h uint64, key reflect.Value) uint64 {
	kind := key.Kind()
	switch {
	case key.CanInt():
		return mix(h, uint64(key.Int()))
	case key.CanUint():
		return mix(h, key.Uint())
	case key.CanFloat():
		return mix(h, math.Float64bits(key.Float()))
	case kind == reflect.Bool && key.Bool():
		return mix(h, 1)
	case kind == reflect.Interface:
		return hash(h, key.Elem())
	case kind == reflect.String:
		for _, b := range []byte(key.String()) {
			h = mix(h, uint64(b))
		}
	case kind == reflect.Array:
		for i := 0; i < key.Len(); i++ {
			h = hash(h, key.Index(i))
		}
	case kind == reflect.Struct:
		for i := 0; i < key.NumField(); i++ {
			h = hash(h, key.Field(i))
		}
	}
	return mix(h, 0)
}

// mix spreads each bit of a number over the whole hash.
func mix(h, number uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h = (h*odd + number + 1) * odd
	h = (h ^ h>>32) * odd
	return h ^ h>>29
}
