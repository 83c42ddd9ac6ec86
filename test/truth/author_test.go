package truth

import (
	"fmt"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
)

// An author writes and edits a blog at random, and logs what it does.
type author struct {
	blog
	*rand.Rand
	languages []*language
	log       func(format string, args ...any)
	words     int

	wantsToAdopt bool // before the next build
}

func pick[T any](a *author, from ...T) T { return from[a.IntN(len(from))] }

func (a *author) newWord() string {
	a.words++
	return fmt.Sprintf("w%04dx", a.words)
}

// start writes a blog that builds.
func (a *author) start(problems int) {
	a.files = tree{"pulgo.toml": "title = \"블로그\"\n", "solutions/go.mod": "module s\n\ngo 1.22\n"}
	a.hiders = tree{}
	for i := range problems {
		problem := a.addUnshown(1000 + i)
		a.problems = append(a.problems, problem)
		for range 1 + a.IntN(2) {
			a.addSolutionTo(problem)
		}
		a.posts = append(a.posts, post{word: a.newWord()})
		a.addEmbedsTo(i, problem)
		a.addEmbedsTo(i, problem)
	}
	a.posts = append(a.posts, post{word: a.newWord()})
	a.addEmbedsTo(problems, pick(a, a.problems...))
	a.holdBack(problems, pick(a, filter(holds, func(h *hold) bool { return !h.mayStop })...))
}

// edit makes one change. An edit that finds nothing to change gives way to another.
func (a *author) edit() {
	before := fmt.Sprint(a.tree())
	for fmt.Sprint(a.tree()) == before {
		pick(a,
			a.changeHelper, a.changeHelper, a.changeHelper, a.breakHelper, a.removeHelper, a.hideHeader, a.hideHeader,
			a.changeSolution, a.breakSolution, a.removeSolution, a.addSolution, a.addSolution, a.toggleAttempt,
			a.addCase, a.changeCase, a.addEmbeds, a.toggleDraft, a.toggleDraft,
			a.addPaste, a.addPaste, a.addLink, a.publishSolutions, a.writeFunction,
		)()
	}
}

// finish makes the last edit, with all that a few random ones may miss.
// An odd seed gets drafts on published problems and a function; an even one gets publish_solutions and every kind of link.
func (a *author) finish(seed uint64) {
	if seed%2 == 1 {
		a.addEmbed(0, embed{problem: a.problems[0], target: a.problems[0] + "/"})
		a.addPasteOn(a.problems[0], holds[0])
		a.addPasteOn("solutions/boj/3002", holds[0])
		a.addPasteOn("solutions/boj/3002", nil)
		a.writeFunction()
		return
	}
	a.publishSolutions()
	for i, form := range links {
		a.addLinkTo(a.addUnshown(4000+i), form)
	}
	a.addPasteOn("solutions/boj/3003", holds[0])
	a.addPasteOn("solutions/boj/3004", nil)
	a.addUnshown(5000)
}

// addUnshown adds a problem with one solution, which no post shows, and returns its folder.
func (a *author) addUnshown(number int) string {
	problem := fmt.Sprint("solutions/boj/", number)
	a.writeCase(problem+"/samples/1", true)
	a.writeCase(problem+"/samples/2", false)
	a.addSolutionTo(problem)
	return problem
}

func (a *author) addSolution() { a.addSolutionTo(pick(a, a.problems...)) }

func (a *author) addSolutionTo(problem string) {
	l := pick(a, a.languages...)
	stem := pick(a, "main", "main", "solution", path.Base(problem), "brute", "alt")
	if l == java {
		stem = strings.ToUpper(stem[:1]) + stem[1:]
	}
	s := solution{problem: problem, main: path.Join(problem, pick(a, "", "", "fast", "slow"), stem+"."+l.key), language: l}
	// Beside a second Go program, the first would lose its other files.
	isSecondFile := func(name string) bool { return strings.HasPrefix(name, s.dir()+"/second") }
	if a.files[s.main] != "" || l == golang && slices.ContainsFunc(a.files.paths(), isSecondFile) {
		a.addSolutionTo(pick(a, a.problems...))
		return
	}
	up := strings.Repeat("../", strings.Count(s.dir(), "/")-1) + ".."
	place := strings.NewReplacer("DIR", s.dir(), "UP", up, "ID", fmt.Sprint(a.words)).Replace
	fill := func(text string) string { return strings.Replace(place(text), "WORD", a.newWord(), 1) }
	var imports, declarations, terms string
	var kinds []string
	for _, h := range l.helpers {
		isWanted := regexp.MustCompile(*onlyHelpers).MatchString(h.name) && a.IntN(5) < 2
		if !isWanted || h.name == "second file" && !a.isAlone(s) {
			continue
		}
		kinds = append(kinds, h.name)
		imports += h.imports + "\n"
		declarations += h.declares + "\n"
		terms += " + " + h.term
		for _, name := range h.files.paths() {
			if a.files[place(name)] == "" {
				a.files[place(name)] = fill(h.files[name])
			}
			if strings.Contains(h.files[name], "WORD") {
				s.helpers = append(s.helpers, place(name))
			}
			if h.hiddenBy != "" {
				a.hiders[place(h.hiddenBy)] = fill(h.files[name])
			}
		}
		if !strings.Contains(a.files["solutions/go.mod"], h.goMod) {
			a.files["solutions/go.mod"] += h.goMod
		}
	}
	a.files[s.main] = fill(strings.NewReplacer("IMPORTS", imports+declarations, "TERMS", terms).Replace(l.main))
	a.solutions = append(a.solutions, s)
	a.log("add %s, with %q", s.main, kinds)
	if a.IntN(4) == 0 {
		a.toggleAttemptOf(len(a.solutions) - 1)
	}
}

