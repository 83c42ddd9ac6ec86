package java

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
)

// Programs gives each source with a main method, or with the problem's function, the files whose
// classes it names. Java can use a class in no other way, so these are all that javac would look for.
func (l *language) Programs(sources []*files.File, wantedOf lang.WantedOf) []*lang.Program {
	candidates := parallel.Map(sources, func(f *files.File) *lang.Program { return l.programOf(f, wantedOf(f)) })
	index := classIndex{}
	for i, f := range sources {
		index.add(f, candidates[i] != nil)
	}
	programs := slices.DeleteFunc(candidates, func(p *lang.Program) bool { return p == nil })
	isHelper := map[*files.File]bool{}
	for _, p := range programs {
		p.Nearby = lang.Reach(p.Files, index.usedBy)
		for _, f := range p.Nearby {
			isHelper[f] = true
		}
	}
	return slices.DeleteFunc(programs, func(p *lang.Program) bool {
		return p.Function != nil && isHelper[p.Main] && !wantedOf(p.Main).HasTable
	})
}

// programOf returns the program that a source could start, or nil.
func (l *language) programOf(f *files.File, wanted lang.Wanted) *lang.Program {
	p := &lang.Program{Main: f, Files: []*files.File{f}}
	hasMain := l.hasMain(f)
	if hasMain && !wanted.PrefersFunction(readsInput(f.Content)) {
		return p
	}
	picked := wanted.Pick(functionsIn(f.Content, wanted))
	switch {
	case picked != nil:
		wanted.Call(p, picked)
	case !hasMain:
		return nil
	}
	return p
}

func (l *language) hasMain(f *files.File) bool {
	main := cmp.Or(l.Entry().Main, mainMethod)
	return lang.IsUnreadable(f) || main.MatchString(summaries.Of(f.Content).code)
}

// A classIndex holds the files that declare each top-level class.
type classIndex map[classPlace][]*files.File

// A classPlace is a class's name, and a folder from which it can be found.
type classPlace struct {
	folder files.Path
	class  string
}

// add notes a file's classes in its own folder, and at the root of its packages.
// Solutions often share a folder and each have a class Node, so of a file that
// starts a program only the class that is named like the file counts.
func (index classIndex) add(f *files.File, startsProgram bool) {
	for _, class := range summaries.Of(f.Content).topLevel {
		if startsProgram && class != f.Stem() {
			continue
		}
		for _, folder := range foldersOf(f) {
			place := classPlace{folder, class}
			index[place] = append(index[place], f)
		}
	}
}

// foldersOf returns a file's folder and, if that is spelt like its package, the folder in which the package starts.
func foldersOf(f *files.File) []files.Path {
	own := f.Parent.Path
	pkg := summaries.Of(f.Content).pkg
	root, isSpeltAlike := strings.CutSuffix(string(own), "/"+strings.ReplaceAll(pkg, ".", "/"))
	if pkg == "" || !isSpeltAlike {
		return []files.Path{own}
	}
	return []files.Path{own, files.Path(root)}
}

// usedBy returns the files that declare a class which a file names and does not declare itself.
func (index classIndex) usedBy(user *files.File) []*files.File {
	o := summaries.Of(user.Content)
	folders := foldersOf(user)
	var used []*files.File
	for _, word := range o.words() {
		if o.declared[word] {
			continue
		}
		for _, folder := range folders {
			for _, f := range index.declaring(classPlace{folder, word}) {
				if canSee(o, summaries.Of(f.Content)) && !slices.Contains(used, f) {
					used = append(used, f)
				}
			}
		}
	}
	return used
}

// declaring returns the files that declare a class. If one is named like it, javac would take that alone.
func (index classIndex) declaring(place classPlace) []*files.File {
	named := files.Filter(index[place], func(f *files.File) bool { return f.Stem() == place.class })
	if len(named) > 0 {
		return named
	}
	return index[place]
}

// canSee reports whether a source is in another's package, or names that package.
func canSee(user, other *summary) bool {
	return user.pkg == other.pkg || other.pkg != "" && strings.Contains(user.code, other.pkg+".")
}
