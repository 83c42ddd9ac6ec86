package source

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every item, on all cores, and returns the results in the
// items' order, so that they do not depend on the number of cores.
func Each[T, R any](items []T, do func(T) R) []R {
	results := make([]R, len(items))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(len(items), runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
				results[i] = do(items[i])
			}
		})
	}
	workers.Wait()
	return results
}
