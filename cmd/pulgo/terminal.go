package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/samber/lo"
	"golang.org/x/term"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
)

// A terminal prints results to standard output, and all else to standard error.
type terminal struct {
	out, err stream
	language diag.Language

	mu    sync.Mutex
	drawn time.Time // when the progress bar was last drawn; zero if it is not showing
}

// A stream has colour and a progress bar only if it is a terminal and NO_COLOR is not set.
type stream struct {
	*os.File
	fancy bool
}

func newTerminal(language diag.Language) *terminal {
	return &terminal{out: newStream(os.Stdout), err: newStream(os.Stderr), language: language}
}

func newStream(f *os.File) stream {
	wantsPlain := os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb"
	if wantsPlain || !term.IsTerminal(int(f.Fd())) {
		return stream{File: f}
	}
	return stream{File: f, fancy: turnOnEscapes(f)}
}

type colour string

const (
	bold   colour = "1"
	faint  colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
)

// paint returns a text or a message in a colour.
func (s stream) paint(c colour, text any) diag.Message {
	if !s.fancy {
		return diag.Msgf("%v", text)
	}
	return diag.Msgf("%s%v%s", "\x1b["+c+"m", text, "\x1b[0m")
}

func (t *terminal) write(s stream, text string) {
	t.clearProgress()
	_, _ = s.WriteString(text) // there is nowhere to report that printing failed
}

// print prints a line of a command's result.
func (t *terminal) print(format string, args ...any) {
	t.write(t.out, t.language.Text(diag.Msgf(format, args...))+"\n")
}

// say prints a line that is no part of the result.
func (t *terminal) say(format string, args ...any) {
	t.write(t.err, t.language.Text(diag.Msgf(format, args...))+"\n")
}

func (t *terminal) printTable(table *diag.Table) { t.write(t.out, t.language.Text(table)) }

// A step is a command for the author to type, and what it does.
type step struct {
	command string
	does    diag.Message
}

func (t *terminal) printSteps(steps ...step) {
	table := &diag.Table{Indent: "  "}
	for _, s := range steps {
		table.Add(diag.Verbatim(s.command), s.does)
	}
	t.printTable(table)
}

func (t *terminal) diagnostics(faults diag.List) {
	for _, d := range faults.WithAdviceOnce().Printed(t.language) {
		place := t.err.paint(bold, fmt.Sprint(d.Pos, ":"))
		message := t.err.paint(red, d.Message)
		if d.Severity == diag.Warning {
			message = diag.Msgf("%v %s", t.err.paint(yellow, diag.Msgf("warning:")), d.Message)
		}
		t.say("%s %s", place, message)
		for line := range strings.Lines(d.Detail) {
			line = strings.TrimSuffix(line, "\n")
			if isPointer := strings.Trim(line, " |") == "^"; isPointer {
				t.say("    %s%v", strings.TrimSuffix(line, "^"), t.err.paint(red, "^"))
			} else {
				t.say("    %s", line)
			}
		}
	}
}

// clearLine moves to the start of the line, and erases it.
const clearLine = "\r\x1b[K"

// progress draws a bar, filled to a share from 0 to 1, which the next line replaces.
func (t *terminal) progress(share float64, label diag.Message) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.err.fancy || time.Since(t.drawn) < 50*time.Millisecond {
		return
	}
	const width = 24
	filled := int(width * min(1, share))
	done, left := t.err.paint(green, strings.Repeat("█", filled)), t.err.paint(faint, strings.Repeat("░", width-filled))
	_, _ = t.err.WriteString(clearLine + t.language.Text(diag.Msgf("%v%v %v", done, left, label)))
	t.drawn = time.Now()
}

func (t *terminal) judging(done, total int) {
	t.progress(float64(done)/float64(total), diag.Msgf("judging %d/%d", done, total))
}

func (t *terminal) clearProgress() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.drawn.IsZero() {
		_, _ = t.err.WriteString(clearLine)
		t.drawn = time.Time{}
	}
}

// timings shows where a build's time went, if --verbose asks.
func (a *app) timings(o *blog.Outcome) {
	if !a.verbose {
		return
	}
	for _, timing := range o.Timings {
		a.say("%8.1f ms  %s", float64(timing.Took)/float64(time.Millisecond), timing.Stage)
	}
}

func (t *terminal) changes(changes []scaffold.Change) {
	// Each language pads its verbs to one width.
	verbs := map[scaffold.Verb]diag.Message{
		scaffold.Created: diag.Msgf("created"),
		scaffold.Updated: diag.Msgf("updated"),
		scaffold.Kept:    diag.Msgf("kept   "),
	}
	for _, c := range changes {
		t.print("%v %s", t.out.paint(faint, verbs[c.Verb]), c.Path)
	}
}

// withDetail returns a place, and after a colon its detail, which may be nil.
func (t *terminal) withDetail(place string, detail diag.Message) string {
	if detail == nil {
		return place
	}
	return place + ": " + diag.Clip(t.language.Text(detail))
}

// count returns a number with its noun, by the format for one or that for any other number.
func count[N int | int64](n N, formatForOne, formatForOther string) diag.Message {
	format := lo.Ternary(n == 1, formatForOne, formatForOther)
	return diag.Msgf(format, n)
}

// tally returns "2 errors, 1 warning".
func tally(faults diag.List) diag.Message {
	errors := len(faults.Errors())
	return diag.Enumerate(count(errors, "%d error", "%d errors"), count(len(faults)-errors, "%d warning", "%d warnings"))
}

func (t *terminal) sayLine(line diag.Message) { t.say("%v", line) }
