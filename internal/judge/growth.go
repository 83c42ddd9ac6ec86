package judge

import (
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge/growth"
	"example.com/pulgo.git/internal/problem"
)

// This file counts a solution's steps at each of its problem's sizes. claim.go holds them against its claim.

// How far measuring goes is set in steps, so that it is the same on any machine.
const (
	// MostPredictedSteps is the most that the smaller sizes may predict for a size that is measured.
	MostPredictedSteps = 200_000_000
	// MostSteps ends a run that was not predicted to be so long.
	MostSteps = 1_000_000_000
)

// growthSeed is the generator's first argument, at every size.
const growthSeed = "1"

// A Measurement is how a solution's steps grow.
type Measurement struct {
	Series growth.Series // the problem's first sizes; the others were skipped
	// StoppedAt is the next size, if the run on it was ended after [MostSteps]; else 0.
	StoppedAt int64
	Unsteady  bool // run again, it counted something else

	faults diag.List // a measurement with a fault never reaches the cache on disk
}

// measuresGrowth reports whether a chart or a claim needs the solution's steps by size.
func (t *task) measuresGrowth() bool { return t.needs[t.need(Growth, nil)] || t.solution.Claim != nil }

// planGrowth relies on growth being asked only where [problem.Problem.CheckMeasurable] allows it.
func (t *task) planGrowth() []step {
	if !t.measuresGrowth() {
		return nil
	}
	if t.generator.faults.HasErrors() {
		t.measured = &Measurement{faults: t.generator.faults}
		return nil
	}
	m := measurer{plain: t.main.builtFor(toRun), counting: t.main.builtFor(toCount), gen: t.generator.builtFor(toRun)}
	k := t.main.key.with("growth", t.generator.key, t.solution.Problem.Sizes)
	builds := []build{m.plain, m.counting, m.gen}
	return recallOrPlan(t, pagePhase, k, &t.measured, builds, func(w *workspace) (*Measurement, lifetime, error) {
		if !w.allCompiled(m.plain) {
			return nil, whileOpen, nil
		}
		found, err := m.measure(w)
		if err != nil || found.faults != nil {
			return found, whileOpen, err
		}
		return found, forever, nil
	})
}

// A measurer is the builds that measure one solution.
type measurer struct{ plain, counting, gen build }

func (m measurer) measure(w *workspace) (*Measurement, error) {
	found := &Measurement{}
	var smaller *problem.Case
	for _, size := range m.plain.Problem.Sizes {
		if found.Series.Predict(size) > MostPredictedSteps {
			break
		}
		c, faults, err := m.caseOfSize(w, size, smaller)
		if err != nil || faults != nil {
			return &Measurement{faults: faults}, err
		}
		counted, err := m.countFaithfully(w, c)
		if err != nil {
			return nil, err
		}
		if counted.faults != nil {
			return &Measurement{faults: counted.faults}, nil
		}
		if counted.Counts.Stopped {
			found.StoppedAt = size
			break
		}
		found.Series = append(found.Series, growth.Point{Size: size, Steps: counted.Counts.Steps})
		found.Unsteady = found.Unsteady || counted.Unsteady
		smaller = c
	}
	return found, nil
}

// caseOfSize generates an input, which must be larger than that of the size before.
func (m measurer) caseOfSize(w *workspace, size int64, smaller *problem.Case) (*problem.Case, diag.List, error) {
	args := []string{growthSeed, strconv.FormatInt(size, 10)}
	made, err := w.generate(m.gen, args, m.plain.Solution)
	c := &problem.Case{Name: "`gen " + strings.Join(args, " ") + "`", Input: made.input}
	if err != nil || made.faults != nil || smaller == nil || isLarger(c.Input, smaller.Input) {
		return c, made.faults, err
	}
	fault := generatorFault(m.gen.At(), inputBlock(c.Input), "the input does not grow with the size: "+
		"%s prints no more than %s; %v", c.Name, smaller.Name, problem.HowToGenerate)
	return nil, fault.faults, nil
}

// countFaithfully counts the steps on a case, and sees that the untouched program prints the same.
func (m measurer) countFaithfully(w *workspace, c *problem.Case) (*countResult, error) {
	counted, err := w.count(m.counting, c, MostSteps)
	if err != nil || counted.faults != nil || counted.Counts.Stopped {
		return counted, err
	}
	e, err := w.execute(m.plain, invocation{input: c.Input, limits: w.judge.countingLimits(m.plain.program)})
	if err != nil {
		return nil, err
	}
	defer e.discard()
	// An attempt that crashes on purpose is counted up to its crash, which says nothing of its growth.
	if e.failure != "" {
		return &countResult{faults: m.plain.countingFailure(c, e)}, nil
	}
	digest, err := keyOfFile(e.outputFile())
	if digest != counted.Digest {
		counted.faults.Add(m.plain.printsOtherwise(c))
	}
	return counted, err
}

// concludeGrowth adds the measurement to the result of a solution that did as it should.
func (t *task) concludeGrowth(r *Result) {
	found := t.measured
	if found == nil {
		return
	}
	faults := slices.Clone(found.faults)
	if found.Unsteady {
		faults.Add(t.main.unsteadyCounts())
	}
	r.addFaults(t.need(Growth, nil), faults...)
	if found.faults == nil {
		r.Growth = found
	}
	if t.solution.Claim == nil {
		return
	}
	if r.Growth != nil {
		objections := found.against(t.solution)
		r.ClaimHolds = objections == nil
		faults.Add(objections...)
	}
	r.Faults.Add(faults...)
}
