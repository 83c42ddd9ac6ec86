package judge

import (
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A wasmBuild is a solution as WebAssembly.
type wasmBuild struct {
	module string
	faults diag.List // a build with a fault never reaches the cache on disk
}

func (b *wasmBuild) bulk() *string { return &b.module }

func (t *task) wantWasm() {
	if !t.needs[t.need(Wasm, nil)] {
		return
	}
	b := t.main.builtFor(forBrowser)
	want(t, t.main.key.with("wasm"), &t.wasm, []build{b}, func(w *workshop) (*wasmBuild, lifetime, error) {
		binary := w.binaries[b]
		if binary.Failure != nil {
			const what = "the option `run` needs WebAssembly, for which this does not compile"
			return &wasmBuild{faults: b.compileFaults(binary.Failure, codeWasmFailed, what)}, whileOpen, nil
		}
		module, err := files.ReadDisk(binary.File)
		return &wasmBuild{module: module}, forever, err
	})
}

// concludeWasm adds the browser's build to the result of a solution that did as it should.
func (t *task) concludeWasm(r *Result) {
	if t.wasm != nil {
		r.Wasm = t.wasm.module
		r.addFaults(t.need(Wasm, nil), t.wasm.faults...)
	}
}
