package problem

import (
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// findPrograms has each language find its programs, and returns them by folder.
func findPrograms(folders []*files.File, described byPath, cfg *config.Config) map[*files.File][]*lang.Program {
	sources := map[lang.Language][]*files.File{}
	for _, dir := range folders {
		inside, _ := dir.Files() // foldersIn has reported a folder that can't be read
		for _, f := range inside {
			if language := cfg.LanguageOf(f); language != nil && !f.Hidden() {
				sources[language] = append(sources[language], f)
			}
		}
	}
	var programs []*lang.Program
	for _, language := range cfg.Languages {
		for _, p := range language.Programs(sources[language], described.wantedOf) {
			p.Language = language
			p.Faults.Add(unreadable(slices.Concat(p.Files, p.Tests))...)
			programs = append(programs, p)
		}
	}
	if cfg.PublishSolutions {
		programs = append(programs, foreignPrograms(folders, programs, cfg)...)
	}
	return lo.GroupBy(programs, func(p *lang.Program) *files.File { return p.Main.Parent })
}

func unreadable(sources []*files.File) (faults diag.List) {
	for _, f := range sources {
		if _, err := f.Text(); err != nil {
			faults.Add(f.Fault(err))
		}
	}
	return faults
}

// wantedOf returns what a source's problem says of the function that solves it.
func (problems byPath) wantedOf(source *files.File) lang.Wanted {
	p := problems.solvedBy(source)
	isOfTool := source.Parent.Name == GenFolder || source.Parent.Name == CheckerFolder
	switch {
	case p == nil:
		return lang.Wanted{Name: lang.UsualFunction}
	case isOfTool:
		return lang.Wanted{Name: p.Function}
	}
	return p.wanted()
}

// pathOf names a program by its folder, or by its file if several in that folder can be run.
func pathOf(program *lang.Program, inFolder []*lang.Program) files.Path {
	if lo.CountBy(inFolder, func(p *lang.Program) bool { return !p.Library }) > 1 {
		return program.Main.Path
	}
	return program.Main.Parent.Path
}
