// Package parallel spreads work over all cores, and keeps its results in order,
// so that nothing depends on the number of cores.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Map calls do for every item, and returns the results in the items' order.
func Map[T, R any](items []T, do func(T) R) []R {
	results := make([]R, len(items))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(len(items), runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for {
				i := int(taken.Add(1)) - 1
				if i >= len(items) {
					return
				}
				results[i] = do(items[i])
			}
		})
	}
	workers.Wait()
	return results
}

// Do calls do for every item, and returns the error of the first item that has one.
func Do[T any](items []T, do func(T) error) error {
	return cmp.Or(Map(items, do)...)
}

// Try is [Map] for work that may fail. It returns the error of the first item that has one.
func Try[T, R any](items []T, do func(T) (R, error)) ([]R, error) {
	type outcome struct {
		result R
		err    error
	}
	outcomes := Map(items, func(item T) outcome {
		result, err := do(item)
		return outcome{result, err}
	})
	results := make([]R, len(items))
	for i, o := range outcomes {
		if o.err != nil {
			return nil, o.err
		}
		results[i] = o.result
	}
	return results, nil
}
