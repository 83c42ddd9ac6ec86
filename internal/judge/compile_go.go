package judge

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem"
)

//go:embed call/call.go
var caller string

// compileGo copies the programs into a copy of their module, and compiles all
// that share a module and a purpose with one call of the go tool.
func (w *workshop) compileGo(programs []*program) error {
	type group struct {
		module  *problem.Module
		purpose purpose
	}
	groups := map[group][]*program{}
	for _, p := range programs {
		g := group{p.Module, p.purpose}
		groups[g] = append(groups[g], p)
	}
	return cmp.Or(parallel.Map(slices.Collect(maps.Keys(groups)), func(g group) error {
		programs, root := groups[g], w.newPath()
		files := map[string]string{"go.mod": fmt.Sprintf("module %s\n\ngo %s\n", g.module.Path, versionNumber.FindString(programs[0].tools.version))}
		for _, f := range moduleFiles(g.module) {
			files[f.Name], _ = f.Text()
		}
		for _, p := range programs {
			maps.Copy(files, p.layOutGo(root))
		}
		if err := write(root, files); err != nil {
			return err
		}
		return w.buildGo(root, programs)
	})...)
}

// layOutGo gives the program its place in the module at root, and returns its files by their paths there.
func (p *program) layOutGo(root string) map[string]string {
	files := map[string]string{}
	p.names = map[string]string{}
	add := func(dir string, f *source.File, text string) {
		// The name keeps the files' order, which is the order of their init functions.
		siblings, _ := f.Parent.Files()
		name := fmt.Sprintf("f%04d%.8s", slices.Index(siblings, f), key{}.with(f.Path))
		if slices.Contains(p.Tests, f) {
			name += "_test"
		}
		p.names[name+".go"], files[path.Join(dir, name+".go")] = f.Path, text
	}
	parent := "." // only what lies beside a folder named internal may import from it
	for _, f := range p.Imports {
		text, _ := f.Text()
		dir := strings.TrimPrefix(f.Parent.Path, p.Module.Dir.Path) + "/"
		add(dir, f, text)
		if i := strings.LastIndex(dir, "/internal/"); i > len(parent)-1 {
			parent = "." + dir[:i]
		}
	}
	name := fmt.Sprintf("p%.16s", p.key)
	dir := path.Join(parent, name)
	own := p.Files
	if p.purpose == toTest || p.purpose == toVet {
		own = slices.Concat(own, p.Tests)
	}
	for _, f := range own {
		text, _ := f.Text()
		if p.traced != nil {
			text = p.traced.Texts[f]
		}
		add(dir, f, p.GoText(f, text))
	}
	if p.Function != nil {
		files["pulgo-call/call.go"] = caller
		files[dir+"/call.go"] = fmt.Sprintf("package main\n\nimport pulgoCall %q\n\nfunc main() { pulgoCall.Run(%s) }\n", p.Module.Path+"/pulgo-call", p.Function.Name)
	}
	if p.traced != nil {
		maps.Copy(files, p.traced.Support(p.Module.Path, dir))
	}
	if p.purpose == toTest {
		name += ".test"
	}
	if runtime.GOOS == "windows" && p.purpose != forBrowser {
		name += ".exe"
	}
	p.dir, p.binary = filepath.Join(root, filepath.FromSlash(dir)), filepath.Join(root, "pulgo-bin", name)
	p.command = []string{p.binary}
	return files
}

// buildGo calls the go tool once for all the programs. If that fails, those
// that it complains of are built alone, so that each has its own errors and
// hides no other's verdict, and the rest are built again together.
func (w *workshop) buildGo(root string, programs []*program) error {
	if len(programs) == 0 {
		return nil
	}
	first := programs[0]
	// Linking is most of the time, and leaving out the symbol tables nearly halves it.
	binaries := []string{"-trimpath", "-ldflags=-s -w", "-o", filepath.Dir(first.binary) + string(filepath.Separator)}
	args, env := []string{first.tools.paths["go"]}, first.tools.env
	switch first.purpose {
	case toRun:
		args = slices.Concat(args, []string{"build"}, binaries)
	case forBrowser:
		args, env = slices.Concat(args, []string{"build"}, binaries), slices.Concat(env, []string{"GOOS=wasip1", "GOARCH=wasm"})
	case toTest:
		args = slices.Concat(args, []string{"test", "-c", "-vet=off"}, binaries)
	case toCheck:
		args = append(args, "build", "-trimpath")
	case toVet:
		args = append(args, "vet", "-trimpath")
	}
	for _, p := range programs {
		if pkg := "." + filepath.ToSlash(strings.TrimPrefix(p.dir, root)); !slices.Contains(args, pkg) {
			args = append(args, pkg)
		}
	}
	c, err := w.runCompiler(root, env, args)
	if err != nil || !c.Failed {
		return err
	}
	if len(programs) == 1 {
		first.compilation = compilation{true, first.inAuthorsTerms(c.Log)}
		return nil
	}
	var named, rest []*program
	for _, p := range programs {
		if strings.Contains(c.Log, filepath.Base(p.dir)) {
			named = append(named, p)
		} else {
			rest = append(rest, p)
		}
	}
	if named == nil { // the fault is in something shared
		named, rest = rest, nil
	}
	alone := parallel.Map(named, func(p *program) error { return w.buildGo(root, []*program{p}) })
	return cmp.Or(cmp.Or(alone...), w.buildGo(root, rest))
}
