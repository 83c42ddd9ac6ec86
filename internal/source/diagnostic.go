// Package source reads what an author saved, and says where it is wrong.
//
// Every file of a blog is read through a [File], once, and comes out as UTF-8
// with "\n" line ends however it was saved. Faults are [Diagnostics]: data that
// the other packages collect and only the command prints.
package source

import (
	"cmp"
	"fmt"
	"slices"
)

// Pos is a line of a file, whose path is relative to the blog and uses slashes.
type Pos struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

func (p Pos) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Severity says whether a diagnostic stops publication.
type Severity string

// An Error stops publication; a Warning does not.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Diagnostic is one fault, with the way out where one is known.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	Pos
	Message string `json:"message"`
	// Detail is evidence that takes several lines, such as expected against actual.
	Detail string `json:"detail,omitempty"`
}

// Error returns the diagnostic's first line, as the terminal shows it.
func (d Diagnostic) Error() string {
	if d.Severity == Warning {
		return fmt.Sprintf("%s: warning: %s", d.Pos, d.Message)
	}
	return fmt.Sprintf("%s: %s", d.Pos, d.Message)
}

// Diagnostics collects faults, so that one run can report them all.
type Diagnostics []Diagnostic

// Errorf adds an error.
func (ds *Diagnostics) Errorf(pos Pos, format string, args ...any) {
	ds.Add(Diagnostic{Severity: Error, Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (ds *Diagnostics) Warnf(pos Pos, format string, args ...any) {
	ds.Add(Diagnostic{Severity: Warning, Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// Add adds diagnostics as they are.
func (ds *Diagnostics) Add(more ...Diagnostic) { *ds = append(*ds, more...) }

// HasErrors reports whether any of them stops publication.
func (ds Diagnostics) HasErrors() bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Severity == Error })
}

// Errors returns those that stop publication.
func (ds Diagnostics) Errors() Diagnostics {
	return slices.DeleteFunc(slices.Clone(ds), func(d Diagnostic) bool { return d.Severity != Error })
}

// WarningsUnless returns ds itself if published is true, and otherwise a copy
// of only warnings: a fault in something that no reader will see stops nothing.
func (ds Diagnostics) WarningsUnless(published bool) Diagnostics {
	if published {
		return ds
	}
	out := slices.Clone(ds)
	for i := range out {
		out[i].Severity = Warning
	}
	return out
}

// Sorted returns them by file and line, each once. Where one fault was
// reported both as an error and as a warning, the error stays.
func (ds Diagnostics) Sorted() Diagnostics {
	out := slices.Clone(ds)
	slices.SortStableFunc(out, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Message, b.Message), cmp.Compare(a.Severity, b.Severity))
	})
	return slices.CompactFunc(out, func(a, b Diagnostic) bool { return a.Pos == b.Pos && a.Message == b.Message })
}
