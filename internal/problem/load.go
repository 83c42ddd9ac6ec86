package problem

import (
	"cmp"
	"maps"
	"slices"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem/pushed"
	"example.com/pulgo.git/internal/problem/skeleton"
)

// A Set is everything in solutions/, and in the blog's other folders of solutions.
type Set struct {
	Problems  []*Problem  // by path
	Solutions []*Solution // by path; without tools and libraries
	Programs  []*Solution // with them
	// Strays are the sources that no program's text accounts for. A compiler may still include one.
	Strays []*files.File
	Faults diag.List // of no problem in particular

	root     *files.File
	config   *config.Config
	problems map[files.Path]*Problem
	byFolder map[*files.File][]*Solution
	byFile   map[*files.File][]*Solution // the programs that a file is an own source or a test of
	// bySplitCase has the problem of each case file that lies beside the programs of several; see split.go.
	bySplitCase map[files.Path]*Problem
}

// skippedFolders belong to other tools.
var skippedFolders = []string{testDataFolder, "vendor", "node_modules", "__pycache__", "venv"}

// Load finds the problems and solutions of the blog at root.
func Load(root *files.File, cfg *config.Config) *Set {
	set := &Set{
		root:     root,
		config:   cfg,
		problems: map[files.Path]*Problem{},
		byFolder: map[*files.File][]*Solution{},
		byFile:   map[*files.File][]*Solution{},

		bySplitCase: map[files.Path]*Problem{},
	}
	var folders []*files.File
	for _, path := range cfg.SolutionFolders {
		if top := root.Find(path); top != nil {
			inside, faults := foldersIn(top)
			folders = append(folders, inside...)
			set.Faults.Add(faults...)
		}
	}
	set.addStatedProblems(folders)
	set.addPrograms(folders)
	set.splitFolders(folders)
	set.assignPrograms()
	set.Problems = slices.SortedFunc(maps.Values(set.problems), func(a, b *Problem) int {
		return files.CompareNames(a.Path, b.Path)
	})
	for _, p := range set.Problems {
		p.complete()
	}
	skeletons := skeleton.NewDetector(root, cfg)
	for _, s := range set.Programs {
		s.IsSkeleton = skeletons.IsUntouched(s.Main)
		s.readClaim()
	}
	slices.SortFunc(set.Solutions, func(a, b *Solution) int { return files.CompareNames(a.Path, b.Path) })
	set.notePassedOver(folders)
	return set
}

// foldersIn returns top and the folders below it that may hold programs, each before those inside it.
func foldersIn(top *files.File) ([]*files.File, diag.List) {
	folders := []*files.File{top}
	faults := top.Walk(func(f *files.File) bool {
		enter := f.IsDir && !f.Hidden() && !slices.Contains(skippedFolders, f.Name)
		if enter {
			folders = append(folders, f)
		}
		return enter
	})
	return folders, faults
}

// addStatedProblems adds a problem for each folder that has settings, cases, or the tools to make some.
func (set *Set) addStatedProblems(folders []*files.File) {
	for _, p := range parallel.Map(folders, set.readProblem) {
		if p != nil {
			set.problems[p.Path] = p
		}
	}
}

func (set *Set) readProblem(dir *files.File) *Problem {
	has := func(name files.Path) bool { return dir.Find(name) != nil }
	hasStressTools := has(GenFolder) && has(BruteFolder)
	isStated := has(SettingsFile) || has(TableFile) || hasStressTools || pushed.In(dir) != nil
	holdsParentsCases := slices.Contains(caseFolders, dir.Name) && !has(SamplesFolder)
	if !isStated && holdsParentsCases {
		return nil
	}
	p := set.newProblem(dir.Path, dir)
	if !isStated && len(p.Cases) == 0 && !p.Faults.HasErrors() {
		return nil
	}
	p.readSettings(set.config)
	p.readPrinted()
	return p
}

func (set *Set) newProblem(path files.Path, dir *files.File) *Problem {
	p := &Problem{Path: path, Dir: dir}
	p.Cases, p.Faults = readCases(dir)
	return p
}

// statedProblemOf returns the problem that a source solves, if one has settings or cases:
// that in the folder named like the file, else in its own folder, else in the one above.
func (set *Set) statedProblemOf(f *files.File) *Problem {
	dir := f.Parent.Path
	return cmp.Or(set.problems[pathNamedLike(f)], set.problems[dir], set.problems[dir.Dir()])
}

// pathNamedLike returns silver/1018 for silver/1018.go.
func pathNamedLike(f *files.File) files.Path { return f.Parent.Path + "/" + files.Path(f.Stem()) }

// addPrograms has each language find its programs.
func (set *Set) addPrograms(folders []*files.File) {
	sources := map[lang.Language][]*files.File{}
	for _, dir := range folders {
		inside, _ := dir.Files() // foldersIn has reported a folder that can't be read
		for _, f := range inside {
			if language := set.config.LanguageOf(f); language != nil && !f.Hidden() {
				sources[language] = append(sources[language], f)
			}
		}
	}
	for _, language := range set.config.Languages {
		set.add(language.Programs(sources[language], set.wantedOf), language)
	}
	set.addForeign(folders)
	for _, dir := range folders {
		setPaths(set.byFolder[dir])
		set.Programs = append(set.Programs, set.byFolder[dir]...)
	}
}

