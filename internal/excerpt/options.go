package excerpt

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// Options are what a link's title asks for. Package site reads them when it fills a template's data.
type Options struct {
	Fold  bool // collapse the code
	Trace bool // add the step player to each case
	Run   bool // let the reader run other input

	given []*option
}

// An option is a word of a link's title: NAME, or NAME=VALUE.
type option struct {
	usage string // as a message lists it: "fold", "solution=NAME"
	// apply sets the option, or says why it does not fit the embed. Options are applied in the table's order.
	apply func(e *Embed, value string) error
	// needs returns what the option needs from the judge for one of the embed's solutions. It may be nil.
	needs func(e *Embed, s *problem.Solution) []judge.Need
	// repeats says that it may be given several values.
	repeats bool
}

var options = []*option{
	{usage: "output", apply: applyOutput},
	{usage: "growth", apply: applyGrowth, needs: growthNeeds},
	{usage: "solution=NAME", apply: applySolution, repeats: true},
	{usage: "fold", apply: applyFold},
	{usage: "trace", apply: applyTrace, needs: traceNeeds},
	{usage: "run", apply: applyRun, needs: runNeeds},
	{usage: "methods", apply: applyMethods},
	{usage: "mark=REGION", apply: applyMark, repeats: true},
	{usage: "diff=SOLUTION", apply: applyDiff, needs: diffNeeds},
	{usage: "counts=CASE", apply: applyCounts, needs: countsNeeds},
}

// matches returns the value that a word gives the option, and whether the word is this option.
func (o *option) matches(word string) (value string, ok bool) {
	name, _, takesValue := strings.Cut(o.usage, "=")
	if takesValue {
		return strings.CutPrefix(word, name+"=")
	}
	return "", word == name
}

// readOptions applies the options in the link's title.
func (e *Embed) readOptions() error {
	words := e.Typed.Options
	for _, word := range words {
		if err := checkKnown(word); err != nil {
			return err
		}
	}
	for _, o := range options {
		for i, word := range words {
			value, ok := o.matches(word)
			if !ok || slices.Contains(words[:i], word) {
				continue
			}
			if slices.Contains(e.given, o) && !o.repeats {
				return diag.Msgf("the option `%s` is given twice; keep one", o.usage)
			}
			if err := o.apply(e, value); err != nil {
				return err
			}
			e.given = append(e.given, o)
		}
	}
	return nil
}

func checkKnown(word string) error {
	var usages []string
	for _, o := range options {
		if _, ok := o.matches(word); ok {
			return nil
		}
		usages = append(usages, o.usage)
	}
	return diag.Join(diag.Msgf("unknown option `%s` in the link's title", word), suggest.Choices(word, usages))
}

// applySolution makes the embed use the problem's solution of that folder or file name.
func applySolution(e *Embed, name string) error {
	if !e.showsCases() {
		return diag.Msgf("the option `solution=` is for cases; remove it here")
	}
	named, err := solutionsNamed(e.Problem.Solutions, e.Problem, name)
	if err == nil {
		e.chooseOne(named)
	}
	return err
}

// solutionsNamed returns those of a problem's programs that have a folder's or a file's name.
func solutionsNamed(programs []*problem.Solution, p *problem.Problem, name string) ([]*problem.Solution, error) {
	name = norm.NFC.String(strings.Trim(name, "/"))
	var named []*problem.Solution
	var known []string
	for _, s := range programs {
		file := s.Name()
		if slices.Contains([]string{file, path.Dir(file), strings.TrimSuffix(file, path.Ext(file))}, name) {
			named = append(named, s)
		}
		known = append(known, s.ShortName())
	}
	if named == nil {
		return nil, diag.Join(diag.Msgf("%s has no solution `%s`", p.Path, name), suggest.Choices(name, known))
	}
	return named, nil
}

func applyFold(e *Embed, _ string) error {
	if !e.showsCode() {
		return diag.Msgf("the option `fold` is for code; remove it here")
	}
	e.Fold = true
	return nil
}

func applyTrace(e *Embed, _ string) error {
	if err := checkLanguageHas[lang.Tracer](e, errNoPlayer); err != nil {
		return err
	}
	e.Trace = true
	return nil
}

func traceNeeds(e *Embed, s *problem.Solution) (needs []judge.Need) {
	if has[lang.Tracer](s) {
		for _, c := range e.casesOf(s) {
			needs = append(needs, judge.Need{Solution: s, Kind: judge.Trace, Case: c})
		}
	}
	return needs
}

func applyRun(e *Embed, _ string) error {
	if err := checkLanguageHas[lang.BrowserCompiler](e, errNoBrowser); err != nil {
		return err
	}
	e.Run = true
	return nil
}

func runNeeds(e *Embed, s *problem.Solution) []judge.Need {
	if !has[lang.BrowserCompiler](s) {
		return nil
	}
	needs := []judge.Need{{Solution: s, Kind: judge.Browser}}
	if e.Trace && has[lang.Tracer](s) {
		needs = append(needs, judge.Need{Solution: s, Kind: judge.Redraw})
	}
	return needs
}

// has reports whether a solution's language has an optional part.
func has[Part any](s *problem.Solution) bool {
	_, ok := s.Language.(Part)
	return ok
}

func errNoPlayer(s *problem.Solution) error {
	return diag.Msgf("the step player works for Go, Python, Java and C++, and %s is %s; remove the option",
		s.Main.Path, s.Language.Entry().Name)
}

func errNoBrowser(s *problem.Solution) error {
	return diag.Msgf("only Go and Python run in the browser, and %s is %s; remove the option",
		s.Main.Path, s.Language.Entry().Name)
}

// checkLanguageHas says why an option for cases, which needs an optional part of a language, does not fit.
func checkLanguageHas[Part any](e *Embed, errLack func(*problem.Solution) error) error {
	if !e.showsCases() {
		return diag.Msgf("the options `trace` and `run` are for cases; link to one, such as samples/1.in")
	}
	if i := slices.IndexFunc(e.Cases, (*problem.Case).Generated); i >= 0 {
		return diag.Msgf("the options `trace` and `run` need a case that is stored, and %s is generated; link to a small one",
			e.Cases[i].Name)
	}
	if !slices.ContainsFunc(e.Solutions, has[Part]) {
		return errLack(e.Solutions[0])
	}
	return nil
}
