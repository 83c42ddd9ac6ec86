package prose

import (
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A source is a file that a post shows, through time.
type source struct {
	*files.File
	versions []*files.Content // newest first, from the saved one on
}

// A rename is what became of a name. The zero rename says that nothing is seen in its place.
type rename struct {
	to        string
	isCertain bool // the name was new, and took each place that the old one lost
}

func (s *source) now() *code { return codeOf.Of(s.Content) }

// thinnedWords returns each word that some version has less often than the one before.
// Only these can be lost names, so most files need no lexer.
func (s *source) thinnedWords() (words []string) {
	lines := lo.Map(s.versions, func(v *files.Content, _ int) []string { return strings.Split(lang.TextOf(v), "\n") })
	for older := 1; older < len(lines); older++ {
		removed, added := lo.Difference(lines[older], lines[older-1])
		lost := lo.CountValues(wordsIn(strings.Join(removed, " ")))
		for _, line := range added {
			for _, word := range wordsIn(withoutComment(line)) {
				lost[word]--
			}
		}
		words = append(words, lo.Keys(lo.PickBy(lost, func(_ string, times int) bool { return times > 0 }))...)
	}
	return words
}

// withoutComment may cut too much, which only makes more words seem lost.
func withoutComment(line string) string {
	for _, opener := range []string{"//", "/*", "#", "--"} {
		line, _, _ = strings.Cut(line, opener)
	}
	return line
}

// uses returns how often a version has a name. It spares the lexer where it can.
func (s *source) uses(version int, name string) int {
	if !strings.Contains(lang.TextOf(s.versions[version]), name) {
		return 0
	}
	return codeOf.Of(s.versions[version]).uses[name]
}

func (s *source) everHad(name string) bool {
	return slices.ContainsFunc(lo.Range(len(s.versions)), func(version int) bool { return s.uses(version, name) > 0 })
}

// renames returns what became of a name each time that the file lost uses of it, newest first.
func (s *source) renames(name string) (all []rename) {
	for older := 1; older < len(s.versions); older++ {
		if s.uses(older, name) <= s.uses(older-1, name) {
			continue
		}
		r := renameBetween(codeOf.Of(s.versions[older]), codeOf.Of(s.versions[older-1]), name)
		if r.to != "" && !s.now().has(r.to) {
			since := &source{s.File, s.versions[:older]}
			next := since.renames(r.to)[0]
			r = rename{next.to, r.isCertain && next.isCertain}
		}
		all = append(all, r)
	}
	return all
}

// renameBetween returns the name that most often took another's place from one version to the next.
func renameBetween(before, after *code, name string) rename {
	// Names that only one version has all look alike, so that a plain rename is no difference.
	shape := func(t token, _ int) string {
		if t.isName && (before.uses[t.text] == 0 || after.uses[t.text] == 0) {
			return ""
		}
		return " " + t.text
	}
	places := map[string]int{}
	hasOtherChanges := false // around the name
	for _, hunk := range lcs.DiffLines(spelt(before.lines), spelt(after.lines)) {
		was := slices.Concat(before.lines[hunk.Start:hunk.End]...)
		is := slices.Concat(after.lines[hunk.ReplStart:hunk.ReplEnd]...)
		shapeWas, shapeIs := lo.Map(was, shape), lo.Map(is, shape)
		for i, j := range aligned(shapeWas, shapeIs) {
			if was[i] == (token{name, true}) && is[j].isName && is[j].text != name {
				places[is[j].text]++
				hasOtherChanges = hasOtherChanges || !slices.Equal(shapeWas, shapeIs)
			}
		}
	}
	lost := before.uses[name] - after.uses[name]
	isMostlyRemoved := 2*lo.Sum(lo.Values(places)) <= lost
	if isMostlyRemoved {
		return rename{}
	}
	to := lo.MaxBy(slices.Sorted(maps.Keys(places)), func(a, b string) bool { return places[a] > places[b] })
	tookEachPlace := len(places) == 1 && places[to] >= lost
	mayBeChance := places[to] == 1 && hasOtherChanges
	return rename{to, tookEachPlace && before.uses[to] == 0 && !mayBeChance}
}

func spelt(lines [][]token) []string {
	return lo.Map(lines, func(line []token, _ int) string {
		return strings.Join(lo.Map(line, func(t token, _ int) string { return t.text }), " ")
	})
}

// aligned returns where each token went that was kept, or was replaced one for one.
// It is empty for code that was written anew, in which tokens meet only by chance.
func aligned(was, is []string) map[int]int {
	places := map[int]int{}
	kept, i, j := 0, 0, 0
	end := lcs.Diff{Start: len(was), End: len(was), ReplStart: len(is), ReplEnd: len(is)}
	for _, change := range append(lcs.DiffLines(was, is), end) {
		kept += change.Start - i
		upTo := change.Start
		if change.End-change.Start == change.ReplEnd-change.ReplStart {
			upTo = change.End
		}
		for offset := range upTo - i {
			places[i+offset] = j + offset
		}
		i, j = change.End, change.ReplEnd
	}
	if 2*kept < min(len(was), len(is)) {
		return nil
	}
	return places
}
