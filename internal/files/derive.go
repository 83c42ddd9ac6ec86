package files

import (
	"reflect"
	"sync"
)

// Derive computes a value from a file once.
//
// Deprecated: use a [Memo].
func Derive[T any](f *File, compute func() T) T {
	key := reflect.TypeFor[T]()
	f.Content.mu.Lock()
	get, ok := f.memos[key].(func() T)
	if !ok {
		if f.memos == nil {
			f.memos = map[any]any{}
		}
		get = sync.OnceValue(compute)
		f.memos[key] = get
	}
	f.Content.mu.Unlock()
	return get()
}
