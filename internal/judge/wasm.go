package judge

import (
	"encoding/binary"
	"encoding/json"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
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
	b := t.main.builtFor(forBrowser)
	k := t.main.key.with("wasm")
	return recallOrPlan(t, pagePhase, k, &t.wasm, []build{b}, func(w *workspace) (*wasmBuild, lifetime, error) {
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
