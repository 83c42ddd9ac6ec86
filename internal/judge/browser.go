package judge

import (
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A browserBuild is a solution as a browser runs it.
type browserBuild struct {
	module string
	faults diag.List // a build with a fault never reaches the cache on disk
}

func (b *browserBuild) bulk() *string { return &b.module }

func (t *task) planForBrowser() []step {
	if !t.needs[t.need(Browser, nil)] {
		return nil
	}
	return t.planModule(t.main.builtFor(forBrowser), t.main.key.with("wasm"), &t.forBrowser)
}

func (t *task) planTracedForBrowser() []step {
	if !t.needs[t.need(Redraw, nil)] || t.instrumented() == nil || t.traced.faults != nil {
		return nil
	}
	b := build{program: t.main, purpose: forBrowser, variant: t.traced.variant}
	return t.planModule(b, t.main.key.with("wasm", "trace"), &t.tracedForBrowser)
}

func (t *task) planModule(b build, k key, finding **browserBuild) []step {
	return recallOrPlan(t, pagePhase, k, finding, []build{b}, func(w *workspace) (*browserBuild, lifetime, error) {
		built := w.binaries[b]
		if built.Failure != nil {
			heading := diag.Msgf("the option `run` needs a build for the browser, which fails")
			return &browserBuild{faults: b.compileFaults(built.Failure, codeWasmFailed, heading)}, whileOpen, nil
		}
		module, err := files.ReadDisk(built.File)
		return &browserBuild{module: module}, forever, err
	})
}

// concludeForBrowser adds the browser's build to the result of a solution that did as it should.
func (t *task) concludeForBrowser(r *Result) {
	if t.forBrowser != nil {
		r.InBrowser = t.forBrowser.module
		r.addFaults(t.need(Browser, nil), t.forBrowser.faults...)
	}
}

// addRedraw gives each result that needs them its traced copy for the browser, and the one program that draws there.
func (w *workspace) addRedraw(report *Report, tasks []*task) error {
	traced := files.Filter(tasks, func(t *task) bool {
		hasTrace := len(report.Results[t.solution].Traces) > 0
		return hasTrace && t.tracedForBrowser != nil && t.tracedForBrowser.faults == nil // else its other needs have the faults
	})
	if len(traced) == 0 {
		return nil
	}
	module, warning, err := w.redrawModule()
	if err != nil {
		return w.machineFault(err)
	}
	for _, t := range traced {
		r := report.Results[t.solution]
		if warning == nil {
			r.TracedInBrowser, r.Redraw = t.tracedForBrowser.module, module
			continue
		}
		warning.Pos = t.solution.At()
		r.addFaults(t.need(Redraw, nil), *warning)
	}
	return nil
}

// redrawModule returns the program that draws in the browser, or else a warning that says why there is none.
func (w *workspace) redrawModule() (module string, warning *diag.Diagnostic, err error) {
	language := w.judge.redrawCompiler
	tools, missing := w.judge.toolchains.of(language)
	if missing != nil {
		return "", new(diag.Warnf(codeNoRedraw, diag.Pos{}, "a run in the browser will show its output alone, "+
			"as only Go can compile the program that draws there: %v", missing)), nil
	}
	k := tools.key.with("redraw")
	if known := recall[browserBuild](w.judge.cache, k); known != nil {
		return known.module, nil, nil
	}
	built, err := language.CompileRedraw(w, tools.Toolchain)
	if err != nil {
		return "", nil, err
	}
	if built.Failure != nil {
		fault := diag.Warnf(codeNoRedraw, diag.Pos{}, "a run in the browser will show its output alone, "+
			"as the program that draws there does not compile with %s; update Go", tools.Label)
		return "", new(fault.WithDetail(diag.Block(diag.Msgf("compiler"), built.Failure.Log, 3))), nil
	}
	module, err = files.ReadDisk(built.File)
	if err == nil {
		w.judge.cache.store(k, &browserBuild{module: module}, forever)
	}
	return module, nil, err
}