func (set *Set) wantedOf(source *files.File) lang.Wanted {
	p := set.statedProblemOf(source)
	isOfTool := source.Parent.Name == GenFolder || source.Parent.Name == CheckerFolder
	switch {
	case p == nil:
		return lang.Wanted{Name: lang.UsualFunction}
	case isOfTool:
		return lang.Wanted{Name: p.Function}
	}
	return p.wanted()
}

func (set *Set) add(programs []*lang.Program, language lang.Language) {
	for _, s := range parallel.Map(programs, func(p *lang.Program) *Solution { return newSolution(p, language) }) {
		set.byFolder[s.Main.Parent] = append(set.byFolder[s.Main.Parent], s)
		for _, f := range slices.Concat(s.Files, s.Tests) {
			set.byFile[f] = append(set.byFile[f], s)
		}
	}
}

func newSolution(p *lang.Program, language lang.Language) *Solution {
	p.Language = language
	s := &Solution{Program: p}
	for _, f := range slices.Concat(p.Files, p.Tests) {
		if _, err := f.Text(); err != nil {
			s.Faults.Add(f.Fault(err))
		}
	}
	s.readMarkers()
	return s
}

// setPaths names the programs of one folder by that folder, or by their files if several can be run.
func setPaths(programs []*Solution) {
	runnable := 0
	for _, s := range programs {
		if !s.Library {
			runnable++
		}
	}
	for _, s := range programs {
		s.Path = s.Main.Parent.Path
		if runnable > 1 {
			s.Path = s.Main.Path
		}
	}
}

// assignPrograms gives each program its problem. A solution that has no stated one gets one without cases.
func (set *Set) assignPrograms() {
	bare := map[files.Path]*Problem{}
	for _, s := range set.Programs { // a folder comes before those inside it
		above := s.Main.Parent.Path.Dir()
		switch {
		case s.Library:
			set.Faults.Add(s.Faults...) // nothing else may ever look at it
		case takeAsTool(s, cmp.Or(set.problems[above], bare[above])):
		default:
			s.Problem = set.statedProblemOf(s.Main)
			if s.Problem == nil {
				set.warnIfTooDeep(s)
				s.Problem = set.bareProblemOf(s.Main, bare)
			}
			s.Problem.Solutions = append(s.Problem.Solutions, s)
			set.Solutions = append(set.Solutions, s)
		}
	}
	maps.Copy(set.problems, bare)
}

// bareProblemOf returns the problem of a source's folder, or of the source
// itself if only its name has a number, or if the folder is for a range of numbers.
func (set *Set) bareProblemOf(f *files.File, bare map[files.Path]*Problem) *Problem {
	path, dir := f.Parent.Path, f.Parent
	hasOwnNumber := website.IsNumbered(f.Stem()) && !website.IsNumbered(dir.Name)
	if hasOwnNumber || website.IsRange(dir.Name) {
		path, dir = pathNamedLike(f), nil
	}
	if bare[path] == nil {
		bare[path] = set.newProblem(path, dir)
		bare[path].readSettings(set.config)
	}
	return bare[path]
}

// The folders of a problem's tools.
const (
	CheckerFolder = "checker"
	GenFolder     = "gen"
	BruteFolder   = "brute"
)

// ToolFolderFor returns the folder of the tool that a file's stem suggests, or "".
func ToolFolderFor(stem string) string {
	return map[string]string{"checker": CheckerFolder, "gen": GenFolder, "generator": GenFolder, "brute": BruteFolder}[stem]
}

// takeAsTool makes s a tool of p, the problem in the folder above it, if its own folder's name says so.
func takeAsTool(s *Solution, p *Problem) bool {
	if p == nil {
		return false
	}
	folder := s.Main.Parent.Name
	tool := map[string]**Solution{CheckerFolder: &p.Checker, GenFolder: &p.Gen, BruteFolder: &p.Brute}[folder]
	if tool == nil {
		return false
	}
	if *tool != nil {
		p.Faults.Errorf(codeBadToolFolder, s.At(), "%s/ already has a program, %s; keep one", folder, (*tool).Main.Name)
	}
	*tool = s
	s.Problem = p
	s.IsTool = true
	return true
}

// complete orders a problem's solutions and hands each its cases.
func (p *Problem) complete() {
	slices.SortFunc(p.Solutions, func(a, b *Solution) int { return files.CompareNames(a.Main.Path, b.Main.Path) })
	if dir := p.Dir.Find(CheckerFolder); dir != nil && p.Checker == nil {
		p.Faults.Errorf(codeBadToolFolder, dir.At(1), "checker/ holds no program; give it an entry point, or remove the folder")
	}
	for _, s := range slices.Concat(p.Solutions, p.Tools()) {
		if p.Website != nil {
			s.Website = p.Website.Key
		}
	}
	p.readPushed()
	p.checkGeneratedCases()
	p.handOutCases()
}
