package prose

import (
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/samber/lo"
)

// A rename is what became of a name. The zero rename says that nothing is seen in its place.
type rename struct {
	to        string
	isCertain bool // the old name was the author's own, and a new one took each place that it lost
}

// renameBetween returns the name that most often took another's place from one version to the next.
func renameBetween(before, after *code, name string) rename {
	c := change{before, after, name}
	lost := before.uses[name] - after.uses[name]
	successors := c.onLinesOfOneShape()
	mayBeChance := false
	if len(successors) < lost {
		successors = c.inChangedLines()
		mayBeChance = len(successors) == 1
	}
	isMostlyRemoved := 2*len(successors) <= lost
	if isMostlyRemoved {
		return rename{}
	}
	places := lo.CountValues(successors)
	to := lo.MaxBy(slices.Sorted(maps.Keys(places)), func(a, b string) bool { return places[a] > places[b] })
	tookEachPlace := len(places) == 1 && places[to] >= lost
	isNew := before.uses[to] == 0
	isCertain := tookEachPlace && isNew && !mayBeChance && before.declares(name)
	return rename{to, isCertain}
}

// A change is two versions, in which the successors of a name are sought: one for each place that it lost to another name.
type change struct {
	before, after *code
	name          string
}

// onLinesOfOneShape pairs the lines that differ only in names, wherever they have moved.
func (c change) onLinesOfOneShape() (successors []string) {
	key := func(line []token) string { return strings.Join(c.shapeOf(line), "\n") }
	now := lo.GroupBy(c.after.lines, key)
	for shape, lines := range lo.GroupBy(c.before.lines, key) {
		if len(lines) != len(now[shape]) {
			continue
		}
		is := slices.Concat(now[shape]...)
		for i, was := range slices.Concat(lines...) {
			if c.succeeds(was, is[i]) {
				successors = append(successors, is[i].text)
			}
		}
	}
	return successors
}

// inChangedLines pairs the tokens of lines that were replaced, and may have other edits too.
func (c change) inChangedLines() (successors []string) {
	for _, hunk := range lcs.DiffLines(spelt(c.before.lines), spelt(c.after.lines)) {
		was := slices.Concat(c.before.lines[hunk.Start:hunk.End]...)
		is := slices.Concat(c.after.lines[hunk.ReplStart:hunk.ReplEnd]...)
		for i, j := range aligned(c.shapeOf(was), c.shapeOf(is)) {
			if c.succeeds(was[i], is[j]) {
				successors = append(successors, is[j].text)
			}
		}
	}
	return successors
}

func (c change) succeeds(was, is token) bool {
	return was == token{c.name, true} && is.isName && is.text != c.name
}

// shapeOf puts one placeholder for the name, and for each name that only one version has.
// So a line has the same shape after a plain rename.
func (c change) shapeOf(tokens []token) []string {
	return lo.Map(tokens, func(t token, _ int) string {
		isInBoth := c.before.uses[t.text] > 0 && c.after.uses[t.text] > 0
		if t.isName && (t.text == c.name || !isInBoth) {
			return "name"
		}
		return " " + t.text
	})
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
	for _, edit := range append(lcs.DiffLines(was, is), end) {
		kept += edit.Start - i
		upTo := edit.Start
		isOneForOne := edit.End-edit.Start == edit.ReplEnd-edit.ReplStart
		if isOneForOne {
			upTo = edit.End
		}
		for offset := range upTo - i {
			places[i+offset] = j + offset
		}
		i, j = edit.End, edit.ReplEnd
	}
	if 2*kept < min(len(was), len(is)) {
		return nil
	}
	return places
}
