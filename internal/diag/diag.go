// Package diag describes what is wrong with a blog, as data.
//
// Each package collects the faults that it finds in a [List], so that one run
// can report them all. Package blog turns those that no reader would see
// into warnings, and only the command prints them.
package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Pos is a line of a file, whose path starts at the blog's root and uses slashes.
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

// A Code names a kind of fault, such as "unknown-key". A message may be
// reworded, but a released code never changes, so programs and tests go by it.
// Each package declares its codes in codes.go, and docs/diagnostics.md lists them.
type Code string

// A Diagnostic is one fault, with the way out where one is known.
type Diagnostic struct {
	Severity Severity
	Pos
	Message Message
	Detail  Message // evidence that takes several lines, such as expected against actual; or nil
	Code    Code
	Edits   []Edit // that mend it, if they are certain

	isAdvice bool // the detail is no evidence, and other faults may have the same
}

// An Edit replaces some of a line of a file, or all of it with its end. It sees
// the line as a post's is read: as UTF-8, with composed letters and "\n" for its end.
type Edit struct {
	Line     int
	Column   int // bytes before it in its line
	Old, New string
}

// Errorf returns a fault that stops publication if readers would see it.
func Errorf(code Code, at Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Error, Code: code, Pos: at, Message: Msgf(format, args...)}
}

// Warnf returns a fault that never stops publication.
func Warnf(code Code, at Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Warning, Code: code, Pos: at, Message: Msgf(format, args...)}
}

// WithHint returns the diagnostic with further sentences, each of which may be nil.
func (d Diagnostic) WithHint(hints ...Message) Diagnostic {
	d.Message = Join(d.Message, Join(hints...))
	return d
}

// WithDetail returns the diagnostic with blocks of evidence, each of which may be nil.
func (d Diagnostic) WithDetail(blocks ...Message) Diagnostic {
	d.Detail = Concat(blocks...)
	return d
}

// WithAdvice returns the diagnostic with a detail, which may be nil, that
// several faults may have and that need be read only once.
func (d Diagnostic) WithAdvice(advice Message) Diagnostic {
	d.Detail = advice
	d.isAdvice = advice != nil
	return d
}

// Error returns the diagnostic's first line, as the terminal shows it.
func (d Diagnostic) Error() string {
	if d.Severity == Warning {
		return fmt.Sprintf("%s: warning: %s", d.Pos, d.Message)
	}
	return fmt.Sprintf("%s: %s", d.Pos, d.Message)
}

// A List collects faults.
type List []Diagnostic

// Add adds diagnostics as they are.
func (l *List) Add(more ...Diagnostic) { *l = append(*l, more...) }

// Errorf adds an error.
func (l *List) Errorf(code Code, at Pos, format string, args ...any) {
	l.Add(Errorf(code, at, format, args...))
}

// Warnf adds a warning.
func (l *List) Warnf(code Code, at Pos, format string, args ...any) {
	l.Add(Warnf(code, at, format, args...))
}

func isError(d Diagnostic) bool { return d.Severity == Error }

// HasErrors reports whether any of the faults is an error.
func (l List) HasErrors() bool { return slices.ContainsFunc(l, isError) }

// Errors returns the errors, without the warnings.
func (l List) Errors() List {
	var errors List
	for _, d := range l {
		if isError(d) {
			errors.Add(d)
		}
	}
	return errors
}

// AsWarnings returns a copy in which each error is a warning.
func (l List) AsWarnings() List {
	warnings := slices.Clone(l)
	for i := range warnings {
		warnings[i].Severity = Warning
	}
	return warnings
}

// Sorted returns the faults by file and line, each once. Where one was
// reported both as an error and as a warning, the error stays.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Diagnostic) int {
		if a.Pos != b.Pos {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
		}
		return cmp.Or(
			cmp.Compare(a.Message.Error(), b.Message.Error()),
			cmp.Compare(a.Severity, b.Severity), // "error" comes before "warning"
		)
	})
	return slices.CompactFunc(sorted, func(a, b Diagnostic) bool {
		return a.Pos == b.Pos && a.Message.Error() == b.Message.Error()
	})
}

// WithAdviceOnce returns a copy in which only the first of the faults that have the same advice keeps it.
func (l List) WithAdviceOnce() List {
	list := slices.Clone(l)
	isGiven := map[Message]bool{}
	for i, d := range l {
		if !d.isAdvice {
			continue
		}
		if isGiven[d.Detail] {
			list[i].Detail = nil
		}
		isGiven[d.Detail] = true
	}
	return list
}

// Printed is a diagnostic with its messages formatted, as the terminal, `check --json` and the preview show it.
type Printed struct {
	Severity Severity `json:"severity"`
	Pos
	Message string `json:"message"`
	Detail  string `json:"detail,omitempty"`
	Code    Code   `json:"code"`
}

// Printed formats the faults' messages. It never returns nil, which in JSON would be no list.
func (l List) Printed(in Language) []Printed {
	printed := make([]Printed, len(l))
	for i, d := range l {
		printed[i] = Printed{Severity: d.Severity, Pos: d.Pos, Message: in.Text(d.Message), Code: d.Code}
		if d.Detail != nil {
			printed[i].Detail = in.Text(d.Detail)
		}
	}
	return printed
}
