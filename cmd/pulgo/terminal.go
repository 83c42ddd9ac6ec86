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

	mu    sync.Mutex
	drawn time.Time // when the progress bar was last drawn; zero if it is not showing
}

// A stream has colour and a progress bar only if it is a terminal and NO_COLOR is not set.
type stream struct {
	*os.File
	fancy bool
}

func newTerminal() *terminal {
	return &terminal{out: newStream(os.Stdout), err: newStream(os.Stderr)}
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
func (s stream) paint(c colour, text any) string {
	if !s.fancy {
		return fmt.Sprint(text)
	}
	return fmt.Sprintf("\x1b[%sm%v\x1b[0m", c, text)
}

func (t *terminal) write(s stream, text string) {
	t.clearProgress()
	_, _ = s.WriteString(text) // there is nowhere to report that printing failed
}

// print prints a line of a command's result.
func (t *terminal) print(format string, args ...any) {
	t.write(t.out, diag.Msgf(format, args...).Error()+"\n")
}

// say prints a line that is no part of the result.
func (t *terminal) say(format string, args ...any) {
	t.write(t.err, diag.Msgf(format, args...).Error()+"\n")
}

func (t *terminal) diagnostics(faults diag.List) {
	for _, d := range faults.WithAdviceOnce().Printed() {
		place := t.err.paint(bold, fmt.Sprint(d.Pos, ":"))
		message := t.err.paint(red, d.Message)
		if d.Severity == diag.Warning {
			message = t.err.paint(yellow, diag.Msgf("warning:")) + " " + d.Message
		}
		t.say("%s %s", place, message)
		for line := range strings.Lines(d.Detail) {
			line = strings.TrimSuffix(line, "\n")
			if isPointer := strings.Trim(line, " |") == "^"; isPointer {
				line = strings.TrimSuffix(line, "^") + t.err.paint(red, "^")
			}
			t.say("    %s", line)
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
	bar := t.err.paint(green, strings.Repeat("█", filled)) + t.err.paint(faint, strings.Repeat("░", width-filled))
	_, _ = t.err.WriteString(clearLine + bar + " " + label.Error())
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
	for _, c := range changes {
		t.print("%s %s", t.out.paint(faint, fmt.Sprintf("%-7s", c.Verb)), c.Path)
	}
}

// withDetail returns a place, and after a colon its detail, which may be nil.
func withDetail(place string, detail diag.Message) string {
	if detail == nil {
		return place
	}
	return place + ": " + diag.Clip(detail.Error())
}

// count returns a number with its noun, by the format for one or that for any other number.
func count[N int | int64](n N, one, other string) diag.Message {
	return diag.Msgf(lo.Ternary(n == 1, one, other), n)
}

// tally returns "2 errors, 1 warning".
func tally(faults diag.List) diag.Message {
	errors := len(faults.Errors())
	return diag.Msgf("%v, %v", count(errors, "%d error", "%d errors"), count(len(faults)-errors, "%d warning", "%d warnings"))
}

func (t *terminal) sayLine(line diag.Message) { t.say("%v", line) }
