package python

import (
	_ "embed"
	"encoding/json"
	"io/fs"
	"path/filepath"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
)

//go:embed browser.py
var browserScript string

// A browserProgram is what templates/builtin/js/python.js runs. Its paths start at the blog's root.
type browserProgram struct {
	Runner    string            `json:"runner"` // the text of browser.py, which reads the rest
	Sources   map[string]string `json:"sources"`
	Scripts   map[string]string `json:"scripts"` // pulgo's
	Arguments []string          `json:"arguments"`
	Roots     []files.Path      `json:"roots"`
}

// Runtime implements [lang.BrowserCompiler].
func (*language) Runtime() lang.Runtime { return lang.Pyodide }

// CompileForBrowser packs each build's sources as they are.
func (*language) CompileForBrowser(w lang.Workspace, _ *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return parallel.Try(builds, func(b *lang.Build) (lang.Binary, error) {
		beside := func(name string) string { return string(b.Main.Parent.Path.Join(name)) }
		start := launchOf(b, string(b.Main.Path), beside)
		p := browserProgram{
			Runner:    browserScript,
			Sources:   map[string]string{},
			Scripts:   map[string]string{},
			Arguments: start.arguments,
			Roots:     files.Filter(b.Inputs.Roots, isInBlog),
		}
		for name, text := range start.scripts {
			p.Scripts[beside(name)] = text
		}
		for _, f := range b.Inputs.Texts() {
			if !isInBlog(f.Path) {
				refusal := diag.Msgf("%s lies outside the blog, and would be published; move it into solutions/", f.Path)
				return lang.Binary{Failure: &lang.Failure{Refusal: refusal}}, nil
			}
			p.Sources[string(f.Path)] = inUTF8(b.Variant.TextOf(f))
		}
		dir, err := w.NewFolder()
		if err != nil {
			return lang.Binary{}, err
		}
		const name = "program.json"
		data, _ := json.Marshal(p) // it holds only strings
		return lang.Binary{File: filepath.Join(dir, name)}, lang.WriteFiles(dir, map[string]string{name: string(data)})
	})
}

func isInBlog(path files.Path) bool { return fs.ValidPath(string(path)) }
