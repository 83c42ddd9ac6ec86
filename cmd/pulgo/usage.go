package main

import (
	"cmp"
	"slices"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge"
)

// usageOf says how near a solution came to its limits: on its slowest case, and at its peak of memory.
func usageOf(r *judge.Result) diag.Message {
	runs := slices.DeleteFunc(slices.Clone(r.Runs), func(run *judge.Run) bool { return !run.TookPlace() })
	if len(runs) == 0 {
		return nil
	}
	slowest := slices.MaxFunc(runs, func(a, b *judge.Run) int { return cmp.Compare(a.Usage.Time, b.Usage.Time) })
	largest := slices.MaxFunc(runs, func(a, b *judge.Run) int { return cmp.Compare(a.Usage.Memory, b.Usage.Memory) })
	used, limit := roundedUp(largest.Usage.Memory, megabyte), roundedUp(r.Limits.Memory, megabyte)
	memory := diag.Msgf("memory %d of %d MB", used, limit)
	if largest.Usage.MemoryIsBound {
		memory = diag.Msgf("memory at most %d of %d MB", used, limit)
	}
	took := diag.Msgf("slowest %s: %d of %d ms", slowest.Case.Name, milliseconds(slowest.Usage.Time), milliseconds(r.Limits.Time))
	return diag.Join(took, memory)
}

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

func roundedUp(amount, unit int64) int64 { return (amount + unit - 1) / unit }

func milliseconds(d time.Duration) int64 { return roundedUp(int64(d), int64(time.Millisecond)) }
