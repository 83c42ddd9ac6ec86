package frames

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/lang/outline"
)

// An assignment gives a variable a value: by =, as a loop's variable, or by a call such as q.push(x).
type assignment struct {
	at         int // where it takes effect
	to         string
	from       span
	part       string // of that value, if it is unpacked: "0/2" for y in y, x = q.pop()
	isIndex    bool   // it is the index of that value, as i is in `for i, e := range edges`
	isOfALoop  bool
	isAddition bool // the value goes into the variable, as into a queue
}

var (
	operator  = regexp.MustCompile(`^[\])]?[ \t]*(?::?=|in\b|:)`)
	inForHead = regexp.MustCompile(`\bfor\b[^;{}=\n]*$`)
	// withIndices matches what gives a loop an index before each item.
	withIndices = regexp.MustCompile(`^\s*(?:range\s|enumerate\()`)
	// addsItem matches a function that puts its second argument into its first.
	addsItem = regexp.MustCompile(`(?i)push|append`)
)

// assignments returns all of a source's, in order.
func (s *Source) assignments(chains []Chain) (found []assignment) {
	byStart := map[int]Chain{}
	for _, c := range chains {
		byStart[c.Start] = c
	}
	done := 0 // a chain before this is a part of an assignment already
	for _, c := range chains {
		found = append(found, s.additionsBy(c)...)
		if c.Start < done {
			continue
		}
		targets := []Chain{c}
		for s.signAt(c.End) == "," && byStart[s.skipSpace(c.End+1)].Root != "" {
			c = byStart[s.skipSpace(c.End+1)]
			targets = append(targets, c)
		}
		for _, a := range s.assignmentsTo(targets) {
			found, done = append(found, a), a.at
		}
	}
	slices.SortStableFunc(found, func(a, b assignment) int { return a.at - b.at })
	return found
}

// assignmentsTo returns nothing if no operator follows the targets.
func (s *Source) assignmentsTo(targets []Chain) (found []assignment) {
	start, end := targets[0].Start, targets[len(targets)-1].End
	sign := operator.FindString(s.Code[end:])
	isOfALoop := inForHead.MatchString(s.Code[s.LineStart(s.Line(start)):start])
	isEquals := strings.HasSuffix(sign, "=") && s.signAt(end+len(sign)) != "="
	isIndexOfTarget := len(targets) == 1 && strings.ContainsAny(sign, "])")
	isLoopOver := isOfALoop && sign != "" && !strings.HasSuffix(sign, "=")
	if isIndexOfTarget || !isEquals && !isLoopOver {
		return nil
	}
	values := s.expressionsAt(end + len(sign))
	indices := withIndices.FindString(s.Code[values[0].start:])
	if indices != "" {
		list := s.chainAt(s.skipSpace(values[0].start + len(indices)))
		values = []span{{list.Start, list.End}}
	}
	values = values[:min(len(values), len(targets))]
	for i, target := range targets {
		a := assignment{at: values[len(values)-1].end, to: s.spell(span{target.Start, target.End}), isOfALoop: isOfALoop}
		a.from = values[min(i, len(values)-1)]
		switch {
		case indices != "":
			a.isIndex = i == 0
		case len(values) < len(targets):
			a.part = fmt.Sprint(i, "/", len(targets))
		}
		found = append(found, a)
	}
	return found
}

// additionsBy returns what a chain puts into a collection, as q.add(x), heappush(q, x) and append(q, x) do.
func (s *Source) additionsBy(c Chain) []assignment {
	if len(c.Steps) == 0 {
		return nil
	}
	call := c.Steps[len(c.Steps)-1]
	if call.Bracket != "(" || call.index() != "" {
		return nil
	}
	inside := call.inside()
	arguments := s.expressionsAt(inside.start)
	switch {
	case len(arguments) == 2 && addsItem.MatchString(c.Root+call.Member):
		collection := strings.TrimPrefix(s.spell(arguments[0]), "&")
		return []assignment{{at: call.End, to: collection, from: arguments[1], isAddition: true}}
	case strings.HasPrefix(call.Member, "emplace"):
		inside = span{inside.start - 1, inside.end + 1} // its arguments are a tuple
	case call.Member == "":
		return nil
	}
	return []assignment{{at: call.End, to: s.spell(span{c.Start, call.Start}), from: inside, isAddition: true}}
}

// beforeLiteral matches a tuple's bracket, and what may stand before it: a type, nothing, or a function that makes one.
var beforeLiteral = regexp.MustCompile(`^\s*(?:[^{(]*\{|[(\[]|(?:new\s[^(]*|(?:std::)?make_\w+|pair<.*>|deque)\()`)

// literalParts returns the parts of a tuple as it is written, with those of any tuple in it; or else the expression alone.
func (s *Source) literalParts(x span, depth int) (parts []string) {
	head := beforeLiteral.FindString(s.Code[x.start:x.end])
	open := x.start + len(head) - 1
	isLiteral := head != "" && s.skipSpace(s.Closer(open)+1) >= x.end
	if !isLiteral || depth > outline.MaxDepth {
		return []string{s.spell(x)}
	}
	for _, part := range s.expressionsAt(open + 1) {
		parts = append(parts, s.literalParts(part, depth+1)...)
	}
	return parts
}
