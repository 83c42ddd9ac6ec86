package scaffold

import (
	"cmp"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/skeleton"
)

// A Problem is one to start.
type Problem struct {
	website.ProblemID // canonical, as its number names a folder
	URL               string

	// What Competitive Companion tells besides.
	settings []string // lines for problem.toml
	samples  []Sample
}

// usualDir returns the folder that the problem gets, unless the author has it elsewhere.
func (p Problem) usualDir() files.Path {
	return files.Path(config.SolutionsFolder).Join(p.Website.Key).Join(p.Number)
}

// FolderOf returns the folder that `pulgo new` gives to a problem, or says why its number is none.
func FolderOf(id website.ProblemID) (files.Path, error) {
	id, err := id.Canonical()
	return Problem{ProblemID: id}.usualDir(), err
}

func (p Problem) address() string { return cmp.Or(p.URL, p.Address()) }

// A home is a problem with its place in solutions/.
type home struct {
	Problem
	dir      files.Path
	round    int               // see [problem.Solution.Round]
	code     files.Path        // the file that its post shows
	hasCode  bool              // that file is the author's own, and was there before
	skeleton skeleton.Solution // from which it starts otherwise
	samples  string            // the way from dir to them
	hasCases bool              // some are filled in already
}

func (h *home) isFunction() bool { return h.samples == problem.TableFile }

// workDir returns the folder that holds the code.
func (h *home) workDir() files.Path {
	if h.round == 1 {
		return h.dir
	}
	return h.dir.Join(problem.RoundFolder(h.round))
}

// findHome returns where a problem is, if the author has it anywhere, or else where it goes.
func (s *starter) findHome(p Problem, again bool) (*home, error) {
	h := &home{Problem: p, dir: p.usualDir(), round: 1}
	if solved := s.solvedElsewhere(p); solved != "" && s.codeIn(h.dir, nil) == nil {
		h.dir = solved
	}
	usualLanguage := s.usualLanguage
	if again {
		last := s.lastSolutionOf(h)
		if last == nil {
			return nil, diag.Msgf("%s has no solution yet, so it can't be solved again; leave out --again", h.dir)
		}
		h.round = last.Round() + 1
		isLoneFile := last.Problem.Dir == nil && last.Problem.IsNamedBySettings
		if isLoneFile { // a folder beside it would cost its posts their card
			h.dir = p.usualDir()
		}
		if !last.Language.Entry().Foreign {
			usualLanguage = last.Language
		}
	}
	entry := cmp.Or(s.language, usualLanguage).Entry()
	// Competitive Companion sends samples only of problems that read standard input.
	isFunction := p.samples == nil && p.Website.CallsFunction
	own := s.codeIn(h.workDir(), s.language)
	h.skeleton = skeleton.Function(entry)
	if !isFunction || own == nil && !h.skeleton.Exists(s.blog) {
		isFunction = false
		h.skeleton = skeleton.Program(entry)
	}
	h.code = h.workDir().Join(h.skeleton.FileName)
	if own != nil {
		h.code = own.Path
		h.hasCode = true
	}
	h.findSamples(s.blog.Find(h.dir), isFunction)
	if known := s.solutions.Around(h.dir); known != nil && known.Path == h.dir {
		h.takeFacts(known)
	}
	if !h.hasCode && !h.skeleton.Exists(s.blog) {
		return nil, diag.Msgf("this language has no skeleton; save the file that each solution starts from as templates/new/%s",
			h.skeleton.Names[0])
	}
	return h, nil
}

// lastSolutionOf returns a solution of the last round of a problem that the author has begun, or nil.
func (s *starter) lastSolutionOf(h *home) *problem.Solution {
	begun := files.Filter(s.solutions.Solutions, func(each *problem.Solution) bool {
		return (each.Problem.Path.Under(h.dir) || each.Problem.Is(h.ProblemID)) && !each.IsSkeleton
	})
	last := lo.MaxBy(begun, func(a, b *problem.Solution) bool { return a.Round() > b.Round() })
	ofLastRound := files.Filter(begun, func(each *problem.Solution) bool { return each.Round() == last.Round() })
	return lo.FirstOrEmpty(problem.Choose(ofLastRound))
}

