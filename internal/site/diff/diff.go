// Package diff finds what changed between two versions of some code, by line and within the line.
package diff

import (
	"regexp"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// A Kind says in which of the versions a line is.
type Kind int

// The kinds of line.
const (
	Kept Kind = iota
	Removed
	Added
)

// A Line is a line of either version.
type Line struct {
	Kind  Kind
	Index int // among the old lines if it is Removed, else among the new
	// Changed are the parts that differ, if the line is much like one of the other version.
	Changed []Range

	isPaired bool
}

// A Range is the bytes of a line from one offset up to another.
type Range struct{ From, To int }

// Lines returns each line of both versions once, in order. Lines that were removed come before those that replace them.
func Lines(before, after []string) []Line {
	d := differ{before: before, after: after}
	next := 0 // the first new line that has not been listed
	for _, change := range lcs.DiffLines(before, after) {
		d.add(Kept, next, change.ReplStart)
		start := len(d.lines)
		d.add(Removed, change.Start, change.End)
		d.add(Added, change.ReplStart, change.ReplEnd)
		d.pair(d.lines[start:], leastIfReplaced)
		next = change.ReplEnd
	}
	d.add(Kept, next, len(after))
	d.pair(d.lines, leastIfMoved)
	return d.lines
}

// How many percent two lines must share to be versions of one. With less, nearly all of each would be marked.
const (
	leastIfReplaced = 50
	leastIfMoved    = 80
)

type differ struct {
	before, after []string
	lines         []Line
}

func (d *differ) add(kind Kind, from, to int) {
	for i := from; i < to; i++ {
		d.lines = append(d.lines, Line{Kind: kind, Index: i})
	}
}

// pair gives each removed line, and the added one that is most like it, their changed parts. Pairs keep their order.
func (d *differ) pair(lines []Line, leastPercent int) {
	const reach = 20 // how far to look for a partner
	added := unpaired(lines, Added)
	for _, removed := range unpaired(lines, Removed) {
		best, partner := comparison{percent: leastPercent - 1}, -1
		for i, candidate := range added[:min(reach, len(added))] {
			if c := compare(d.before[removed.Index], d.after[candidate.Index]); c.percent > best.percent {
				best, partner = c, i
			}
		}
		if partner >= 0 {
			removed.Changed, added[partner].Changed = best.inOld, best.inNew
			removed.isPaired, added[partner].isPaired = true, true
			added = added[partner+1:]
		}
	}
}

func unpaired(lines []Line, kind Kind) (found []*Line) {
	for i, line := range lines {
		if line.Kind == kind && !line.isPaired {
			found = append(found, &lines[i])
		}
	}
	return found
}

// A comparison is how two lines differ.
type comparison struct {
	inOld, inNew []Range
	percent      int // of their text, white space aside, that they share
}

// word matches a name or a number, a stretch of white space, or any other character.
var word = regexp.MustCompile(`(?s)[\pL\pN_]+|\s+|.`)

func compare(before, after string) (c comparison) {
	oldWords, newWords := word.FindAllString(before, -1), word.FindAllString(after, -1)
	for _, change := range lcs.DiffLines(oldWords, newWords) {
		c.inOld = appendWords(c.inOld, oldWords, change.Start, change.End)
		c.inNew = appendWords(c.inNew, newWords, change.ReplStart, change.ReplEnd)
	}
	all := inkIn(before) + inkIn(after)
	changed := inkInRanges(before, c.inOld) + inkInRanges(after, c.inNew)
	c.percent = 100 * (all - changed) / max(1, all)
	return c
}

// appendWords adds the range of some of a line's words. It joins two ranges that only a space parts.
func appendWords(ranges []Range, words []string, from, to int) []Range {
	if from == to {
		return ranges
	}
	before := strings.Join(words[:from], "")
	r := Range{len(before), len(before) + len(strings.Join(words[from:to], ""))}
	if last := len(ranges) - 1; last >= 0 && inkIn(before[ranges[last].To:]) == 0 {
		ranges[last].To = r.To
		return ranges
	}
	return append(ranges, r)
}

// inkIn counts the bytes of a text that are no white space.
func inkIn(text string) int { return len(strings.Join(strings.Fields(text), "")) }

func inkInRanges(text string, ranges []Range) (ink int) {
	for _, r := range ranges {
		ink += inkIn(text[r.From:r.To])
	}
	return ink
}
