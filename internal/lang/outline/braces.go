package outline

import (
	"regexp"
	"slices"
	"strings"
)

// A Statement is a stretch of code up to a semicolon, or to the end of its block.
type Statement struct {
	Start, End int
	Body       int // the offset of its last opening brace that no other bracket encloses, or -1
}

// MaxDepth bounds how far a reader looks into blocks within blocks.
const MaxDepth = 32

// Statements cuts the code between two offsets into statements.
// endsAtLine, which may be nil, says whether a line end between two stretches of code ends one too.
func (o *Outline) Statements(from, to int, endsAtLine func(before, after string) bool) (all []Statement) {
	s := Statement{Start: o.SkipSpace(from, to), Body: -1}
	for at := s.Start; at < to; {
		sign := o.Code[at]
		end := at + 1
		if sign == '{' {
			s.Body = at
		}
		if strings.IndexByte("([{", sign) >= 0 {
			end = min(to, o.Closer(at)+1)
		}
		at = o.SkipSpace(end, to)
		blockGoesOn := at < to && strings.IndexByte(",;{", o.Code[at]) >= 0 // as in `A() : a{1}, b{2} {}`
		isAtLineEnd := endsAtLine != nil && strings.Contains(o.Code[end:at], "\n")
		isOver := sign == ';' || sign == '{' && !blockGoesOn || isAtLineEnd && endsAtLine(o.Code[s.Start:end], o.Code[at:to])
		if isOver || at == to {
			s.End = end
			all = append(all, s)
			s = Statement{Start: at, Body: -1}
		}
	}
	return all
}

// SkipSpace returns the first offset from at on that has code, or else to.
func (o *Outline) SkipSpace(at, to int) int {
	for at < to && o.Code[at] <= ' ' {
		at++
	}
	return at
}

// ReadTyped finds the parts of a language that declares them as C does: C++ and Java.
func (o *Outline) ReadTyped() { o.Parts = o.typedParts(0, len(o.Code), 0) }

// AccessLabels matches those with which a statement in a C++ class starts.
var AccessLabels = regexp.MustCompile(`^(?:(?:public|private|protected)\s*:\s*)+`)

var (
	classHead = regexp.MustCompile(`(?s)^(?:template\s*<.*?>\s*(?:class|struct|union)|` +
		`[^=<]*?\b(?:class|struct|union|enum|interface|record)(?:\s+class)?)\s+(?P<name>` + Name + `)`)
	recordHead = regexp.MustCompile(`\brecord\s+` + Name + `\s*[(<]`)
	// seeThrough matches the head of a block whose parts are as good as outside it.
	seeThrough   = regexp.MustCompile(`^(?:namespace\b|extern\s*"+\s*$)`)
	functionName = regexp.MustCompile(`(?P<name>(?:` + Name + `::)*~?` + Name + `)\s*$`)
	notFunctions = []string{"if", "for", "while", "switch", "catch", "__attribute__", "alignas", "decltype"}
)

func (o *Outline) typedParts(from, to, depth int) (parts []*Part) {
	for _, s := range o.Statements(from, to, nil) {
		if s.Body < 0 || depth > MaxDepth {
			continue
		}
		s.Start += len(AccessLabels.FindString(o.Code[s.Start:s.Body]))
		head := o.Code[s.Start:s.Body]
		inside := func() []*Part { return o.typedParts(s.Body+1, o.Closer(s.Body), depth+1) }
		function := o.typedFunction(s)
		class := classHead.FindStringSubmatch(head)
		switch {
		case function != nil && !recordHead.MatchString(head):
			parts = append(parts, function)
		case class != nil:
			name := class[classHead.SubexpIndex("name")]
			parts = append(parts, &Part{Name: name, IsClass: true, Start: s.Start, End: s.End, Inside: inside()})
		case seeThrough.MatchString(head):
			parts = append(parts, inside()...)
		}
	}
	return parts
}

// typedFunction returns the function that a statement defines, or nil.
func (o *Outline) typedFunction(s Statement) *Part {
	inAngles := 0
	done := s.Start // what lies before this holds no name of a function
	for at := s.Start; at < s.Body; at++ {
		sign := o.Code[at]
		switch {
		case sign == '<':
			inAngles++
		case sign == '>':
			inAngles--
		case sign == '=' && inAngles == 0: // a variable
			return nil
		case sign == '(':
			closer := min(o.Closer(at), s.Body-1)
			name := strings.TrimSpace(functionName.FindString(o.Code[done:at]))
			before := strings.TrimSuffix(strings.TrimSpace(o.Code[s.Start:at]), name)
			isAnnotation := strings.HasSuffix(before, "@")
			namesAFunction := name != "" && !isAnnotation && !slices.Contains(notFunctions, name)
			if namesAFunction && inAngles == 0 && closer > at {
				p := &Part{Name: strings.ReplaceAll(name, "::", "."), Start: s.Start, End: s.End, Before: before, Body: s.Body}
				p.Params = o.Code[at+1 : closer]
				p.After = o.Code[closer+1 : s.Body]
				return p
			}
			at = max(at, closer)
			done = at + 1
		}
	}
	return nil
}
