package judge

import (
	"encoding/binary"
	"encoding/json"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A wasmBuild is a solution as WebAssembly.
type wasmBuild struct {
	module string
	faults diag.List // a build with a fault never reaches the cache on disk
}

func (b *wasmBuild) bulk() *string { return &b.module }

func (t *task) planWasm() []step {
	if !t.needs[t.need(Wasm, nil)] {
		return nil
	}
	return t.planModule(t.main.builtFor(forBrowser), t.main.key.with("wasm"), &t.wasm)
}

func (t *task) planTracedWasm() []step {
	if !t.needs[t.need(Redraw, nil)] || t.instrumented() == nil || t.traced.faults != nil {
		return nil
	}
	b := build{program: t.main, purpose: forBrowser, variant: t.traced.variant}
	return t.planModule(b, t.main.key.with("wasm", "trace"), &t.tracedWasm)
}

func (t *task) planModule(b build, k key, finding **wasmBuild) []step {
	return recallOrPlan(t, pagePhase, k, finding, []build{b}, func(w *workspace) (*wasmBuild, lifetime, error) {
		built := w.binaries[b]
		if built.Failure != nil {
			heading := diag.Msgf("the option `run` needs WebAssembly, for which this does not compile")
			return &wasmBuild{faults: b.compileFaults(built.Failure, codeWasmFailed, heading)}, whileOpen, nil
		}
		module, err := files.ReadDisk(built.File)
		names := built.Copies.MadeUpNames(b.inputs.Texts())
		return &wasmBuild{module: module + sourcesSection(names)}, forever, err
	})
}

// sourcesSection returns a custom section for the end of a module. From it, templates/builtin/js/worker.js
// learns the author's name for each file that a stack trace calls by the name of its copy.
func sourcesSection(names map[string]string) string {
	const customSection, title = 0, "pulgo-sources"
	data, _ := json.Marshal(names) // it holds only strings
	content := binary.AppendUvarint(nil, uint64(len(title)))
	content = append(append(content, title...), data...)
	header := binary.AppendUvarint([]byte{customSection}, uint64(len(content)))
	return string(header) + string(content)
}

// concludeWasm adds the browser's build to the result of a solution that did as it should.
func (t *task) concludeWasm(r *Result) {
	if t.wasm != nil {
		r.Wasm = t.wasm.module
		r.addFaults(t.need(Wasm, nil), t.wasm.faults...)
	}
}

// addRedraw gives each result that needs them its traced copy for the browser, and the one program that draws there.
func (w *workspace) addRedraw(report *Report, tasks []*task) error {
	traced := files.Filter(tasks, func(t *task) bool {
		hasTrace := len(report.Results[t.solution].Traces) > 0
		return hasTrace && t.tracedWasm != nil && t.tracedWasm.faults == nil // else its other needs have the faults
	})
	if len(traced) == 0 {
		return nil
	}
	module, failure, err := w.redrawModule(traced[0].main)
	if err != nil {
		return w.machineFault(err)
	}
	for _, t := range traced {
		r := report.Results[t.solution]
		if failure == nil {
			r.TracedWasm, r.Redraw = t.tracedWasm.module, module
			continue
		}
		fault := diag.Warnf(codeNoRedraw, t.solution.At(), "a run in the browser will show its output alone, "+
			"as the program that draws there does not compile with %s; update Go", t.main.tools.Label)
		r.addFaults(t.need(Redraw, nil), fault.WithDetail(diag.Block(diag.Msgf("compiler"), failure.Log, 3)))
	}
	return nil
}

// redrawModule compiles with a program's toolchain.
func (w *workspace) redrawModule(p *program) (module string, failure *lang.Failure, err error) {
	k := p.tools.key.with("redraw")
	if known := recall[wasmBuild](w.judge.cache, k); known != nil {
		return known.module, nil, nil
	}
	built, err := p.Language.(lang.RedrawCompiler).CompileRedraw(w, p.tools.Toolchain)
	if err != nil || built.Failure != nil {
		return "", built.Failure, err
	}
	module, err = files.ReadDisk(built.File)
	if err == nil {
		w.judge.cache.store(k, &wasmBuild{module: module}, forever)
	}
	return module, nil, err
}
