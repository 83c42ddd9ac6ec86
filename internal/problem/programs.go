package problem

import (
	"slices"

	"example.com/pulgo.git/internal/config"
	source "example.com/pulgo.git/internal/files"
)

// programsIn returns the programs among a folder's files. function gives the
// name of the function that would make a Go file a solution.
func programsIn(dir *source.File, cfg *config.Config, function func(*source.File) string) []*Solution {
	files, _ := dir.Files()
	sources := map[*config.Language][]*source.File{}
	for _, f := range files {
		if l := cfg.LanguageOf(f.Name); l != nil && !f.IsDir && !f.Hidden() {
			sources[l] = append(sources[l], f)
		}
	}
	var programs []*Solution
	for _, l := range cfg.Languages {
		var found []*Solution
		switch {
		case l.IsGo():
			found = goPrograms(sources[l], function)
		case l.Main != nil:
			found = compiledPrograms(l, sources[l], files)
		default:
			found = scripts(sources[l])
		}
		for _, s := range found {
			s.Language = l
			s.read()
		}
		programs = append(programs, found...)
	}
	runnable := len(slices.DeleteFunc(slices.Clone(programs), func(s *Solution) bool { return s.Library }))
	for _, s := range programs {
		if s.Path = dir.Path; runnable > 1 {
			s.Path = s.Main.Path
		}
	}
	return programs
}

// read completes a program from the text of its files.
func (s *Solution) read() {
	if s.Language.IsGo() {
		s.Module = moduleOf(s.Main.Parent)
		s.Imports = s.Module.imported(slices.Concat(s.Files, s.Tests))
		s.Faults.Add(s.Module.faults...)
	}
	for _, f := range slices.Concat(s.Files, s.Tests, s.Imports) {
		if _, err := f.Text(); err != nil {
			s.Faults.Add(f.Fault(err))
		}
	}
	for _, f := range s.Files {
		// A script may import another solution, whose expectation is its own.
		if m := readMarkers(f); m.expect != "" && (f == s.Main || s.Language.IsGo() || s.Language.Main != nil) {
			s.Expect, s.ExpectAt = m.expect, m.expectAt
		}
	}
	if s.Function != nil {
		s.readSignature(s.Function.Name)
	}
}

func goPrograms(all []*source.File, function func(*source.File) string) []*Solution {
	tests := filter(all, isGoTest)
	files := filter(all, func(f *source.File) bool { return !isGoTest(f) })
	mains := filter(files, func(f *source.File) bool {
		g := scanGo(f)
		_, unreadable := f.Text()
		return g.funcs["main"] > 0 && (g.pkg == "main" || g.pkg == "") || unreadable != nil
	})
	var programs []*Solution
	for _, f := range files {
		if slices.Contains(mains, f) {
			programs = append(programs, &Solution{Main: f})
			continue
		}
		name := function(f)
		callsIt := func(other *source.File) bool { return scanGo(other).calls[name] && scanGo(other).funcs[name] == 0 }
		if scanGo(f).funcs[name] > 0 && (mains == nil || !slices.ContainsFunc(files, callsIt)) { // else it is a part of a program
			programs = append(programs, &Solution{Main: f, Function: &Signature{Name: name}})
		}
	}
	if len(programs) == 0 {
		return goLibrary(files)
	}
	// A program that the go tool would skip, such as a generator marked
	// //go:build ignore, does not take the folder's other files from the one it would build.
	built := filter(programs, func(s *Solution) bool { return !scanGo(s.Main).excluded })
	for _, s := range programs {
		main := scanGo(s.Main)
		sole := len(programs) == 1 || len(built) == 1 && built[0] == s
		together := func(f *source.File) bool {
			g := scanGo(f)
			return sole && g.pkg == main.pkg && (!g.excluded || main.excluded && f.Name[0] != '_')
		}
		s.Files = filter(files, func(f *source.File) bool {
			return f == s.Main || together(f) && !slices.ContainsFunc(programs, func(other *Solution) bool { return other.Main == f })
		})
		s.Tests = filter(tests, func(f *source.File) bool {
			return f.Name == s.Main.Stem()+"_test.go" || sole && (!scanGo(f).excluded || main.excluded)
		})
	}
	return programs
}

// goLibrary returns the shared package that files make, if they make one.
func goLibrary(files []*source.File) []*Solution {
	files = filter(files, func(f *source.File) bool {
		g := scanGo(f)
		return !g.excluded && g.pkg != "" && g.pkg != "main"
	})
	if len(files) == 0 {
		return nil
	}
	s := &Solution{Main: files[0], Files: files, Library: true}
	for _, f := range files {
		if g := scanGo(f); g.funcs["main"] > 0 {
			s.Faults.Errorf("", f.At(g.funcs["main"]), "this `func main` is in package %s, so it is no program and is not judged; write `package main`", g.pkg)
		}
	}
	return []*Solution{s}
}

func filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
