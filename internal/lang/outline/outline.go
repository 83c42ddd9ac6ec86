// Package outline finds the functions and classes of a source without a parser
// for its language: by its brackets and its indentation, outside comments and literals.
//
// It promises never to cut in the wrong place silently. Where the brackets
// don't pair up, or a part shares a line with other code, the cut is marked as unsure.
package outline

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/lang"
)

// An Outline is a source's parts.
type Outline struct {
	Text  string
	Code  string // the same, masked; see [lexer.Syntax.Masked]
	Parts []*Part

	closers    map[int]int // the offset of each bracket's partner, by its own
	isUnpaired bool
	lineEnds   []int
}

// A Part is a function or a class.
type Part struct {
	Name       string
	IsClass    bool
	IsLocal    bool // it lies in a block that has no name
	Start, End int  // offsets
	Inside     []*Part

	// A function's head, masked: `static int` NAME(`int a, int b`) `throws IOException`.
	Before, Params, After string
	Body                  int // the offset of its opening brace, if it has one
}

// New returns an outline that has no parts yet.
func New(text, code string) *Outline {
	o := &Outline{Text: text, Code: code, closers: map[int]int{}}
	var open []int
	for at := range len(code) {
		if text[at] == '\n' {
			o.lineEnds = append(o.lineEnds, at)
		}
		closing := strings.IndexByte(")]}", code[at])
		last := len(open) - 1
		switch {
		case strings.IndexByte("([{", code[at]) >= 0:
			open = append(open, at)
		case closing < 0:
		case last >= 0 && code[open[last]] == "([{"[closing]:
			o.closers[open[last]] = at
			open = open[:last]
		default:
			o.isUnpaired = true
		}
	}
	o.isUnpaired = o.isUnpaired || len(open) > 0
	return o
}

// Closer returns the offset of the bracket that closes the one at an offset. If none does, it is the text's end.
func (o *Outline) Closer(open int) int {
	if at, isClosed := o.closers[open]; isClosed {
		return at
	}
	return len(o.Code)
}

// Line returns the number of the line that holds an offset.
func (o *Outline) Line(offset int) int {
	above, _ := slices.BinarySearch(o.lineEnds, offset)
	return above + 1
}

// LineStart returns the offset at which a line starts.
func (o *Outline) LineStart(line int) int {
	start, _ := o.bounds(line)
	return start
}

// IsPaired reports whether each bracket has its partner.
func (o *Outline) IsPaired() bool { return !o.isUnpaired }

// bounds returns the offsets at which a line starts and ends.
func (o *Outline) bounds(line int) (start, end int) {
	end = len(o.Text)
	if line > 1 {
		start = o.lineEnds[line-2] + 1
	}
	if line <= len(o.lineEnds) {
		end = o.lineEnds[line-1]
	}
	return start, end
}

// IsUsed reports whether any code outside a part has its name.
func (o *Outline) IsUsed(p *Part) bool {
	return hasWord(o.Code[:p.Start], p.Name) || hasWord(o.Code[p.End:], p.Name)
}

func hasWord(code, word string) bool {
	for done := 0; ; {
		at := strings.Index(code[done:], word)
		if at < 0 {
			return false
		}
		start, end := done+at, done+at+len(word)
		startsWord := start == 0 || !IsNameByte(code[start-1])
		if startsWord && (end == len(code) || !IsNameByte(code[end])) {
			return true
		}
		done = end
	}
}

// IsNameByte reports whether a byte may be part of a name.
func IsNameByte(b byte) bool {
	isLetter := 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || b >= 0x80
	return isLetter || '0' <= b && b <= '9' || b == '_' || b == '$'
}

// Name is the pattern of a name.
const Name = `[\pL_$][\pL\d_$]*`

// SplitParams cuts a function's parameters apart, at each comma that no brackets enclose.
func SplitParams(params string) (list []string) {
	depth, start := 0, 0
	for at, r := range params + "," {
		switch {
		case strings.ContainsRune("([{<", r):
			depth++
		case strings.ContainsRune(")]}>", r):
			depth = max(0, depth-1)
		case r == ',' && (depth == 0 || at == len(params)):
			list = append(list, strings.TrimSpace(params[start:at]))
			start = at + 1
		}
	}
	return slices.DeleteFunc(list, func(param string) bool { return param == "" })
}

// Declarations implements [lang.Declarer]. A part inside another is "Outer.inner",
// and also plain "inner" unless a part at the top has that name.
func (o *Outline) Declarations() map[string][]lang.Declaration {
	found := map[string][]lang.Declaration{}
	byOwnName := map[string][]lang.Declaration{}
	var add func(parts []*Part, prefix string)
	add = func(parts []*Part, prefix string) {
		for _, p := range parts {
			name := prefix + p.Name
			lines := o.linesOf(p)
			found[name] = append(found[name], lines)
			own := name[strings.LastIndex(name, ".")+1:]
			byOwnName[own] = append(byOwnName[own], lines)
			add(p.Inside, name+".")
		}
	}
	add(o.Parts, "")
	for name, declared := range byOwnName {
		if found[name] == nil {
			found[name] = declared
		}
	}
	return found
}

// variablesOfClass matches what may follow a struct's last brace: ` edges[100];`.
var variablesOfClass = regexp.MustCompile(`^[^{}();]*;\s*$`)

// linesOf returns the lines of a part and of the comment above it, or none if they hold other code too.
func (o *Outline) linesOf(p *Part) lang.Declaration {
	first, last := o.Line(p.Start), o.Line(p.End-1)
	start, _ := o.bounds(first)
	_, end := o.bounds(last)
	before, after := o.Code[start:p.Start], o.Code[p.End:max(p.End, end)]
	endsAlone := isBlank(after) || p.IsClass && variablesOfClass.MatchString(after)
	if o.isUnpaired || !isBlank(before) || !endsAlone {
		return nil
	}
	for first > 1 && o.isComment(first-1) {
		first--
	}
	return lang.Declaration{{First: first, Last: last}}
}

// isComment reports whether a line has a comment and no code. A blank line within a block comment counts.
func (o *Outline) isComment(line int) bool {
	start, end := o.bounds(line)
	isInBlockComment := o.Code[end] == ' ' // its line end is masked too
	return isBlank(o.Code[start:end]) && (isInBlockComment || !isBlank(o.Text[start:end]))
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
