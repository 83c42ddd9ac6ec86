package judge

import (
	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/marker"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/draw"
	"example.com/pulgo.git/internal/trace/value"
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
	faults  diag.List // of its markers
}

// instrumented returns the traced copy of the task's solution, or nil if that has
// no markers. It relies on a trace being asked only of a language that has them.
func (t *task) instrumented() *tracedBuild {
	if t.traced != nil {
		return t.traced
	}
	p := t.main
	frames := marker.Frames(p.inputs.Texts(), p.Language)
	if frames == nil {
		return nil
	}
	variant, markers, faults := p.Language.(lang.Tracer).Instrument(&lang.Build{Program: p.Program, Inputs: p.inputs}, frames)
	t.traced = &tracedBuild{build{program: p, purpose: toRun, variant: variant}, markers, faults}
	return t.traced
}

// planTraces leaves t.traces with a place for each of the solution's cases.
func (t *task) planTraces() (steps []step) {
	t.traces = make([]*traceResult, len(t.solution.Cases))
	for i, c := range t.solution.Cases {
		if !t.needs[t.need(Trace, c)] || t.instrumented() == nil {
			continue
		}
		if t.traced.faults != nil {
			t.traces[i] = &traceResult{faults: t.traced.faults}
			continue
		}
		k := t.main.key.with("trace", c.Name, files.DigestOf(c.Input))
		find := func(w *workspace) (*traceResult, lifetime, error) {
			found, err := w.trace(t.traced, c)
			if err != nil || found.faults != nil {
				return found, whileOpen, err
			}
			return found, forever, nil
		}
		steps = append(steps, recallOrPlan(t, pagePhase, k, &t.traces[i], []build{t.traced.build}, find)...)
	}
	return steps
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
	if e.failure == problem.TLE {
		fault := diag.Errorf(codeTraceFailed, placeOfMarker(b.markers[0]),
			"the traced run takes too long on %s: %s; record smaller values, or trace a smaller case", c.Name, e.cause.message())
		return &traceResult{faults: diag.List{fault}}, nil
	}
	if e.failure != "" && !b.crashesOnPurpose(e) {
		fault := diag.Errorf(codeTraceFailed, b.crashSite(e.stderr),
			"the traced run fails on %s: %s; a marker's expressions must be safe each time it is reached",
			c.Name, e.cause.message())
		return &traceResult{faults: diag.List{fault.WithDetail(stderrBlock(e.stderr))}}, nil
	}
	stdout, err := e.output()
	if err != nil {
		return nil, err
	}
	return b.read(stdout, c), nil
}

func (b *tracedBuild) read(stdout string, c *problem.Case) *traceResult {
	found := &traceResult{}
	var misfits []*draw.Misfit
	if recording, ok := value.Read(stdout, trace.Variables(b.markers)); ok {
		found.Digest = keyOf(files.DigestOf(recording.Output))
		found.Trace, misfits = draw.Trace(b.markers, c.Input, recording)
	}
	t, at := found.Trace, placeOfMarker(b.markers[0])
	switch {
	case misfits != nil:
		found.faults = lo.Map(misfits, func(m *draw.Misfit, _ int) diag.Diagnostic { return misfitFault(m) })
	case t == nil:
		found.faults.Errorf(codeTraceFailed, at, "the trace of %s can't be read; give each marker plain expressions", c.Name)
	case len(t.Frames) == 0 && t.Cut:
		found.faults.Errorf(codeTraceFailed, at,
			"the first frame of %s is larger than a whole trace may be; record fewer values", c.Name)
	case len(t.Frames) == 0:
		found.faults.Errorf(codeTraceFailed, at,
			"no `pulgo:frame` marker is reached on %s; move a marker, or trace another case", c.Name)
	}
	return found
}

func placeOfMarker(m trace.Marker) diag.Pos { return diag.Pos{File: m.File, Line: m.Line} }

func misfitFault(m *draw.Misfit) diag.Diagnostic {
	fault := diag.Errorf(codeMisfit, placeOfMarker(*m.Marker), "`%s` does not fit: %s", m.Item, diag.Msgf(m.Format, m.Args...))
	return fault.WithDetail(diag.Block(diag.Verbatim(m.Label), m.Value, 1))
}

// markerFaults puts the errors of a traced copy at the markers that caused them:
// the untouched program compiles, so an error elsewhere comes from the marker before it.
func (b *tracedBuild) markerFaults(failure *lang.Failure) diag.List {
	faults := b.compileFaults(failure, codeTraceFailed, diag.Msgf("this `pulgo:frame` does not compile"))
	for i, d := range faults {
		for _, m := range b.markers {
			if m.File == d.File && m.Line <= d.Line {
				faults[i].Pos = placeOfMarker(m)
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
			r.addFaults(need, diag.Errorf(codeTraceFailed, placeOfMarker(found.Trace.Markers[0]),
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