func (a *author) toggleAttempt() { a.toggleAttemptOf(a.IntN(len(a.solutions))) }

func (a *author) toggleAttemptOf(i int) {
	s := &a.solutions[i]
	marker := s.language.comment + "pulgo:expect WA\n"
	s.isAttempt = !s.isAttempt
	if s.isAttempt {
		a.files[s.main] = marker + strings.Replace(a.files[s.main], "'='", "'?'", 1)
	} else {
		a.files[s.main] = strings.TrimPrefix(strings.Replace(a.files[s.main], "'?'", "'='", 1), marker)
	}
	a.log("make %s an attempt: %t", s.main, s.isAttempt)
}

func (a *author) changeSolution() { a.change(a.someSolution().main) }
func (a *author) changeHelper()   { a.onHelper(a.change) }
func (a *author) breakHelper()    { a.onHelper(a.breakSyntax) }
func (a *author) removeHelper()   { a.onHelper(a.remove) }

// someSolution favours those that a published post shows.
func (a *author) someSolution() solution {
	solutions := slices.Clone(a.solutions)
	for _, e := range a.publishedEmbeds() {
		solutions = append(solutions, a.meantBy(e)...)
	}
	return pick(a, solutions...)
}

func (a *author) onHelper(edit func(name string)) {
	helpers := slices.Concat(a.someSolution().helpers, a.hiders.paths())
	helpers = filter(helpers, func(name string) bool { return a.files[name] != "" })
	if len(helpers) > 0 {
		edit(pick(a, helpers...))
	}
}

func (a *author) change(name string) {
	a.files[name] = wordPattern.ReplaceAllString(a.files[name], a.newWord())
	a.log("change %s", name)
}

func (a *author) breakSyntax(name string) {
	a.files[name] += "(((\n"
	a.log("break %s", name)
}

func (a *author) remove(name string) {
	delete(a.files, name)
	a.log("remove %s", name)
}

// breakSolution keeps one from compiling, or swaps its right and wrong answers and leaves its marker as it is.
func (a *author) breakSolution() {
	s := a.someSolution()
	if a.IntN(2) == 0 {
		a.breakSyntax(s.main)
		return
	}
	a.files[s.main] = strings.NewReplacer("'='", "'?'", "'?'", "'='").Replace(a.files[s.main])
	a.log("give %s the other verdict", s.main)
}

// removeSolution takes its own helpers too: left behind, one in Python would be a solution.
func (a *author) removeSolution() {
	gone := a.someSolution()
	if len(a.writtenFor(gone.problem)) <= 1 {
		return
	}
	a.solutions = filter(a.solutions, func(s solution) bool { return s.main != gone.main })
	a.remove(gone.main)
	for _, name := range gone.helpers {
		if strings.HasPrefix(name, gone.problem) {
			a.remove(name)
		}
	}
}

func (a *author) hideHeader() {
	if len(a.hiders) > 0 {
		name := pick(a, a.hiders.paths()...)
		a.files[name] = a.hiders[name]
		a.log("hide a header with %s", name)
	}
}

func (a *author) addCase() {
	problem := pick(a, a.problems...)
	a.writeCase(fmt.Sprint(problem, pick(a, "/samples/", "/tests/"), len(a.inputs(problem))+1), a.IntN(2) == 0)
}

func (a *author) changeCase() {
	stem := strings.TrimSuffix(pick(a, a.inputs(pick(a, a.problems...))...), ".in")
	a.writeCase(stem, a.files[stem+".out"] != "")
}

func (a *author) writeCase(stem string, hasAnswer bool) {
	input := a.newWord() + "\n"
	if hasAnswer {
		input = "=" + input
		a.files[stem+".out"] = input
	}
	a.files[stem+".in"] = input
	a.log("write %s.in: %q", stem, input)
}

func (a *author) addEmbeds() { a.addEmbedsTo(a.IntN(len(a.posts)), pick(a, a.problems...)) }

// addEmbedsTo adds an embed that shows outputs and, for a solution's file, maybe a helper's too.
func (a *author) addEmbedsTo(i int, problem string) {
	add := func(e embed) {
		e.problem = problem
		a.addEmbed(i, e)
	}
	s := pick(a, a.writtenFor(problem)...)
	cases := pick(a, problem+"/samples/", pick(a, a.inputs(problem)...))
	switch a.IntN(5) {
	case 0:
		add(embed{target: problem + "/"})
	case 1:
		add(embed{target: s.dir() + "/"})
	case 2:
		add(embed{target: cases})
	default:
		option := s.name()
		if s.dir() != problem {
			option = pick(a, option, path.Dir(option))
		}
		add(embed{target: s.main})
		add(embed{target: cases, option: option})
		isSource := func(name string) bool { return strings.HasPrefix(name, "solutions/") && path.Ext(name) != ".txt" }
		if sources := filter(s.helpers, isSource); len(sources) > 0 {
			add(embed{target: pick(a, sources...), user: s.main})
		}
	}
}

func (a *author) addEmbed(i int, e embed) {
	e.caption = a.newWord()
	a.posts[i].embeds = append(slices.Clip(a.posts[i].embeds), e)
	a.log("embed in post%d: %s", i, e)
}

// toggleDraft leaves the first post published, so that there is always something to compare.
func (a *author) toggleDraft() {
	i := 1 + a.IntN(len(a.posts)-1)
	if a.posts[i].hold == nil || a.IntN(3) == 0 {
		a.holdBack(i, pick(a, holds...))
		return
	}
	a.posts[i].hold = nil
	a.log("publish post%d", i)
}

func (a *author) holdBack(i int, h *hold) {
	a.posts[i].hold = h
	a.log("hold back post%d: %s", i, h.name)
}
