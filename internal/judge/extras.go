package judge

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/record"
)

// A traced is what the traced copy of a solution did on a case.
type traced struct {
	Trace  *trace.Trace
	Output source.Digest
	Faults diag.List
}

// A browserBuild is a solution as WebAssembly.
type browserBuild struct {
	Binary []byte
	Faults diag.List
}

func (t *task) wantTraces() {
	if len(t.Traces) == 0 {
		return
	}
	p := t.main.as(toRun)
	var faults diag.List
	if p.traced, faults = trace.Instrument(t.Solution); faults != nil {
		t.traces[0].Faults = faults
		return
	}
	for i, c := range t.Traces {
		want(t, p.key.with(c.Input), &t.traces[i], []*program{p}, func(w *workshop) (traced, lifetime, error) {
			found, err := w.trace(p, c)
			if found.Faults != nil {
				return found, whileOpen, err
			}
			return found, forever, err
		})
	}
}

func (w *workshop) trace(p *program, c *problem.Case) (found traced, err error) {
	if p.Failed {
		return traced{Faults: markerFaults(p)}, nil
	}
	l := w.toolLimits(p)
	e, err := w.run(p, trial{input: c.Input, fetch: record.File, limits: l})
	first := p.traced.Markers[0].Pos
	// An attempt that is shown because it crashes may be traced up to its crash.
	if run := e.failure(l); run.Verdict != "" && (run.Verdict != p.Expect || run.Killed) {
		found.Faults.Add(diag.Diagnostic{Severity: diag.Error, Pos: crashSite(p.Solution, run.Stderr), Detail: stderrBlock(run.Stderr),
			Message: fmt.Sprintf("the traced run fails on %s: %s; a marker's expressions must be safe each time it is reached", c.Name, run.Reason)})
		return found, err
	}
	found.Output = sha256.Sum256(e.stdout)
	var unreadable error
	switch found.Trace, unreadable = p.traced.Read(e.fetched); {
	case unreadable != nil:
		found.Faults.Errorf("", first, "the trace of %s can't be read: %v; give each marker plain expressions", c.Name, unreadable)
	case len(found.Trace.Frames) == 0 && found.Trace.Cut:
		found.Faults.Errorf("", first, "the first frame of %s is larger than a whole trace may be; record fewer values", c.Name)
	case len(found.Trace.Frames) == 0:
		found.Faults.Errorf("", first, "no `pulgo:frame` marker is reached on %s; move a marker, or trace another case", c.Name)
	}
	return found, err
}

// markerFaults puts the errors of a traced copy at the markers that caused them:
// the untouched program compiles, so an error elsewhere comes from the marker before it.
func markerFaults(p *program) diag.List {
	faults := p.faults(p.Solution, "this `pulgo:frame` does not compile")
	for i, d := range faults {
		for _, m := range p.traced.Markers {
			if m.File == d.File && m.Line <= d.Line {
				faults[i].Pos = m.Pos
			}
		}
		faults[i].Message += "; put it between statements, where its names are in scope"
	}
	return faults
}

func (t *task) wantWasm() {
	p := t.main.as(forBrowser)
	want(t, p.key, &t.wasm, []*program{p}, func(*workshop) (browserBuild, lifetime, error) {
		if p.Failed {
			return browserBuild{Faults: p.faults(p.Solution, "the option `run` needs WebAssembly, for which this does not compile")}, whileOpen, nil
		}
		binary, err := os.ReadFile(p.binary)
		return browserBuild{Binary: binary}, forever, err
	})
}

// concludeExtras adds the traces and the browser's build to the result of a solution that did as it should.
func (t *task) concludeExtras(r *Result) {
	r.Wasm = t.wasm.Binary
	r.ExtraFaults.Add(t.wasm.Faults...)
	for i, found := range t.traces {
		if r.ExtraFaults.Add(found.Faults...); found.Trace == nil || found.Faults != nil {
			continue
		}
		c := t.Traces[i]
		run := r.Runs[slices.Index(t.Solution.Cases, c)]
		if sha256.Sum256(run.Output) != found.Output {
			r.ExtraFaults.Errorf("", found.Trace.Markers[0].Pos,
				"with its `pulgo:frame` markers on, the solution prints something else on %s; their expressions must change nothing", c.Name)
			continue
		}
		if r.Traces == nil {
			r.Traces = map[*problem.Case]*trace.Trace{}
		}
		r.Traces[c] = found.Trace
	}
}
