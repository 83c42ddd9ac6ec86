package generic

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/parallel"
)

// Programs implements [lang.Language].
func (l *Language) Programs(sources []*files.File, _ lang.WantedOf) []*lang.Program {
	return lang.ByFolder(sources, func(siblings []*files.File) []*lang.Program {
		if l.entry.Main == nil {
			return SiblingScripts(siblings)
		}
		programs := EntryPoints(siblings, func(f *files.File) bool { return hasMain.Of(f.Content, l.entry.Main) })
		headers := l.HeadersIn(siblings[0].Parent)
		for _, p := range programs {
			p.Nearby = lang.Reach(p.Files, func(user *files.File) []*files.File { return namedIn(user, headers) })
		}
		return programs
	})
}

var hasMain = files.NewMemoWith(func(source *files.Content, main *regexp.Regexp) bool {
	return main.MatchString(lexer.Java.OnlyCode(lang.TextOf(source))) // whose comments and strings most of C's kin share
})

// EntryPoints returns a program for each of a folder's sources that has an entry
// point. If only one has, all the others are part of its program.
func EntryPoints(siblings []*files.File, hasEntryPoint func(*files.File) bool) []*lang.Program {
	var programs []*lang.Program
	for _, f := range siblings {
		if lang.IsUnreadable(f) || hasEntryPoint(f) {
			programs = append(programs, &lang.Program{Main: f, Files: []*files.File{f}})
		}
	}
	if len(programs) == 1 {
		programs[0].Files = siblings
	}
	return programs
}

// HeadersIn returns the language's headers in a folder.
func (l *Language) HeadersIn(dir *files.File) []*files.File {
	inside, _ := dir.Files() // the walk through solutions/ reports a folder that can't be read
	return files.Filter(inside, l.IsHeader)
}

// namedIn returns the headers whose names stand anywhere in a file.
func namedIn(user *files.File, headers []*files.File) []*files.File {
	text := lang.TextOf(user.Content)
	return files.Filter(headers, func(header *files.File) bool { return strings.Contains(text, header.Stem()) })
}

// Scripts returns the programs of a language in which any file can be run: all but the helpers, empty files and tests.
// runsAlone reports whether a file has code that runs only if it is not imported.
func Scripts(
	sources []*files.File,
	helpersOf func(main *files.File) []*files.File,
	runsAlone func(*files.File) bool,
) []*lang.Program {
	var programs []*lang.Program
	importers := map[*files.File][]*files.File{}
	for _, f := range files.Filter(sources, couldBeScript) {
		p := &lang.Program{Main: f, Files: []*files.File{f}, Nearby: helpersOf(f)}
		programs = append(programs, p)
		for _, helper := range p.Nearby {
			importers[helper] = append(importers[helper], f)
		}
	}
	return slices.DeleteFunc(programs, func(p *lang.Program) bool { return isHelper(p.Main, importers[p.Main], runsAlone) })
}

// CallScripts makes each script that only declares its problem's function a call of that.
// A script that uses the function itself stays a script, unless it seems only to try it out.
func CallScripts(
	scripts []*lang.Program,
	wantedOf lang.WantedOf,
	functionsIn func(*files.Content) []lang.Function,
	readsInput func(*files.Content) bool,
) {
	parallel.Map(scripts, func(p *lang.Program) *lang.Program {
		wanted := wantedOf(p.Main)
		mayDeclareIt := wanted.MayGuess() || strings.Contains(lang.TextOf(p.Main.Content), wanted.Name)
		if !mayDeclareIt {
			return p
		}
		picked := wanted.Pick(functionsIn(p.Main.Content))
		if picked == nil {
			return p
		}
		reads := readsInput(p.Main.Content)
		isOnlyDeclared := picked[0].Name == wanted.Name && !picked[0].IsUsed
		isLeftover := !wanted.HasTable && reads // in a program that has come to do without it
		if isOnlyDeclared && !isLeftover || wanted.PrefersFunction(reads) {
			wanted.Call(p, picked)
		}
		return p
	})
}

// isHelper tells a helper from a solution that another script imports, as a brute force or a second attempt may.
func isHelper(f *files.File, importers []*files.File, runsAlone func(*files.File) bool) bool {
	switch {
	case len(importers) == 0:
		return false
	case strings.EqualFold(f.Stem(), "main"), verdictMarker.MatchString(lang.TextOf(f.Content)):
		return false
	case slices.ContainsFunc(importers, isNamedAsSolution): // main.py may do no more than call solution.py
		return true
	}
	isBesideImporter := slices.ContainsFunc(importers, func(importer *files.File) bool { return importer.Parent == f.Parent })
	looksLikeSolution := isNamedAsSolution(f) || runsAlone(f)
	return !isBesideImporter || !looksLikeSolution
}

var (
	verdictMarker = regexp.MustCompile(`pulgo:(?:expect|submitted)`)
	solutionName  = regexp.MustCompile(`(?i)^(?:main|solution)$|\d{3}`)
)

func isNamedAsSolution(f *files.File) bool { return solutionName.MatchString(f.Stem()) }

func couldBeScript(f *files.File) bool {
	isTest := strings.HasPrefix(f.Name, "test_") || strings.HasSuffix(f.Stem(), "_test")
	isEmpty := strings.TrimSpace(lang.TextOf(f.Content)) == "" && !lang.IsUnreadable(f)
	return !isTest && !isEmpty
}

// SiblingScripts is [Scripts] for the files of one folder, which may import one another in the usual ways.
func SiblingScripts(siblings []*files.File) []*lang.Program {
	byStem := map[string]*files.File{}
	for _, f := range siblings {
		byStem[f.Stem()] = f
	}
	importedBy := func(script *files.File) []*files.File {
		var found []*files.File
		for _, name := range importedNames.Of(script.Content) {
			if byStem[name] != nil {
				found = append(found, byStem[name])
			}
		}
		return found
	}
	helpersOf := func(main *files.File) []*files.File { return lang.Reach([]*files.File{main}, importedBy) }
	return Scripts(siblings, helpersOf, func(*files.File) bool { return false })
}

// The usual ways in which scripts import a file beside them.
var (
	quotedImport = regexp.MustCompile(`(?m)^[^#\n]*\b(?:require|require_relative|from)[ (]*["'](?:\./)?([\pL\w-]+)`)
	bareImport   = regexp.MustCompile(`(?m)^[ \t]*(?:from|import)[ \t]+([\pL\w]+)`)
)

var importedNames = files.NewMemo(func(source *files.Content) []string {
	var names []string
	for _, pattern := range []*regexp.Regexp{quotedImport, bareImport} {
		for _, match := range pattern.FindAllStringSubmatch(lang.TextOf(source), -1) {
			names = append(names, match[1])
		}
	}
	return names
})
