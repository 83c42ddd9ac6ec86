package frames

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/trace"
)

// This file answers, from a source's assignments and accesses, what the drawers ask about a marker's item.

// describe gives each of a marker's items its [trace.Usage].
func (u *usage) describe(m Marker, syntax trace.Syntax) {
	expressions := lo.Map(m.Expressions[m.Gaps():], func(typed string, _ int) string { return squeezed(typed) })
	for i, expression := range expressions {
		item := &m.Items[i]
		literals := u.literalsIn(expression)
		item.Indexings = u.indexingsOf(expression, literals)
		item.Parts, _ = lo.Last(literals)
		item.IsHeap = slices.Contains(u.heaps, expression)
		isPart := strings.ContainsAny(expression, ":(") // as h[:size] is, whose length is then the size
		item.HasSize = u.hasSize && !isPart && !item.IsHeap
		item.Front = fmt.Sprintf(syntax.Front, expression)
		if item.Role == trace.In {
			item.Indexed = u.indexed(expression, expressions[item.Target], m.Offset)
			item.TargetIndex = u.targetIndex(expression, expressions[item.Target])
		}
	}
}

// literalsIn returns the parts of each tuple that is put into a variable, or into one that it is taken from.
func (u *usage) literalsIn(variable string) (literals [][]string) {
	holders := []string{variable}
	for _, a := range u.assignments {
		if a.to == variable && !a.isAddition {
			holders = append(holders, u.variablesIn(a.from)...)
		}
	}
	for _, a := range u.assignments {
		holder, _, _ := strings.Cut(a.to, "[")
		if !slices.Contains(holders, holder) {
			continue
		}
		if parts := u.literalParts(a.from, 0); len(parts) > 1 {
			literals = append(literals, parts)
		}
	}
	return literals
}

// partOf returns the part of a variable, or of an item that was taken from it, by which an index goes; or "".
func (u *usage) partOf(variable string, i index) string {
	isTakenFromIt := func(a assignment) bool {
		return slices.Contains(i.origin.variables, a.to) && !a.isAddition && slices.Contains(u.variablesIn(a.from), variable)
	}
	if slices.Contains(i.origin.variables, variable) || slices.ContainsFunc(u.assignments, isTakenFromIt) {
		return i.origin.part
	}
	return ""
}

// indexingsOf returns [trace.Usage.Indexings], for a variable that holds some literals.
func (u *usage) indexingsOf(variable string, literals [][]string) (found []string) {
	readings := []func(index) string{index.field, index.name, func(i index) string { return u.partOf(variable, i) }}
	for _, literal := range literals {
		readings = append(readings, func(i index) string { return strconv.Itoa(slices.Index(literal, i.text)) })
	}
	for _, cell := range lo.Filter(u.accesses, func(a access, _ int) bool { return len(a.indices) > 1 }) {
		for _, read := range readings {
			parts := lo.Map(cell.indices, func(i index, _ int) string {
				if part := read(i); partName.MatchString(part) && !isConstant(i.text) {
					return part
				}
				return "?"
			})
			found = append(found, strings.Join(parts, " "))
		}
	}
	return lo.Uniq(found)
}

var (
	partName     = regexp.MustCompile(`^[\pL\d_/]+$`) // a field or a place
	firstOperand = regexp.MustCompile(`^[\pL\d_.]*`)
)

// field returns the field from which an index comes, whichever variable has it.
func (i index) field() string {
	if isPlace := isConstant(i.origin.part); isPlace {
		return ""
	}
	return i.origin.part
}

// name returns the variable with which an index starts. An nx is an x.
func (i index) name() string {
	name := firstOperand.FindString(i.text)
	if axis := strings.ToLower(name[max(0, len(name)-1):]); strings.ContainsAny(axis, "xyz") {
		return axis
	}
	return name
}

// targetIndex returns [trace.Usage.TargetIndex].
func (u *usage) targetIndex(mark, target string) string {
	var parts []string
	for _, a := range u.accesses {
		if a.list == target {
			parts = append(parts, u.partOf(mark, a.indices[0]))
		}
	}
	if distinct := lo.Uniq(lo.Compact(parts)); len(distinct) == 1 {
		return distinct[0]
	}
	return ""
}

// indexed compares the indices of a mark with those of its target.
func (u *usage) indexed(mark, target string, marker int) (found trace.Indexed) {
	isBy := func(a access, variable string, offset int) bool {
		if a.indices[0].text != variable {
			return false
		}
		own, _ := u.scopeOf(variable, a.at)
		other, _ := u.scopeOf(variable, offset)
		return own == other
	}
	for _, a := range u.accesses {
		isMark := isBy(a, mark, marker)
		isOfMark := a.list == mark && !isConstant(a.indices[0].text)
		indexesTargetAlike := func(other access) bool { return other.list == target && isBy(other, a.indices[0].text, a.at) }
		switch {
		case isMark && a.list == target, isOfMark && slices.ContainsFunc(u.accesses, indexesTargetAlike):
			return trace.LikeTarget
		case isMark, isOfMark:
			found = trace.Otherwise
		}
	}
	return found
}

// heapCall matches a function of Python's heapq or of C++'s algorithm, and its list.
var heapCall = regexp.MustCompile(`\b(?:heap(?:push|pop|ify|replace)\w*|(?:push|pop|make)_heap)` +
	`\(\s*([^,()]+?)(?:\.begin\(|\s*[,)])`)

func (u *usage) findHeaps() []string {
	return lo.Map(heapCall.FindAllStringSubmatch(u.Code, -1), func(call []string, _ int) string { return call[1] })
}

// counting matches size++, --size and size += 1.
var counting = regexp.MustCompile(`\w+(?:\+\+|--| ?[+-]= ?1\b)|(?:\+\+|--)\w+`)

// countsItems reports whether a list is indexed by a variable that is counted both up and down, and is no loop's.
func (u *usage) countsItems() bool {
	isUp, isDown := map[string]bool{}, map[string]bool{}
	for _, step := range counting.FindAllString(u.Code, -1) {
		variable := name.FindString(step)
		isUp[variable] = isUp[variable] || strings.Contains(step, "+")
		isDown[variable] = isDown[variable] || strings.Contains(step, "-")
	}
	return slices.ContainsFunc(u.accesses, func(a access) bool {
		variable := strings.Trim(a.indices[0].text, "+-")
		own := variable[strings.LastIndex(variable, ".")+1:] // size for h.size, whatever h is called
		if !isUp[own] || !isDown[own] {
			return false
		}
		_, isOfALoop := u.scopeOf(variable, a.at)
		return !isOfALoop
	})
}
