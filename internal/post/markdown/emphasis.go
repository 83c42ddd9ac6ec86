package markdown

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Emphasis is read in two steps, as CommonMark describes. Each run of marks first
// becomes a delimiter. When a link or a block ends, the delimiters in it are paired.

// An emphasis is an em, strong or del element.
type emphasis struct {
	inline
	name string
}

// A delimiter is a run of "*", "_" or "~". Its text is the marks that no emphasis has used.
type delimiter struct {
	literal
	at, length        int // as typed
	canOpen, canClose bool
	previous, next    *delimiter
}

func parseDelimiter(s *prose, at int) (ast.Node, int) {
	end := runEnd(s.text, at)
	run := s.text[at:end]
	canOpen, canClose := delimiterRoles(s.before(at), run, s.after(end))
	if !canOpen && !canClose {
		return ast.NewTextSegment(text.NewSegment(s.pos, s.pos+len(run))), end
	}
	d := &delimiter{
		literal:  literal{text: run},
		at:       at,
		length:   len(run),
		canOpen:  canOpen,
		canClose: canClose,
		previous: s.lastDelimiter,
	}
	if d.previous != nil {
		d.previous.next = d
	}
	s.lastDelimiter = d
	return d, end
}

// delimiterRoles says whether a run between two characters can open and close emphasis.
func delimiterRoles(before rune, run string, after rune) (canOpen, canClose bool) {
	if run[0] == '~' && run != "~~" { // 1~3
		return false, false
	}
	canOpen = flanks(after, before)
	canClose = flanks(before, after)
	switch {
	case run[0] == '_':
		if canOpen && canClose { // inside a word, as in max_sum, it is text
			beforeParticle := isCJK(before) && isCJK(after) // _강조_는
			return util.IsPunctRune(before), util.IsPunctRune(after) || beforeParticle
		}
	case run == "*" && betweenOperands(before, after): // 2*n*m
		return false, false
	case run == "*" && endsFactor(before): // 가로*세로*높이
		return false, canClose
	case run == "**" && isPower(before, after): // 2**10
		return false, true
	case run == "**" && endsLabel(before): // **입력:**N개
		return canOpen, true
	}
	return canOpen, canClose
}

// flanks reports whether a run can be an edge of emphasis, given its neighbours on
// the inside and the outside of that. Where punctuation is inside, CommonMark wants
// a space or punctuation outside. Here a Korean letter will do too, since
// "**BFS(너비)**를" has no other spelling.
func flanks(inside, outside rune) bool {
	if unicode.IsSpace(inside) {
		return false
	}
	if !util.IsPunctRune(inside) {
		return true
	}
	return unicode.IsSpace(outside) || util.IsPunctRune(outside) || isCJK(outside)
}

func endsOperand(r rune) bool   { return isAlnum(r) || r == ')' || r == ']' }
func startsOperand(r rune) bool { return isAlnum(r) || r == '(' }
func endsLabel(r rune) bool     { return strings.ContainsRune(":)].!?%+", r) }

func betweenOperands(before, after rune) bool { return endsOperand(before) && startsOperand(after) }

func isPower(before, after rune) bool {
	nextToNumber := isDigit(before) || isDigit(after)
	return nextToNumber && betweenOperands(before, after)
}

// endsFactor reports whether r can end what a "*" multiplies: an operand, or a Korean noun.
func endsFactor(r rune) bool {
	const particles = "은는을를의에서와과" // these end a phrase far more often than a noun
	if isCJK(r) {
		return !strings.ContainsRune(particles, r)
	}
	return endsOperand(r)
}

// emphasisParser pairs the delimiters that are left when a block ends.
type emphasisParser struct{ inlineRule }

func (emphasisParser) CloseBlock(parent ast.Node, _ text.Reader, pc parser.Context) {
	s := &pc.(*post).prose
	if s.block == parent {
		s.pairDelimiters(0)
	}
}

// pairDelimiters makes emphasis of the delimiters from an offset on, and forgets them.
func (s *prose) pairDelimiters(from int) {
	first := s.takeDelimiters(from)
	if first == nil {
		return
	}
	// Where one closer has found no opener, no later one of its class looks again.
	// That keeps the time linear.
	noOpenerBefore := map[closerClass]int{}
	for closer := first; closer != nil; closer = closer.next {
		for closer.canClose && closer.text != "" {
			class := closer.class()
			opener := closer.findOpener(noOpenerBefore[class])
			if opener == nil {
				noOpenerBefore[class] = closer.at
				break
			}
			emphasise(opener, closer)
		}
	}
}

// takeDelimiters cuts those from an offset on off the list, and returns the first of them or nil.
func (s *prose) takeDelimiters(from int) *delimiter {
	var first *delimiter
	for s.lastDelimiter != nil && s.lastDelimiter.at >= from {
		first = s.lastDelimiter
		s.lastDelimiter = first.previous
	}
	if first != nil && first.previous != nil {
		first.previous.next = nil
		first.previous = nil
	}
	return first
}

// A closerClass is all that decides which openers a closer can pair with.
type closerClass struct {
	mark       byte
	canOpen    bool
	lengthMod3 int
}

func (d *delimiter) class() closerClass {
	return closerClass{mark: d.text[0], canOpen: d.canOpen, lengthMod3: d.length % 3}
}

// findOpener returns the nearest delimiter that d can close, or nil. It looks back no further than an offset.
func (d *delimiter) findOpener(earliest int) *delimiter {
	for opener := d.previous; opener != nil && opener.at >= earliest; opener = opener.previous {
		if canPair(opener, d) {
			return opener
		}
	}
	return nil
}

func canPair(opener, closer *delimiter) bool {
	if !opener.canOpen || opener.text[0] != closer.text[0] {
		return false
	}
	// CommonMark's rule of three: if either can both open and close, their lengths
	// must not add up to a multiple of three, unless both are such multiples.
	if opener.canClose || closer.canOpen {
		return (opener.length+closer.length)%3 != 0 || closer.length%3 == 0
	}
	return true
}

// emphasise wraps what lies between two delimiters, and takes the marks for that from both.
func emphasise(opener, closer *delimiter) {
	name, marks := emphasisBetween(opener, closer)
	n := &emphasis{name: name}
	n.SetPos(opener.Pos())
	parent := opener.Parent()
	adoptBetween(n, opener, closer)
	parent.InsertAfter(parent, opener, n)
	closer.previous = opener // the delimiters between them stay text

	opener.text = opener.text[marks:]
	if opener.text == "" {
		parent.RemoveChild(parent, opener)
		closer.previous = opener.previous
	}
	closer.text = closer.text[marks:]
	if closer.text == "" {
		parent.RemoveChild(parent, closer)
		if closer.next != nil {
			closer.next.previous = closer.previous
		}
	}
}

// emphasisBetween returns the element that two delimiters make, and how many marks of each it uses.
func emphasisBetween(opener, closer *delimiter) (name string, marks int) {
	switch {
	case opener.text[0] == '~':
		return "del", 2
	case len(opener.text) >= 2 && len(closer.text) >= 2:
		return "strong", 2
	}
	return "em", 1
}
