package prose

import (
	"iter"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A source is a file that a post shows, through time.
type source struct {
	*files.File
	versions []*files.Content // newest first, from the saved one on
}

func (s *source) now() *code { return codeOf.Of(s.Content) }

// maybeLostWords returns each word that some version has less often than the one before.
// Only these can be lost names, so most files need no lexer.
func (s *source) maybeLostWords() (words []string) {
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

// everHad reports whether some version has a name; with a dot before it, as a member.
func (s *source) everHad(name string) bool {
	return slices.ContainsFunc(s.versions, func(v *files.Content) bool { return codeOf.Of(v).uses[name] > 0 })
}

// renames yields what became of a name each time that the file lost uses of it, newest first.
func (s *source) renames(name string) iter.Seq[rename] {
	return func(yield func(rename) bool) {
		for older := 1; older < len(s.versions); older++ {
			before, after := codeOf.Of(s.versions[older]), codeOf.Of(s.versions[older-1])
			if before.uses[name] <= after.uses[name] {
				continue
			}
			r := renameBetween(before, after, name)
			if r.to != "" && !s.now().has(r.to) {
				since := &source{s.File, s.versions[:older]}
				next := since.lastRename(r.to)
				r = rename{next.to, r.isCertain && next.isCertain}
			}
			if !yield(r) {
				return
			}
		}
	}
}

// lastRename returns the first of [source.renames], if the file has ever lost a use of the name.
func (s *source) lastRename(name string) rename {
	for r := range s.renames(name) {
		return r
	}
	return rename{}
}

// withRenames puts into a text each new name that is certain.
func (s *source) withRenames(text string) string {
	newNames := map[string]string{}
	for _, name := range lo.Uniq(wordsIn(text)) {
		if r := s.lastRename(name); r.isCertain {
			newNames[name] = r.to
		}
	}
	return anyWord.ReplaceAllStringFunc(text, func(word string) string { return lo.ValueOr(newNames, word, word) })
}
