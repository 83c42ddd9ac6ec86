package judge

import (
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/marker"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/draw"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// A traceResult is what the traced copy of a solution did on a case.
type traceResult struct {
	Trace  *trace.Trace
	Digest key       // of its output
	faults diag.List // a result with a fault never reaches the cache on disk
}

// A tracedBuild is the copy of a solution that records frames.
type tracedBuild struct {
	build
	markers []trace.Marker
}

// planTraces leaves t.traces with a place for each of the solution's cases.
func (t *task) planTraces() (steps []step) {
	t.traces = make([]*traceResult, len(t.solution.Cases))
	var traced *tracedBuild
	var faults diag.List
	for i, c := range t.solution.Cases {
		if !t.needs[t.need(Trace, c)] {
			continue
		}
		if traced == nil {
			traced, faults = instrument(t.main)
		}
		if faults != nil {
			t.traces[i] = &traceResult{faults: faults}
			continue
		}
		k := t.main.key.with("trace", c.Name, files.DigestOf(c.Input))
		find := func(w *workspace) (*traceResult, lifetime, error) {
			found, err := w.trace(traced, c)
			if err != nil || found.faults != nil {
				return found, whileOpen, err
			}
			return found, forever, nil
		}
		steps = append(steps, recallOrPlan(t, pagePhase, k, &t.traces[i], []build{traced.build}, find)...)
	}
	return steps
}

// instrument relies on a trace being asked only of a language that has them.
func instrument(p *program) (*tracedBuild, diag.List) {
	variant, markers, faults := p.Language.(lang.Tracer).Instrument(p.Program, marker.Frames(p.Program))
	return &tracedBuild{build{program: p, purpose: toRun, variant: variant}, markers}, faults
}

func (w *workspace) trace(b *tracedBuild, c *problem.Case) (*traceResult, error) {
	if failure := w.binaries[b.build].Failure; failure != nil {
		return &traceResult{faults: b.markerFaults(failure)}, nil
	}
	e, err := w.execute(b.build, invocation{input: c.Input, limits: w.judge.toolLimits(b.program)})
	if err != nil {
		return nil, err
	}
	defer e.discard()
	if e.failure != "" && !b.crashesOnPurpose(e) {
		fault := diag.Errorf(codeTraceFailed, b.crashSite(e.stderr),
			"the traced run fails on %s: %s; a marker's expressions must be safe each time it is reached",
			c.Name, e.cause.message())
		return &traceResult{faults: diag.List{fault.WithDetail(stderrBlock(e.stderr))}}, nil
	}
	recorded, err := e.written(wire.File)
	if err != nil {
		return nil, err
	}
	found := b.read(recorded, c)
	found.Digest, err = keyOfFile(e.outputFile())
	return found, err
}

func (b *tracedBuild) read(recorded string, c *problem.Case) *traceResult {
	found := &traceResult{}
	recording, err := value.Read(recorded)
	if err == nil {
		found.Trace, found.faults, err = draw.Trace(b.markers, recording)
	}
	t, at := found.Trace, b.markers[0].Pos
	switch {
	case found.faults != nil:
	case err != nil:
		found.faults.Errorf(codeTraceFailed, at,
			"the trace of %s can't be read: %v; give each marker plain expressions", c.Name, err)
	case len(t.Frames) == 0 && t.Cut:
		found.faults.Errorf(codeTraceFailed, at,
			"the first frame of %s is larger than a whole trace may be; record fewer values", c.Name)
	case len(t.Frames) == 0:
		found.faults.Errorf(codeTraceFailed, at,
			"no `pulgo:frame` marker is reached on %s; move a marker, or trace another case", c.Name)
	}
	return found
}

// markerFaults puts the errors of a traced copy at the markers that caused them:
// the untouched program compiles, so an error elsewhere comes from the marker before it.
func (b *tracedBuild) markerFaults(failure *lang.Failure) diag.List {
	faults := b.compileFaults(failure, codeTraceFailed, diag.Msgf("this `pulgo:frame` does not compile"))
	for i, d := range faults {
		for _, m := range b.markers {
			if m.File == d.File && m.Line <= d.Line {
				faults[i].Pos = m.Pos
			}
		}
		faults[i] = faults[i].WithHint(diag.Msgf("put it between statements, where its names are in scope"))
	}
	return faults
}

// concludeTraces adds the traces to the result of a solution that did as it should.
func (t *task) concludeTraces(r *Result) {
	r.Traces = map[*problem.Case]*trace.Trace{}
	for i, found := range t.traces {
		run := r.Runs[i]
		need := t.need(Trace, run.Case)
		switch {
		case found == nil:
		case found.faults != nil:
			r.addFaults(need, found.faults...)
		case found.Digest != run.Digest:
			r.addFaults(need, diag.Errorf(codeTraceFailed, found.Trace.Markers[0].Pos,
				"with its `pulgo:frame` markers on, the solution prints something else on %s; "+
					"their expressions must change nothing",
				run.Case.Name))
		default:
			r.Traces[run.Case] = found.Trace
		}
	}
}

func (r *Result) addFaults(need Need, faults ...diag.Diagnostic) {
	if r.faultsByNeed == nil {
		r.faultsByNeed = map[Need]diag.List{}
	}
	r.faultsByNeed[need] = append(r.faultsByNeed[need], faults...)
}
