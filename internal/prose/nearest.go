package prose

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/excerpt"
)

// Likeness is the share of their words and signs that two texts have in common, from 0 to 1.
const (
	leastAlike = 0.5
	leastLead  = 0.1 // by which a place must be more alike than any other
)

// A window is some lines of code in a row, held against a run of a quotation.
type window struct {
	start, end int
	likeness   float64
	// How like the run's its first and last lines are. A last line that nests otherwise is not like it at all.
	first, last float64
}

// nearest returns the lines of some code that are most like a quotation, run by run, and whether they stand out as its new form.
func nearest(q excerpt.Quotation, code []excerpt.Line) (place excerpt.Quotation, standsOut bool) {
	standsOut = true
	for _, run := range q {
		candidates := windows(run, code, q[0][0], place)
		best := window{}
		for w := range candidates {
			if w.rank() > best.rank() {
				best = w
			}
		}
		for w := range candidates {
			isElsewhere := w.end <= best.start || w.start >= best.end
			isRival := isElsewhere && best.likeness < 1 && w.likeness > best.likeness-leastLead
			standsOut = standsOut && !isRival
		}
		standsOut = standsOut && min(best.likeness, best.first, best.last) >= leastAlike
		place = append(place, code[best.start:best.end])
		code = code[best.end:]
	}
	return place, standsOut
}

// rank lets the right ends make up for lines that were added between them.
func (w window) rank() float64 { return w.likeness * (1 + w.first + w.last) }

// windows yields those that are at most about twice as long as a run.
// The quotation's top line and its place so far tell how lines nest.
func windows(run, code []excerpt.Line, top excerpt.Line, above excerpt.Quotation) iter.Seq[window] {
	first, last := run[0], run[len(run)-1]
	words := lo.Map(code, func(line excerpt.Line, _ int) []string { return wordsOf(line) })
	likeLast := lo.Map(words, func(own []string, _ int) float64 { return newBag(last).add(own) })
	whole := newBag(run...)
	return func(yield func(window) bool) {
		for start := range code {
			topOfPlace := code[start]
			if len(above) > 0 && len(above[0]) > 0 {
				topOfPlace = above[0][0]
			}
			likeFirst := newBag(first).add(words[start])
			quoted := bag{left: maps.Clone(whole.left), all: whole.all}
			for i := start; i < min(len(code), start+2*len(run)+8); i++ {
				nestsAlike := excerpt.NestAlike(top, last, topOfPlace, code[i])
				if !yield(window{start, i + 1, quoted.add(words[i]), likeFirst, lo.Ternary(nestsAlike, likeLast[i], 0)}) {
					return
				}
			}
		}
	}
}

func wordsOf(line excerpt.Line) []string { return slices.Collect(wordsAndSigns(line.Text)) }

// weightOf counts a word for more than a sign, since any two lines share brackets.
func weightOf(word string) int { return lo.Ternary(strings.ContainsFunc(word, isInWord), 3, 1) }

// A bag has the words and signs of some lines, against which others are counted off.
type bag struct {
	left        map[string]int
	shared, all int
}

func newBag(lines ...excerpt.Line) *bag {
	words := lo.FlatMap(lines, func(line excerpt.Line, _ int) []string { return wordsOf(line) })
	return &bag{left: lo.CountValues(words), all: lo.SumBy(words, weightOf)}
}

// add counts off more words, and returns the likeness of all that were added.
func (b *bag) add(words []string) float64 {
	for _, word := range words {
		if b.left[word] > 0 {
			b.left[word]--
			b.shared += 2 * weightOf(word)
		}
	}
	b.all += lo.SumBy(words, weightOf)
	return float64(b.shared) / float64(b.all)
}
