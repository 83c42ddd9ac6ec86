package golang

import (
	"encoding/binary"
	"encoding/json"
	"path/filepath"
	"slices"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/trace"
)

func (*language) Runtime() lang.Runtime { return lang.WASI }

func (*language) CompileForBrowser(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	binaries, err := compile(w, tools, builds, func(*lang.Build) *mode { return &forBrowser })
	for i, built := range binaries {
		if err == nil && built.Failure == nil {
			err = addSourcesSection(built.File, built.Copies.MadeUpNames(builds[i].Inputs.Texts()))
		}
	}
	return binaries, err
}

// addSourcesSection ends a module with a custom section. From it, templates/builtin/js/wasi.js
// learns the author's name for each file that a stack trace calls by the name of its copy.
func addSourcesSection(file string, names map[string]string) error {
	const customSection, title = 0, "pulgo-sources"
	data, _ := json.Marshal(names) // it holds only strings
	content := binary.AppendUvarint(nil, uint64(len(title)))
	content = append(append(content, title...), data...)
	header := binary.AppendUvarint([]byte{customSection}, uint64(len(content)))
	module, err := files.ReadDisk(file)
	if err != nil {
		return err
	}
	return files.WriteDisk(file, module+string(header)+string(content), 0o600)
}

func (*language) CompileRedraw(w lang.Workspace, tools *lang.Toolchain) (lang.Binary, error) {
	dir, err := w.NewFolder()
	if err != nil {
		return lang.Binary{}, err
	}
	if err := lang.WriteFiles(dir, trace.RedrawSources()); err != nil {
		return lang.Binary{}, err
	}
	file := filepath.Join(dir, "redraw.wasm")
	command := slices.Concat([]string{tools.Paths["go"]}, forBrowser.args, []string{"-o", file, trace.RedrawPackage})
	out, err := w.RunTool(dir, slices.Concat(tools.Env, forBrowser.env), command...)
	if out.Failed {
		return lang.Binary{Failure: &lang.Failure{Log: out.Log()}}, err
	}
	return lang.Binary{File: file}, err
}
