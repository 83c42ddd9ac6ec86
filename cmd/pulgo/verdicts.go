package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// mostListed is how many lines a brief list of solutions or pages has, unless --verbose asks for all.
const mostListed = 8

// printVerdicts gives a line to each solution that has an error, is new or has changed, and sums up the others.
func (c *checkCommand) printVerdicts(a *app, results []*judge.Result) {
	listsAll := a.verbose || c.Paths != nil
	var unchanged, unlisted []*judge.Result
	listed := 0
	for _, r := range results {
		hasChanged := a.blog.Judge.MarkSeen(r)
		switch {
		case listsAll || r.Faults.HasErrors():
			a.verdictLine(r)
		case !hasChanged:
			unchanged = append(unchanged, r)
		case c.Brief && listed == mostListed:
			unlisted = append(unlisted, r)
		default:
			a.verdictLine(r)
			listed++
		}
	}
	if unlisted != nil {
		a.print("also new or changed: %s; --verbose lists them all", tallyOfVerdicts(unlisted))
	}
	if unchanged != nil {
		a.print("unchanged: %s", tallyOfVerdicts(unchanged))
	}
}

func (t *terminal) verdictLine(r *judge.Result) {
	if r.Verdict == problem.AC && r.Faults.HasErrors() { // as when a claim does not hold
		t.print("%s %s  its cases pass, but it has an error; see below", t.out.paint(red, "ERR"), r.Solution.Path)
		return
	}
	tone := green
	switch {
	case r.Faults.HasErrors() && r.Verdict != problem.Unconfirmed:
		tone = red
	case r.Verdict == problem.Unjudged || r.Verdict == problem.Unconfirmed || r.Solution.Submitted.Refused():
		tone = yellow
	}
	code := t.out.paint(tone, fmt.Sprintf("%-3s", r.Verdict))
	note := diag.Msgf("(%v)", noteOn(r))
	if usage := usageOf(r); usage != nil {
		note = diag.Msgf("%v  %v", note, usage)
	}
	t.print("%s %s  %s %s", code, r.Solution.Path, t.out.paint(tone, r.Verdict.Label()), t.out.paint(faint, note))
}

// noteOn says in a few words what a verdict rests on.
func noteOn(r *judge.Result) diag.Message {
	note := count(len(r.Runs), "%d case", "%d cases")
	if failure := r.FirstFailure(); failure != nil {
		note = diag.Msgf("on %s", failure.Case.Name)
	} else if r.Faults.HasErrors() {
		note = diag.Msgf("see below")
	} else if r.Verdict == problem.WA {
		note = diag.Msgf("in a unit test")
	}
	if r.FailsOnPurpose() && !r.Faults.HasErrors() {
		note = diag.Msgf("%v, as expected", note)
	}
	if submitted := r.Solution.Submitted; submitted.Refused() {
		note = diag.Join(note, diag.Msgf("the website said %s", submitted.Label()))
	}
	return note
}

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
	took, allowed := milliseconds(slowest.Usage.Time), milliseconds(r.Limits.Time)
	return diag.Msgf("slowest %s: %d of %d ms; %v", slowest.Case.Name, took, allowed, memory)
}

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

func roundedUp(amount, unit int64) int64 { return (amount + unit - 1) / unit }

func milliseconds(d time.Duration) int64 { return roundedUp(int64(d), int64(time.Millisecond)) }
