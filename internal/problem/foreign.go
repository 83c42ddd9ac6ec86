package problem

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/pushed"
)

// A blog that publishes all its solutions shows those too that pulgo can't run, such as a query in SQL.
// This file makes them solutions, which are never judged. In any other blog they are strays.

func (set *Set) addForeign(folders []*files.File) {
	if !set.config.PublishSolutions {
		return
	}
	isHelper := map[*files.File]bool{}
	for _, programs := range set.byFolder {
		for _, s := range programs {
			for _, f := range s.Nearby {
				isHelper[f] = true
			}
		}
	}
	languages := map[string]lang.Language{} // by extension
	for _, dir := range folders {
		inside, _ := dir.Files() // foldersIn has reported a folder that can't be read
		for _, f := range inside {
			if set.byFile[f] != nil || isHelper[f] || !set.isSurelySolution(f) {
				continue
			}
			if languages[f.Ext()] == nil {
				languages[f.Ext()] = set.config.ForeignLanguage(f)
			}
			p := &lang.Program{Main: f, Files: []*files.File{f}}
			p.Faults.Add(set.StrayFault(f)...)
			set.add([]*lang.Program{p}, languages[f.Ext()])
		}
	}
}

// isSurelySolution reports whether a file that is no program can only be meant as a solution. Any other may be private.
func (set *Set) isSurelySolution(f *files.File) bool {
	if f.IsDir || f.Hidden() || f.Ext() == ".md" {
		return false
	}
	isNamedSo := slices.Contains([]string{"main", "solution"}, strings.ToLower(f.Stem())) || website.HasNumber(f.Stem())
	isInOtherLanguage := slices.Contains(otherExtensions, f.Ext()) && set.config.LanguageOf(f) == nil
	isSolution := pushed.Pushed(f) || isInOtherLanguage && isNamedSo
	if !isSolution {
		return false
	}
	text, _ := f.Text() // one that is no text is left to be a stray
	return strings.TrimSpace(text) != ""
}
