package markdown

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// An emphasis is an em, strong or del element.
type emphasis struct {
	inline
	tag string
}

// A delimiter is a run of "*", "_" or "~". What no emphasis uses of it stays as text.
type delimiter struct {
	literal
	at, length     int // as typed
	opens, closes  bool
	previous, next *delimiter
}

func parseDelimiter(s *prose, at int) (ast.Node, int) {
	end := runEnd(s.text, at)
	run := s.text[at:end]
	opens, closes := flanks(s.before(at), run, s.after(end))
	if !opens && !closes {
		return ast.NewTextSegment(text.NewSegment(s.pos, s.pos+len(run))), end
	}
	d := &delimiter{literal: literal{text: run}, at: at, length: len(run), opens: opens, closes: closes, previous: s.lastDelimiter}
	if d.previous != nil {
		d.previous.next = d
	}
	s.lastDelimiter = d
	return d, end
}

// flanks says whether a run can open and close emphasis. CommonMark wants a
// space or punctuation outside a run that has punctuation inside; here a Korean
// letter will do too, since "**BFS(너비)**를" has no other spelling.
func flanks(before rune, run string, after rune) (opens, closes bool) {
	hugs := func(inside, outside rune) bool {
		return !unicode.IsSpace(inside) &&
			(!util.IsPunctRune(inside) || unicode.IsSpace(outside) || util.IsPunctRune(outside) || isCJK(outside))
	}
	opens, closes = hugs(after, before), hugs(before, after)
	endsOperand := isAlnum(before) || before == ')' || before == ']'
	operator := endsOperand && (isAlnum(after) || after == '(')
	switch {
	case run[0] == '~' && run != "~~": // 1~3
		return false, false
	case run[0] == '_':
		return opens && (!closes || util.IsPunctRune(before)),
			closes && (!opens || util.IsPunctRune(after) || isCJK(before) && isCJK(after))
	case run == "*" && operator: // 2*n*m
		return false, false
	case run == "*" && (endsOperand || isCJK(before) && !strings.ContainsRune(particles, before)): // 가로*세로*높이
		return false, closes
	case run == "**" && operator && (isDigit(before) || isDigit(after)): // 2**10
		return false, true
	case run == "**" && strings.ContainsRune(":)].!?%+", before): // **입력:**N개
		return opens, true
	}
	return opens, closes
}

// particles are syllables that end a phrase far more often than a noun.
const particles = "은는을를의에서와과"

// emphasisParser pairs the delimiters that are left when a block ends.
type emphasisParser struct{ inlineRule }

func (emphasisParser) CloseBlock(parent ast.Node, _ text.Reader, pc parser.Context) {
	if s := &pc.(*post).prose; s.block == parent {
		s.pairDelimiters(0)
	}
}

// pairDelimiters makes emphasis of the delimiters from an offset on, and forgets them.
func (s *prose) pairDelimiters(from int) {
	var first *delimiter
	for s.lastDelimiter != nil && s.lastDelimiter.at >= from {
		first, s.lastDelimiter = s.lastDelimiter, s.lastDelimiter.previous
	}
	if first == nil {
		return
	}
	if first.previous != nil {
		first.previous.next, first.previous = nil, nil
	}
	// Where one closer has searched in vain, no closer of its sort searches again.
	type sort struct {
		char      byte
		opens     bool
		remainder int
	}
	searched := map[sort]int{}
	for closer := first; closer != nil; closer = closer.next {
		for closer.closes && closer.text != "" {
			its := sort{closer.text[0], closer.opens, closer.length % 3}
			opener, floor := closer.previous, searched[its]
			for opener != nil && opener.at >= floor && !opener.pairsWith(closer) {
				opener = opener.previous
			}
			if opener == nil || opener.at < floor {
				searched[its] = closer.at
				break
			}
			emphasise(opener, closer)
		}
	}
}

func (d *delimiter) pairsWith(closer *delimiter) bool {
	if !d.opens || d.text[0] != closer.text[0] {
		return false
	}
	// CommonMark's rule of three.
	return !d.closes && !closer.opens || (d.length+closer.length)%3 != 0 || closer.length%3 == 0
}

// emphasise wraps what lies between two delimiters, and unlinks those that are used up or enclosed.
func emphasise(opener, closer *delimiter) {
	used, n := 1, &emphasis{tag: "em"}
	if opener.text[0] == '~' {
		used, n.tag = 2, "del"
	} else if len(opener.text) > 1 && len(closer.text) > 1 {
		used, n.tag = 2, "strong"
	}
	n.SetPos(opener.Pos())
	parent := opener.Parent()
	adopt(n, opener, closer)
	parent.InsertAfter(parent, opener, n)
	closer.previous = opener
	for _, d := range []*delimiter{opener, closer} {
		if d.text = d.text[used:]; d.text == "" {
			parent.RemoveChild(parent, d)
			if d == opener {
				closer.previous = opener.previous
			} else if d.next != nil {
				d.next.previous = d.previous
			}
		}
	}
}
