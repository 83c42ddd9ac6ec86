package frames

import (
	"slices"
	"sort"

	"github.com/samber/lo"
)

// A usage is how a source fills and indexes its variables.
type usage struct {
	*Source
	chains      []Chain
	assignments []assignment
	accesses    []access
	heaps       []string // the lists that a library keeps as heaps
	hasSize     bool     // as in [trace.Usage]
}

// An access names an item or a cell, as board[ny][nx] does. Adding i to a list counts as one too.
type access struct {
	at      int
	list    string
	indices []index
}

// An index is one of an access's.
type index struct {
	text   string
	origin origin
}

// An origin is the part of a point or a tuple from which a number was worked out, as cur.y is for ny := cur.y + 1.
type origin struct {
	variables []string // that hold the point
	part      string
}

func usageIn(s *Source) *usage {
	u := &usage{Source: s, chains: s.Chains()}
	u.assignments = s.assignments(u.chains)
	for _, c := range u.chains {
		u.addAccess(c)
	}
	for _, a := range u.assignments {
		switch {
		case a.isIndex:
			u.accesses = append(u.accesses, access{a.at, s.spell(a.from), []index{{text: a.to}}})
		case a.isAddition:
			u.accesses = append(u.accesses, access{a.from.start, a.to, []index{{text: s.spell(a.from)}}})
		}
	}
	u.heaps, u.hasSize = u.findHeaps(), u.countsItems()
	return u
}

func (u *usage) addAccess(c Chain) {
	steps := lo.DropWhile(c.Steps, func(step Step) bool { return step.index() == "" })
	if len(steps) == 0 {
		return
	}
	a := access{at: c.Start, list: u.spell(span{c.Start, steps[0].Start})}
	for _, step := range lo.TakeWhile(steps, func(step Step) bool { return step.index() != "" }) {
		a.indices = append(a.indices, index{step.index(), u.originOf(step.inside())})
	}
	u.accesses = append(u.accesses, a)
}

func (u *usage) chainsIn(x span) []Chain {
	from := func(at int) int {
		return sort.Search(len(u.chains), func(i int) bool { return u.chains[i].Start >= at })
	}
	return u.chains[from(x.start):max(from(x.start), from(x.end))]
}

func (u *usage) variablesIn(x span) []string {
	return lo.Map(u.chainsIn(x), func(c Chain, _ int) string { return c.Root })
}

// originOf goes by an expression's first operand that has one.
func (u *usage) originOf(x span) origin {
	done := 0
	for _, c := range u.chainsIn(x) {
		if c.Start < done { // it lies in the brackets of the last
			continue
		}
		done = c.End
		if found := u.originOfOperand(c); found.part != "" {
			return found
		}
	}
	return origin{}
}

func (u *usage) originOfOperand(c Chain) origin {
	if last, hasSteps := lo.Last(c.Steps); hasSteps {
		return origin{[]string{c.Root}, last.part()}
	}
	setsIt := func(a assignment) bool { return a.at <= c.Start && a.to == c.Root && !a.isAddition }
	latest, _, isSet := lo.FindLastIndexOf(u.assignments, setsIt)
	switch {
	case !isSet || latest.isIndex || u.functionAt(latest.from.start) != u.functionAt(c.Start):
		return origin{}
	case latest.part != "":
		return origin{u.variablesIn(latest.from), latest.part}
	}
	return u.originOf(latest.from)
}

// functionAt returns the start of the outermost function that holds an offset, or -1.
func (u *usage) functionAt(offset int) int {
	if function, isInOne := lo.Find(u.around(offset), func(b Block) bool { return !b.IsLoop }); isInOne {
		return function.Start
	}
	return -1
}

// scopeOf returns the start of the innermost loop around an offset that declares a variable, or else of its function.
func (u *usage) scopeOf(variable string, offset int) (start int, isLoop bool) {
	for _, b := range slices.Backward(u.around(offset)) {
		declaresIt := func(a assignment) bool {
			isInHead := b.Start <= a.from.start && a.from.start < b.Body
			return isInHead && a.isOfALoop && a.to == variable
		}
		if b.IsLoop && slices.ContainsFunc(u.assignments, declaresIt) {
			return b.Start, true
		}
	}
	return u.functionAt(offset), false
}
