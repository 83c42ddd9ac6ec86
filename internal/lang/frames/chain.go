package frames

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/lang/outline"
)

// A Chain is a name with all that is selected from it, as in q.front().first and board[y][x].
type Chain struct {
	Root       string
	Start, End int
	Steps      []Step
}

// A Step is one selection: a member, an index, or a call. A call of a member is one step.
type Step struct {
	Start, End int
	Member     string
	Bracket    string // "[", "(", or "" for a field
	Inside     string // the brackets
}

var (
	name        = regexp.MustCompile(outline.Name)
	nameAtStart = regexp.MustCompile(`^` + outline.Name)
	member      = regexp.MustCompile(`^(?:\.|->|::)` + outline.Name)
)

// Chains returns all of a source's, in the order of their starts. One may lie in the brackets of another.
func (s *Source) Chains() (chains []Chain) {
	for _, at := range name.FindAllStringIndex(s.Code, -1) {
		before := s.Code[:at[0]]
		isMember := strings.HasSuffix(before, ".") || strings.HasSuffix(before, "->") || strings.HasSuffix(before, "::")
		isInNumber := before != "" && outline.IsNameByte(before[len(before)-1])
		if !isMember && !isInNumber {
			chains = append(chains, s.chainAt(at[0]))
		}
	}
	return chains
}

func (s *Source) chainAt(start int) Chain {
	root := nameAtStart.FindString(s.Code[start:])
	c := Chain{Root: root, Start: start, End: start + len(root)}
	for {
		selector := member.FindString(s.Code[c.End:])
		typed := strings.TrimLeft(selector, ".->:")
		step := Step{Start: c.End, End: c.End + len(selector), Member: cmp.Or(s.Aliases[typed], typed)}
		if sign, closer := s.signAt(step.End), s.Closer(step.End); strings.ContainsAny(sign, "[(") && closer < len(s.Code) {
			if isField := selector != "" && sign == "["; !isField {
				step.Bracket, step.Inside, step.End = sign, s.Code[step.End+1:closer], closer+1
			}
		}
		if step.End == c.End {
			return c
		}
		c.Steps, c.End = append(c.Steps, step), step.End
	}
}

func (step Step) inside() span { return span{step.End - len(step.Inside) - 1, step.End - 1} }

// index returns what a step indexes by, as [i] and get(i) do; or "".
func (step Step) index() string {
	isAccessor := step.Bracket == "(" && slices.Contains([]string{"get", "charAt", "at"}, step.Member)
	if step.Bracket == "[" || isAccessor {
		return squeezed(step.Inside)
	}
	return ""
}

// part returns the part of a point or a tuple that a step selects, as [trace.Usage] spells it; or "".
func (step Step) part() string {
	switch {
	case isConstant(step.index()):
		return step.index()
	case step.Bracket != "":
		return ""
	case step.Member == "first":
		return "0/2"
	case step.Member == "second":
		return "1/2"
	}
	return step.Member
}

func isConstant(expression string) bool { return strings.IndexAny(expression, "0123456789") == 0 }

func squeezed(code string) string { return strings.Join(strings.Fields(code), "") }

func isOpener(sign byte) bool { return sign == '(' || sign == '[' || sign == '{' }

// signAt returns the byte at an offset, or "" at the end.
func (s *Source) signAt(at int) string { return s.Code[at:min(at+1, len(s.Code))] }

func (s *Source) skipSpace(at int) int { return s.SkipSpace(at, len(s.Code)) }

// A span is a stretch of a source.
type span struct{ start, end int }

func (s *Source) spell(x span) string { return squeezed(s.Code[x.start:x.end]) }

// expressionsAt returns those that start at an offset, with commas between them, up to the end of their line or brackets.
func (s *Source) expressionsAt(start int) (found []span) {
	at := start
	for ; at < len(s.Code) && !strings.ContainsAny(s.signAt(at), ")]};\n") && !blockStart.MatchString(s.Code[at:]); at++ {
		switch {
		case isOpener(s.Code[at]):
			at = s.Closer(at)
		case s.Code[at] == ',':
			found, start = append(found, span{start, at}), at+1
		}
	}
	return append(found, span{min(start, len(s.Code)), min(at, len(s.Code))})
}

var blockStart = regexp.MustCompile(`^\{[ \t]*\n`)
