package problem

import (
	"cmp"
	"path"
	"slices"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/parallel"
)

// A Set is everything in solutions/.
type Set struct {
	Problems  []*Problem  // by path
	Solutions []*Solution // by path; without tools and libraries
	Faults    diag.List

	root     *source.File
	problems map[string]*Problem          // by path
	programs map[*source.File][]*Solution // by folder; with tools and libraries
}

// Load finds the problems and solutions of the blog at root.
func Load(root *source.File, cfg *config.Config) *Set {
	set := &Set{root: root, problems: map[string]*Problem{}, programs: map[*source.File][]*Solution{}}
	top := root.Find(Folder)
	if top == nil {
		return set
	}
	dirs := []*source.File{top}
	set.Faults = top.Walk(func(f *source.File) bool {
		enter := f.IsDir && !f.Hidden() && !slices.Contains([]string{"testdata", "vendor", "node_modules", "__pycache__", "venv"}, f.Name)
		if enter {
			dirs = append(dirs, f)
		}
		return enter
	})
	for _, p := range parallel.Map(dirs, func(dir *source.File) *Problem { return readProblem(dir, cfg) }) {
		if p != nil {
			set.problems[p.Path] = p
		}
	}
	function := func(f *source.File) string {
		if p := set.problemOf(f); p != nil {
			return p.Function
		}
		return "solution"
	}
	for i, programs := range parallel.Map(dirs, func(dir *source.File) []*Solution { return programsIn(dir, cfg, function) }) {
		set.programs[dirs[i]] = programs
	}
	set.assign(dirs, cfg)
	for _, p := range set.problems {
		p.complete()
		set.Problems = append(set.Problems, p)
	}
	slices.SortFunc(set.Problems, func(a, b *Problem) int { return source.CompareNames(a.Path, b.Path) })
	slices.SortFunc(set.Solutions, func(a, b *Solution) int { return source.CompareNames(a.Path, b.Path) })
	return set
}

// readProblem returns the problem in dir, or nil if dir has no settings, no cases and no tools to make some.
func readProblem(dir *source.File, cfg *config.Config) *Problem {
	stated := dir.Find(SettingsFile) != nil || dir.Find(TableFile) != nil || dir.Find("gen") != nil && dir.Find("brute") != nil
	if !stated && slices.Contains(caseFolders, dir.Name) && dir.Find("samples") == nil { // its cases are its parent's
		return nil
	}
	cases, faults := readCases(dir)
	if !stated && len(cases) == 0 && !faults.HasErrors() {
		return nil
	}
	p := &Problem{Path: dir.Path, Dir: dir, Cases: cases, Faults: faults}
	p.readSettings(cfg)
	return p
}

// problemOf returns the problem, with settings or cases, that a source file solves.
func (set *Set) problemOf(f *source.File) *Problem {
	dir := f.Parent.Path
	return cmp.Or(set.problems[dir+"/"+f.Stem()], set.problems[dir], set.problems[path.Dir(dir)])
}

// assign gives each program its problem. A solution that has none gets one without cases.
func (set *Set) assign(dirs []*source.File, cfg *config.Config) {
	bare := map[string]*Problem{}
	for _, dir := range dirs { // a folder comes before those inside it
		for _, s := range set.programs[dir] {
			if s.Library {
				set.Faults.Add(s.Faults...) // nothing else may ever look at it
			}
			if s.Library || set.takeAsTool(s, cmp.Or(set.problems[dir.Parent.Path], bare[dir.Parent.Path])) {
				continue
			}
			if s.Problem = set.problemOf(s.Main); s.Problem == nil {
				p := &Problem{Path: dir.Path, Dir: dir}
				if numberedName.MatchString(s.Main.Stem()) && !numberedName.MatchString(dir.Name) {
					p = &Problem{Path: dir.Path + "/" + s.Main.Stem()}
				}
				if bare[p.Path] == nil {
					_, p.Faults = readCases(p.Dir) // answers without inputs
					p.readSettings(cfg)
					bare[p.Path] = p
				}
				s.Problem = bare[p.Path]
			}
			s.Problem.Solutions = append(s.Problem.Solutions, s)
			set.Solutions = append(set.Solutions, s)
		}
	}
	for key, p := range bare {
		set.problems[key] = p
	}
}

// takeAsTool makes s a tool of p, the problem in the folder above it, if its own folder's name says so.
func (set *Set) takeAsTool(s *Solution, p *Problem) bool {
	if p == nil {
		return false
	}
	tool := map[string]**Solution{"checker": &p.Checker, "gen": &p.Gen, "brute": &p.Brute}[s.Main.Parent.Name]
	if tool == nil {
		return false
	}
	if *tool != nil {
		p.Faults.Errorf("", s.At(), "%s/ already has a program, %s; keep one", s.Main.Parent.Name, (*tool).Main.Name)
	}
	s.Problem, *tool = p, s
	return true
}

// complete orders a problem's solutions and hands each its cases.
func (p *Problem) complete() {
	own := p.Path + "/main.go"
	slices.SortFunc(p.Solutions, func(a, b *Solution) int {
		switch {
		case a.Main.Path == own:
			return -1
		case b.Main.Path == own:
			return 1
		}
		return source.CompareNames(a.Main.Path, b.Main.Path)
	})
	if dir := p.Dir.Find("checker"); dir != nil && p.Checker == nil {
		p.Faults.Errorf("", dir.At(1), "checker/ holds no program; give it a `func main`, or remove the folder")
	}
	files := p.Cases
	table := p.Dir.Find(TableFile)
	if table != nil && slices.ContainsFunc(p.Solutions, func(s *Solution) bool { return s.Function != nil }) {
		p.Table = readTable(table)
		p.Faults.Add(p.Table.faults...)
		p.Cases = slices.Concat(p.Table.Rows, files)
	}
	for _, s := range p.Solutions {
		switch {
		case s.Function != nil:
			s.Cases = p.Cases
			s.checkCases()
		case table != nil && (p.Table != nil || len(files) == 0):
			s.Faults.Warnf("", s.At(), "not judged: the cases in %s work only for a Go file with `func %s` and no `main`", TableFile, p.Function)
		default:
			s.Cases = files
		}
	}
}

// Below returns the solutions that a path names: those at or below it, the one
// whose file it is, and those of the problem that it is a part of.
func (set *Set) Below(name string) []*Solution {
	found := filter(set.Solutions, func(s *Solution) bool {
		return source.Under(name, s.Main.Path) || s.Problem.Path == name ||
			slices.ContainsFunc(slices.Concat(s.Files, s.Tests), func(f *source.File) bool { return f.Path == name })
	})
	if p := set.problemAround(name); found == nil && p != nil {
		return p.Solutions
	}
	return found
}

// problemAround returns the nearest problem at or above a path, or nil.
func (set *Set) problemAround(name string) *Problem {
	for ; name != "." && name != "/"; name = path.Dir(name) {
		if p := set.problems[name]; p != nil {
			return p
		}
	}
	return nil
}

// owner returns the program that starts in a source file, else the first that it is part of, or nil.
func (set *Set) owner(f *source.File) *Solution {
	var found *Solution
	for _, s := range set.programs[f.Parent] {
		if s.Main == f || found == nil && s.has(f) {
			found = s
		}
	}
	return found
}
