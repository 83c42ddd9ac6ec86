package problem

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	source "example.com/pulgo.git/internal/files"
)

// This file finds programs in the languages that pulgo does not parse.

var cComment = regexp.MustCompile(`(?s)"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/`)

// compiledPrograms finds the programs of a language whose entry point can be seen, as in C++ and Java.
func compiledPrograms(l *config.Language, sources, folder []*source.File) []*Solution {
	mains := filter(sources, func(f *source.File) bool {
		type hasMain bool
		text, unreadable := f.Text()
		return unreadable != nil || bool(source.Derive(f, func() hasMain {
			return hasMain(l.Main.MatchString(cComment.ReplaceAllString(text, " ")))
		}))
	})
	var programs []*Solution
	for _, main := range mains {
		programs = append(programs, &Solution{Main: main, Files: filter(folder, func(f *source.File) bool {
			return f == main || len(mains) == 1 && slices.Contains(sources, f) || !f.IsDir && slices.Contains(l.Headers, path.Ext(f.Name))
		})})
	}
	return programs
}

// scripts finds the programs of a language in which any file can be run, as in
// Python: the one named main, and each that no other imports. Each comes with what it imports.
func scripts(sources []*source.File) []*Solution {
	sources = filter(sources, func(f *source.File) bool {
		text, unreadable := f.Text()
		return (strings.TrimSpace(text) != "" || unreadable != nil) && !strings.HasPrefix(f.Name, "test_") && !strings.HasSuffix(f.Stem(), "_test")
	})
	byName, imported := map[string]*source.File{}, map[*source.File]bool{}
	for _, f := range sources {
		byName[f.Stem()] = f
	}
	reach := func(main *source.File) []*source.File {
		files := []*source.File{main}
		for i := 0; i < len(files); i++ {
			for _, name := range importsOf(files[i]) {
				if f := byName[name]; f != nil && !slices.Contains(files, f) {
					files, imported[f] = append(files, f), true
				}
			}
		}
		return files
	}
	var programs []*Solution
	for _, f := range sources {
		programs = append(programs, &Solution{Main: f, Files: reach(f)})
	}
	return filter(programs, func(s *Solution) bool { return !imported[s.Main] || strings.EqualFold(s.Main.Stem(), "main") })
}

// moduleNames are those that a script imports.
type moduleNames []string

// importLine matches Python's two forms, and the quoted names of Ruby and JavaScript.
var importLine = regexp.MustCompile(`(?m)^[^#\n]*\b(?:require|require_relative|from)[ (]*["'](?:\./)?([\pL\w-]+)|^[ \t]*(?:from[ \t]+([\pL\w]+)|import[ \t]+([^#;\n]+))`)

func importsOf(f *source.File) moduleNames {
	return source.Derive(f, func() (names moduleNames) {
		text, _ := f.Text()
		for _, m := range importLine.FindAllStringSubmatch(text, -1) {
			for item := range strings.SplitSeq(m[1]+m[2]+m[3], ",") {
				name, _, _ := strings.Cut(strings.TrimSpace(item), " ") // less its "as"
				names = append(names, name)
			}
		}
		return names
	})
}
