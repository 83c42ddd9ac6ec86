// Package frames has what the languages share to make the traced copy of a program: it reads the markers,
// finds the function and the loops around each, and inserts code without moving a line.
//
// It also reads what a source says of a marker's items, which is [trace.Usage]. All of it works on masked text.
package frames

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/outline"
	"example.com/pulgo.git/internal/trace"
)

// A Program is the sources of a traced copy, and their markers.
type Program struct {
	Sources map[*files.File]*Source
	Markers []Marker
	Faults  diag.List
}

// A Source is one file, with the code that is to go into it.
type Source struct {
	*outline.Outline
	Blocks  []Block           // in any order
	Aliases map[string]string // the members for which macros stand

	insertions []insertion
	isFollowed map[int]bool // by a block's Start
}

// NewSource returns a source that has no blocks yet. code is its text, masked.
func NewSource(text, code string) *Source { return &Source{Outline: outline.New(text, code)} }

// A Marker is one that has been read.
type Marker struct {
	trace.Marker
	Number      int
	Expressions []string // those of its caption, and then one for each item
	Source      *Source
	Offset      int
}

// Read reads a program's texts by readSource, and then their markers.
func Read(texts []*files.File, found []lang.FrameMarker, syntax trace.Syntax, readSource func(*files.File) *Source) *Program {
	p := &Program{Sources: map[*files.File]*Source{}}
	for _, f := range texts {
		p.Sources[f] = readSource(f)
		p.Sources[f].isFollowed = map[int]bool{}
	}
	usages := map[*Source]*usage{}
	for _, frame := range found {
		at := frame.File.At(frame.Line)
		read, expressions, err := trace.ReadMarker(frame.Items, syntax)
		if err != nil {
			p.Faults.Errorf(codeBadFrameItem, at, "%v", err)
			continue
		}
		read.File, read.Line = at.File, at.Line
		s := p.Sources[frame.File]
		m := Marker{read, len(p.Markers), expressions, s, s.LineStart(frame.Line) + frame.Offset}
		if usages[s] == nil {
			usages[s] = usageIn(s)
		}
		usages[s].describe(m, syntax)
		p.Markers = append(p.Markers, m)
	}
	return p
}

// Refuse reports a marker that can't stand where it does.
func (p *Program) Refuse(m Marker, why error) {
	p.Faults.Errorf(codeBadFrameItem, diag.Pos{File: m.File, Line: m.Line}, "%v", why)
}

// Instrumented returns what [lang.Tracer] does, once all code is inserted.
func (p *Program) Instrumented(added map[string]string) (*lang.Variant, []trace.Marker, diag.List) {
	variant := &lang.Variant{Texts: map[*files.File]string{}, Added: added}
	for f, s := range p.Sources {
		if s.IsChanged() {
			variant.Texts[f] = s.Changed()
		}
	}
	var markers []trace.Marker
	for _, m := range p.Markers {
		markers = append(markers, m.Marker)
	}
	return variant, markers, p.Faults
}

// An insertion is code that goes before an offset.
type insertion struct {
	offset int
	rank   int // of those at one offset, the lowest comes first
	code   string
}

// Insert puts code before an offset, after any that is there already.
func (s *Source) Insert(offset int, code string) {
	s.insertions = append(s.insertions, insertion{offset, len(s.insertions), code})
}

// Enclose puts code before and after a stretch, inside any that encloses it already.
func (s *Source) Enclose(start, end int, first, last string) {
	s.Insert(start, first)
	s.insertions = append(s.insertions, insertion{end, -len(s.insertions), last})
}

// IsChanged reports whether any code was inserted.
func (s *Source) IsChanged() bool { return s.insertions != nil }

// Changed returns the text with all that was inserted.
func (s *Source) Changed() string {
	inOrder := func(a, b insertion) int { return cmp.Or(a.offset-b.offset, a.rank-b.rank) }
	var out strings.Builder
	done := 0
	for _, next := range slices.SortedFunc(slices.Values(s.insertions), inOrder) {
		out.WriteString(s.Text[done:next.offset] + next.code)
		done = next.offset
	}
	return out.String() + s.Text[done:]
}