func (h *home) findSamples(dir *files.File, isFunction bool) {
	usesOtherFolder := dir.Find(problem.SamplesFolder) == nil && dir.Find(problem.OtherSamplesFolder) != nil
	switch {
	case isFunction:
		h.samples = problem.TableFile
	case usesOtherFolder && h.Problem.samples == nil:
		h.samples = problem.OtherSamplesFolder + "/"
	default:
		h.samples = problem.SamplesFolder + "/"
	}
}

// takeFacts takes what the blog knows of the problem already, as from BaekjoonHub's README.
func (h *home) takeFacts(known *problem.Problem) {
	h.Title = cmp.Or(h.Title, known.Title)
	h.URL = cmp.Or(h.URL, known.URL)
	cases := lo.FlatMap(known.Solutions, func(s *problem.Solution, _ int) []*problem.Case { return s.Cases })
	h.hasCases = !lo.EveryBy(cases, (*problem.Case).Blank)
	if printed := known.PrintedSamples(); printed != nil && h.Problem.samples == nil {
		h.samples = printed.Name
	}
}

// solvedElsewhere returns the folder of a solved problem with the same number, or "". One that
// names the same website comes before one that names none, such as silver/2606.go.
func (s *starter) solvedElsewhere(p Problem) (unattributed files.Path) {
	for _, known := range s.solutions.Problems {
		dir := known.Path
		if known.Number != p.Number {
			dir = dir.Dir() // until it has cases, 2606/bfs/ is a problem of its own
		}
		hasNumber := known.Number == p.Number || dir.Base() == p.Number
		if !hasNumber || len(known.Solutions) == 0 {
			continue
		}
		if known.Website == p.Website {
			return dir
		}
		if known.Website == nil && unattributed == "" {
			unattributed = dir
		}
	}
	return unattributed
}

// codeIn returns the author's own source for the problem in a folder, even
// one that pulgo can't run; or nil. A language, unless it is nil, rules out the others.
func (s *starter) codeIn(dir files.Path, language lang.Language) *files.File {
	isInOtherLanguage := func(f *files.File) bool { return language != nil && s.solutions.LanguageOf(f) != language }
	for _, known := range s.solutions.Problems { // a folder comes before those inside it
		solutions := files.Filter(known.Solutions, func(each *problem.Solution) bool {
			isThere := known.Path.Under(dir) || each.Main.Path.Under(dir)
			return isThere && !isInOtherLanguage(each.Main)
		})
		if len(solutions) > 0 {
			return problem.Choose(solutions)[0].Main
		}
	}
	for _, stray := range s.solutions.Strays {
		if stray.Path.Under(dir) && !isInOtherLanguage(stray) {
			return stray
		}
	}
	return nil
}

// addMissingFiles gives a problem what it lacks: settings, a solution to fill in, and a place for samples.
func (s *starter) addMissingFiles(h *home) {
	dir := s.blog.Find(h.dir)
	if f := dir.Find(problem.SettingsFile); f != nil {
		s.rewrite(f, h.withSettings)
	} else {
		s.create(h.dir.Join(problem.SettingsFile), h.withSettings(s.fill(problem.SettingsFile, h)))
	}
	if h.hasCode { // beside the author's own solution, a skeleton would take its place in the posts, and fail
		s.changes = append(s.changes, Change{Kept, h.code})
	} else {
		s.create(h.code, s.fillIn(h.values(printable(h.Title)), h.skeleton.Names...))
	}
	folder := caseFolderOf(s.blog, h.dir, problem.SamplesFolder)
	hasSamples := h.Problem.samples != nil || dir.Find(files.Path(h.samples)) != nil
	switch {
	case h.round > 1: // blank samples would show in the old posts
	case h.isFunction():
		s.create(h.dir.Join(problem.TableFile), s.fill(problem.TableFile, h))
	case !hasSamples:
		s.create(folder.path.Join("1.in"), "")
		s.create(folder.path.Join("1.out"), "")
	}
	s.addSamples(folder, h.Problem.samples)
}

// withSettings sets each key that a problem.toml does not set yet, and whose value is known.
func (h *home) withSettings(text string) string {
	if h.Title != "" {
		text = config.WithSetting(text, "title = "+config.Quote(printable(h.Title)))
	}
	if h.address() != "" {
		text = config.WithSetting(text, "url = "+config.Quote(h.address()))
	}
	for _, line := range h.settings {
		text = config.WithSetting(text, line)
	}
	return text
}
