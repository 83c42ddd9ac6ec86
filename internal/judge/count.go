package judge

import (
	"encoding/json"
	"fmt"
	"reflect"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// This file runs the counting copy of a solution, and counts its lines on a case. growth.go counts by size.

// A countResult is what the counting copy of a solution did on an input.
type countResult struct {
	Counts   lang.Counts
	Digest   key       // of its output
	Unsteady bool      // run again, it counted something else
	faults   diag.List // a result with a fault never reaches the cache on disk
}

// countingLimits only stop a run that hangs. A counting run is slow, and its real limit is a number of steps.
func (j *Judge) countingLimits(p *program) limits {
	l := j.toolLimits(p)
	l.time *= 6
	return l
}

// count runs a counting build on a case. It stops after so many steps, unless that number is 0.
func (w *workspace) count(b build, on *problem.Case, mostSteps int64) (*countResult, error) {
	first, err := w.countOnce(b, on, mostSteps)
	if err != nil || first.faults != nil {
		return first, err
	}
	const fewSteps = 5_000_000
	for i := 1; i < repeats && first.Counts.Steps < fewSteps && !first.Unsteady; i++ {
		again, err := w.countOnce(b, on, mostSteps)
		if err != nil {
			return nil, err
		}
		first.Unsteady = !reflect.DeepEqual(again.Counts, first.Counts)
	}
	return first, nil
}

func (w *workspace) countOnce(b build, on *problem.Case, mostSteps int64) (*countResult, error) {
	if failure := w.binaries[b].Failure; failure != nil {
		return &countResult{faults: b.uncountable(failure)}, nil
	}
	in := invocation{input: on.Input, limits: w.judge.countingLimits(b.program)}
	if mostSteps > 0 {
		in.env = []string{fmt.Sprintf("%s=%d", lang.MostStepsVariable, mostSteps)}
	}
	e, err := w.execute(b, in)
	if err != nil {
		return nil, err
	}
	defer e.discard()
	if e.failure != "" && !b.crashesOnPurpose(e) {
		return &countResult{faults: b.countingFailure(on, e)}, nil
	}
	written, err := e.written(lang.CountsFile)
	if err != nil {
		return nil, err
	}
	found := &countResult{}
	isSaved := json.Unmarshal([]byte(written), &found.Counts) == nil
	if !isSaved {
		found.faults.Errorf(codeCountFailed, b.crashSite(e.stderr),
			"on %s the solution ends before its steps can be written down; let it return from main, or call os.Exit", on.Name)
	}
	found.Digest, err = keyOfFile(e.outputFile())
	return found, err
}

// crashesOnPurpose reports whether an attempt ended in the crash that it is shown for. It is counted or traced up to there.
func (p *program) crashesOnPurpose(e *exitStatus) bool { return e.failure == p.Expect && !e.killed }

// uncountable words why the counting copy does not compile, though the untouched program does.
func (p *program) uncountable(failure *lang.Failure) diag.List {
	heading := diag.Msgf("steps can't be counted, as the counting copy does not compile")
	faults := p.compileFaults(failure, codeCountFailed, heading)
	wayOut := diag.Msgf("it has its own copies of the library's algorithms, " +
		"so hand their types to other packages only as interfaces, or do without counts")
	if failure.OfTheTool {
		wayOut = diag.Msgf("pulgo may not know the library of %s, so update both, or do without counts", p.tools.Label)
	}
	for i, fault := range faults {
		faults[i] = fault.WithHint(wayOut)
	}
	return faults
}

func (p *program) countingFailure(on *problem.Case, e *exitStatus) diag.List {
	fault := diag.Errorf(codeCountFailed, p.crashSite(e.stderr),
		"while its steps are counted, the solution fails on %s: %s; mend it, or count on another input",
		on.Name, e.cause.message())
	return diag.List{fault.WithDetail(inputBlock(on.Input), stderrBlock(e.stderr))}
}

func (p *program) printsOtherwise(on *problem.Case) diag.Diagnostic {
	return diag.Errorf(codeCountFailed, p.At(), "while its steps are counted, the solution prints something else on %s, "+
		"so the counts are not its own; its output must depend on its input alone, not on a map's order, a clock or chance",
		on.Name)
}

func (p *program) unsteadyCounts() diag.Diagnostic {
	return diag.Warnf(codeUnsteadyCounts, p.At(), "the counts differ from run to run, and a page shows only one; "+
		"look for random numbers without a fixed seed, a clock, goroutines that race, or a map with pointers for keys")
}

// planCounts leaves t.counts with a place for each of the solution's cases.
// It relies on counts being asked only of a language that has them.
func (t *task) planCounts() (steps []step) {
	t.counts = make([]*countResult, len(t.solution.Cases))
	b := t.main.builtFor(toCount)
	for i, c := range t.solution.Cases {
		if !t.needs[t.need(Counts, c)] {
			continue
		}
		source := t.sourceOf(c)
		k := t.main.key.with("counts", source.key())
		find := func(w *workspace) (*countResult, lifetime, error) {
			if t.runs[i] == nil || t.runs[i].Killed {
				return nil, whileOpen, nil
			}
			on, faults, err := w.withInput(source, t.solution)
			if err != nil || faults != nil {
				return &countResult{faults: faults}, whileOpen, err
			}
			found, err := w.count(b, on, 0)
			if err != nil || found.faults != nil || found.Digest != t.runs[i].Digest {
				return found, whileOpen, err
			}
			return found, forever, nil
		}
		steps = append(steps, recallOrPlan(t, pagePhase, k, &t.counts[i], append(source.builds(), b), find)...)
	}
	return steps
}

// concludeCounts adds the counts to the result of a solution that did as it should.
func (t *task) concludeCounts(r *Result) {
	r.Counts = map[*problem.Case]*lang.Counts{}
	for i, found := range t.counts {
		run := r.Runs[i]
		need := t.need(Counts, run.Case)
		switch {
		case !t.needs[need]:
		case run.Killed:
			r.addFaults(need, diag.Errorf(codeCountFailed, t.solution.At(),
				"the lines can't be counted on %s, where the solution is stopped with %s; name a smaller case in `counts=`",
				run.Case.Name, nameOf(run.Verdict)))
		case found == nil:
		case found.faults != nil:
			r.addFaults(need, found.faults...)
		case found.Digest != run.Digest:
			r.addFaults(need, t.main.printsOtherwise(run.Case))
		default:
			r.Counts[run.Case] = &found.Counts
			if found.Unsteady {
				r.addFaults(need, t.main.unsteadyCounts())
			}
		}
	}
}
