package adopt

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// problemFiles is the files that problems need besides their programs: for each folder, their texts by their paths.
type problemFiles map[files.Path]map[files.Path]string

// problemFilesFor gives each problem its settings, and the samples of the first post that has any.
// One that is solved already gets no samples, as they could fail a solution that is published.
func (a *adoption) problemFilesFor(programs []*codeBlock) problemFiles {
	all := problemFiles{}
	hasSamples := map[files.Path]bool{}
	for _, p := range programs {
		if all[p.dir] == nil {
			all[p.dir] = map[files.Path]string{p.dir.Join(problem.SettingsFile): settingsOf(p)}
			hasSamples[p.dir] = a.sourcesIn(p.dir) != nil
		}
		if hasSamples[p.dir] {
			continue
		}
		for name, text := range p.sampleFiles() {
			all[p.dir][p.dir.Join(name)] = text
			hasSamples[p.dir] = true
		}
	}
	return all
}

// settingsOf takes no title from a draft, as a post that is published first would show it.
func settingsOf(p *codeBlock) (text string) {
	if p.solves.Title != "" && !p.isPrivate() {
		text = "title = " + config.Quote(p.solves.Title) + "\n"
	}
	if address := p.solves.Address(); address != "" {
		text += "url = " + config.Quote(address) + "\n"
	}
	return text
}

// sampleFiles returns the texts of a post's samples, by their paths from the problem's folder.
func (p *codeBlock) sampleFiles() map[string]string {
	texts := map[string]string{}
	if p.samples.Table != nil && p.solves.Website.CallsFunction {
		texts[problem.TableFile] = p.samples.Table.Text()
	}
	for i, pair := range p.samples.Pairs {
		name := fmt.Sprint(problem.SamplesFolder, "/", i+1)
		texts[name+".in"] = pair.Input
		texts[name+".out"] = pair.Output
	}
	return texts
}

// sourcesIn returns those that the blog has in a problem's folder.
func (a *adoption) sourcesIn(dir files.Path) (sources []*files.File) {
	a.Root.Find(dir).Walk(func(f *files.File) bool {
		if a.solutions.LanguageOf(f) != nil {
			sources = append(sources, f)
		}
		return true
	})
	return sources
}

// hasOtherCode reports whether a program's problem has a folder in the blog, and that lacks the program.
// It has it already if an earlier run was stopped.
func (a *adoption) hasOtherCode(p *codeBlock) bool {
	isSame := func(f *files.File) bool {
		text, _ := f.EndedText() // one that can't be read is not the same
		return text == p.Code
	}
	return a.Root.Find(p.dir) != nil && !slices.ContainsFunc(a.sourcesIn(p.dir), isSame)
}

// place gives each program its path: that of a file with the same code, else
// in its problem's own folder if that has no program yet, else in v2/, v3/ and so on.
func (a *adoption) place(programs []*codeBlock) {
	for _, ofProblem := range lo.PartitionBy(programs, func(p *codeBlock) files.Path { return p.dir }) {
		a.placeIn(ofProblem[0].dir, ofProblem)
	}
}

func (a *adoption) placeIn(dir files.Path, programs []*codeBlock) {
	byCode := map[string]files.Path{}
	isTaken := map[files.Path]bool{}
	for _, f := range a.sourcesIn(dir) {
		text, _ := f.EndedText() // one that can't be read is not the same
		isTaken[f.Parent.Path] = true
		if slices.ContainsFunc(a.solutions.Using(f), func(s *problem.Solution) bool { return s.Main == f && s.Solves() }) {
			byCode[text] = f.Path
		}
	}
	folder, version := dir, 1
	for _, p := range programs {
		if byCode[p.Code] == "" {
			for isTaken[folder] {
				version++
				folder = dir.Join(fmt.Sprint("v", version))
			}
			isTaken[folder] = true
			byCode[p.Code] = folder.Join(p.fileName)
		}
		p.path = byCode[p.Code]
	}
}
