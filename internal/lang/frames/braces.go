package frames

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/lang/outline"
)

// This file is for the languages whose statements are C's: C++ and Java.

var loopWord = regexp.MustCompile(`\b(?:for|while|do)\b`)

// WithBraces returns the source of an outline, with its functions and loops.
func WithBraces(o *outline.Outline) *Source {
	s := &Source{Outline: o}
	s.addFunctions(o.Parts)
	for _, word := range loopWord.FindAllStringIndex(o.Code, -1) {
		body := s.afterCondition(word[1])
		s.Blocks = append(s.Blocks, Block{Start: word[0], Body: body, End: s.statementEnd(body), IsLoop: true})
	}
	return s
}

func (s *Source) addFunctions(parts []*outline.Part) {
	for _, p := range parts {
		s.addFunctions(p.Inside)
		if !p.IsClass {
			s.AddFunction(p.Name[strings.LastIndex(p.Name, ".")+1:], p.Start, p.Params, p.Body)
		}
	}
}

// simpleParameter matches `int u`, `Node* at` and `int depth = 0`; and no array, generic type or pack.
var simpleParameter = regexp.MustCompile(`^(?:[\w:]+\.?[\s*&]*)+[\s*&](?P<name>` + outline.Name + `)\s*(?:=.*)?$`)

// AddFunction adds the block of a function whose body opens at a brace.
func (s *Source) AddFunction(name string, start int, params string, brace int) {
	function := Block{Start: start, Body: brace + 1, End: s.Closer(brace), Name: name}
	for _, param := range outline.SplitParams(params) {
		if match := simpleParameter.FindStringSubmatch(param); match != nil {
			function.Arguments = append(function.Arguments, match[simpleParameter.SubexpIndex("name")])
		}
	}
	s.Blocks = append(s.Blocks, function)
}

// Place puts a statement at a marker, and makes the blocks around it report. The statement takes [Marker.FrameArguments].
//
// A body without braces gets them, if the marker stands above it or at the end of its line.
func (m Marker) Place(r Reports, statement func(arguments string) string, values ...string) {
	s := m.Source
	start, end, prefix := m.Offset, m.Offset, ""
	if body, isBare := s.bareBodyBefore(m.Offset); isBare {
		start, end = body.start, body.end
		m.Offset, prefix = end-len(";"), "; "
	} else if endOfHead.MatchString(s.Code[:m.Offset]) {
		end = s.statementEnd(m.Offset)
	}
	m.Follow(r)
	if start < end {
		s.Enclose(start, end, " { ", " } ")
	}
	s.Insert(m.Offset, prefix+"{ "+statement(m.FrameArguments(values...))+" } ") // the braces keep it from taking an else
}

// bareBodyBefore returns the simple statement that ends before an offset in its line, if that is a loop's or a branch's body.
func (s *Source) bareBodyBefore(offset int) (body span, found bool) {
	end := len(strings.TrimRight(s.Code[:offset], " \t"))
	if !strings.HasSuffix(s.Code[:end], ";") || s.Line(end) != s.Line(offset) {
		return body, false
	}
	for _, word := range headWord.FindAllStringIndex(s.Code[:end], -1) {
		start := s.skipSpace(s.afterCondition(word[1]))
		isSimple := start < end-len(";") && !controlWord.MatchString(s.Code[start:])
		if isSimple && s.simpleStatementEnd(start) == end {
			return span{start, end}, true
		}
	}
	return body, false
}

var (
	headWord    = regexp.MustCompile(`\b(?:if|else|for|while|do)\b`)
	endOfHead   = regexp.MustCompile(`(?:\)|\belse|\bdo)\s*$`)
	controlWord = regexp.MustCompile(`^(?:if|else|for|while|do|switch|try|catch|finally|synchronized)\b`)
	// sequels has the words that carry on a statement after its body.
	sequels = map[string]string{"if": "else", "do": "while", "try": "catch finally", "catch": "catch finally"}
)

// statementEnd returns the end of the statement that follows an offset.
func (s *Source) statementEnd(at int) int {
	at = s.skipSpace(at)
	word := controlWord.FindString(s.Code[at:])
	if word == "" {
		return s.simpleStatementEnd(at)
	}
	end := s.statementEnd(s.afterCondition(at + len(word)))
	next := controlWord.FindString(s.Code[s.skipSpace(end):])
	if next != "" && strings.Contains(sequels[word], next) {
		return s.statementEnd(end)
	}
	return end
}

// simpleStatementEnd is for a block, or for what ends in a semicolon. A macro's `rep(i, n) { … }` ends in a block too.
func (s *Source) simpleStatementEnd(at int) int {
	for ; at < len(s.Code); at++ {
		sign := s.Code[at]
		if isOpener(sign) {
			at = s.Closer(at)
		}
		end := min(at+1, len(s.Code))
		goesOn := strings.ContainsAny(s.signAt(s.skipSpace(end)), ";,.")
		if sign == ';' || sign == '{' && !goesOn {
			return end
		}
	}
	return len(s.Code)
}

// afterCondition skips the parentheses that follow an offset, if any do.
func (s *Source) afterCondition(at int) int {
	if open := s.skipSpace(at); s.signAt(open) == "(" {
		return min(s.Closer(open)+1, len(s.Code))
	}
	return at
}
