package golang

import (
	"go/token"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

func (*language) Programs(sources []*files.File, wantedOf lang.WantedOf) []*lang.Program {
	return lang.ByFolder(sources, func(siblings []*files.File) []*lang.Program {
		programs := programsAmong(siblings, wantedOf)
		m := moduleOf(siblings[0].Parent)
		for _, p := range programs {
			p.Setup = m.setup()
			p.Faults.Add(m.faults...)
		}
		return programs
	})
}

// programsAmong returns the programs of one folder, or else the shared package that its files make.
func programsAmong(siblings []*files.File, wantedOf lang.WantedOf) []*lang.Program {
	tests := files.Filter(siblings, isTest)
	sources := files.Filter(siblings, func(f *files.File) bool { return !isTest(f) })
	programs := entryPoints(sources, wantedOf)
	if len(programs) == 0 {
		return library(sources, tests)
	}
	for _, p := range programs {
		p.Files = []*files.File{p.Main}
		if own := p.Main.Parent.Find(files.Path(p.Main.Stem() + "_test.go")); own != nil && !own.IsDir {
			p.Tests = []*files.File{own}
		}
	}
	if sole := soleProgram(programs); sole != nil {
		takeTheRest(sole, programs, sources, tests)
	}
	return programs
}

// entryPoints returns a program for each file with a main, and for each with the problem's function.
func entryPoints(sources []*files.File, wantedOf lang.WantedOf) []*lang.Program {
	folderHasMain := slices.ContainsFunc(sources, hasMain)
	calledFromElsewhere := map[string]bool{}
	for _, f := range sources {
		o := outlineOf(f)
		for name := range o.calls {
			if o.funcs[name] == 0 {
				calledFromElsewhere[name] = true
			}
		}
	}
	var programs []*lang.Program
	for _, f := range sources {
		if hasMain(f) {
			programs = append(programs, &lang.Program{Main: f, Line: outlineOf(f).funcs["main"]})
			continue
		}
		wanted := wantedOf(f)
		isPartOfProgram := folderHasMain && calledFromElsewhere[wanted.Name]
		if outlineOf(f).funcs[wanted.Name] > 0 && !isPartOfProgram {
			programs = append(programs, callOf(f, wanted, functionsIn(f)))
		}
	}
	if programs == nil {
		return guessedFunctions(sources, wantedOf, calledFromElsewhere)
	}
	return programs
}

// guessedFunctions returns a program for each file with a function that nothing else calls, as LeetCode's is.
func guessedFunctions(sources []*files.File, wantedOf lang.WantedOf, calledFromElsewhere map[string]bool) []*lang.Program {
	var programs, ofHelpers []*lang.Program
	for _, f := range sources {
		wanted := wantedOf(f)
		if !wanted.MayGuess() {
			continue
		}
		isInPackageMain := outlineOf(f).pkg == "main" || outlineOf(f).pkg == ""
		functions := functionsIn(f)
		isHelper := slices.ContainsFunc(functions, func(each lang.Function) bool { return calledFromElsewhere[each.Name] })
		functions = slices.DeleteFunc(functions, func(each lang.Function) bool {
			isOfLibrary := !isInPackageMain && token.IsExported(each.Name)
			return isOfLibrary || each.Name == "init" || calledFromElsewhere[each.Name]
		})
		switch {
		case wanted.Pick(functions) == nil:
		case isHelper:
			ofHelpers = append(ofHelpers, callOf(f, wanted, functions))
		default:
			programs = append(programs, callOf(f, wanted, functions))
		}
	}
	if programs == nil {
		return ofHelpers
	}
	return programs
}

func callOf(f *files.File, wanted lang.Wanted, functions []lang.Function) *lang.Program {
	p := &lang.Program{Main: f}
	wanted.Call(p, wanted.Pick(functions))
	return p
}

func hasMain(f *files.File) bool {
	o := outlineOf(f)
	inPackageMain := o.pkg == "main" || o.pkg == ""
	return o.funcs["main"] > 0 && inPackageMain || lang.IsUnreadable(f)
}

// soleProgram returns the program that the folder's other files belong to, or nil. One
// that the go tool would skip, such as a generator marked //go:build ignore, is no rival.
func soleProgram(programs []*lang.Program) *lang.Program {
	if len(programs) == 1 {
		return programs[0]
	}
	built := slices.DeleteFunc(slices.Clone(programs), func(p *lang.Program) bool { return outlineOf(p.Main).excluded })
	if len(built) == 1 {
		return built[0]
	}
	return nil
}

// takeTheRest gives the sole program every file of its package that starts no other program, and the tests.
func takeTheRest(sole *lang.Program, programs []*lang.Program, sources, tests []*files.File) {
	main := outlineOf(sole.Main)
	startsProgram := map[*files.File]bool{}
	for _, p := range programs {
		startsProgram[p.Main] = true
	}
	// An author who keeps the go tool away from main.go does the same to its helpers.
	isBuiltWithMain := func(f *files.File) bool {
		return !outlineOf(f).excluded || main.excluded && !strings.HasPrefix(f.Name, "_")
	}
	sole.Files = files.Filter(sources, func(f *files.File) bool {
		isHelper := !startsProgram[f] && outlineOf(f).pkg == main.pkg && isBuiltWithMain(f)
		return f == sole.Main || isHelper
	})
	named := sole.Tests
	sole.Tests = files.Filter(tests, func(f *files.File) bool { return isBuiltWithMain(f) || slices.Contains(named, f) })
}

// library returns the shared package that a folder's files make, if they make one.
func library(sources, tests []*files.File) []*lang.Program {
	members := files.Filter(sources, func(f *files.File) bool {
		o := outlineOf(f)
		return !o.excluded && o.pkg != "" && o.pkg != "main"
	})
	if len(members) == 0 {
		return nil
	}
	p := &lang.Program{Main: members[0], Files: members, Library: true}
	p.Tests = files.Filter(tests, func(f *files.File) bool { return !outlineOf(f).excluded })
	for _, f := range members {
		o := outlineOf(f)
		if line := o.funcs["main"]; line > 0 {
			p.Faults.Errorf(codeMainNotMain, f.At(line),
				"this `func main` is in package %s, so it is no program and is not judged; write `package main`", o.pkg)
		}
	}
	return []*lang.Program{p}
}
