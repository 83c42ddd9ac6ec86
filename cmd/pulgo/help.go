package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/samber/lo"
	"golang.org/x/term"

	"example.com/pulgo.git/internal/diag"
)

// A manual is what a command's help says besides the tags of its fields.
type manual struct {
	about    diag.Message // or nil
	examples []string
}

// printHelp replaces kong's help, whose headings are English and whose wrapping does not know that Hangul is wide.
func (t *terminal) printHelp(_ kong.HelpOptions, ctx *kong.Context) error {
	command := ctx.Selected()
	if command == nil {
		t.printOverview(ctx.Model)
		return nil
	}
	page := command.Target.Addr().Interface().(interface{ manual() manual }).manual()
	t.print("Usage: %s", "pulgo "+command.Summary())
	t.printParagraph(helpOf(command.Help))
	if page.about != nil {
		t.printParagraph(page.about)
	}
	t.print("\nExamples:")
	t.print("  %s", strings.Join(page.examples, "\n  "))
	if command.Positional != nil {
		t.print("\nArguments:")
		t.printWrapped(lo.Map(command.Positional, func(a *kong.Value, _ int) step { return step{a.Summary(), helpOf(a.Help)} }))
	}
	t.printFlags(slices.Concat(command.Flags, ctx.Model.Flags))
	return nil
}

func (t *terminal) printOverview(pulgo *kong.Application) {
	t.print("Usage: %s", "pulgo"+pulgo.Summary())
	t.printParagraph(diag.Msgf("pulgo makes a blog of write-ups on which the code is the file that was compiled " +
		"and the output is what it printed."))
	t.print("\nExamples:")
	t.printWrapped([]step{
		{"pulgo init blog", diag.Msgf("start a blog")},
		{"pulgo new programmers 43162", diag.Msgf("start a problem and its draft")},
		{"pulgo check", diag.Msgf("judge the solutions, and check the posts")},
		{"pulgo serve", diag.Msgf("preview while writing")},
		{"pulgo sync", diag.Msgf("mend the posts after a refactor")},
		{"pulgo publish", diag.Msgf("put the site online")},
	})
	t.print("\nCommands:")
	t.printWrapped(lo.Map(pulgo.Children, func(c *kong.Node, _ int) step { return step{c.Name, helpOf(c.Help)} }))
	t.printFlags(pulgo.Flags)
	t.printParagraph(diag.Msgf("`pulgo COMMAND --help` says more. For messages in Korean, set PULGO_LANG=ko."))
}

func (t *terminal) printFlags(flags []*kong.Flag) {
	t.print("\nFlags:")
	t.printWrapped(lo.Map(flags, func(f *kong.Flag, _ int) step {
		if f.Name == "help" { // which kong adds
			return step{f.String(), diag.Msgf("Show this help.")}
		}
		return step{lo.Ternary(f.Short == 0, "    ", "") + f.String(), helpOf(f.Help)}
	}))
}

// helpOf returns the message that a field has as its tag `help`.
// The empty list of arguments is for go vet, which refuses a variable format that has none.
func helpOf(format string) diag.Message { return diag.Msgf(format, []any{}...) }

func (t *terminal) printParagraph(text diag.Message) {
	t.print("\n%s", strings.Join(t.wrap(text, 0), "\n"))
}

// printWrapped is [terminal.printSteps] for explanations that may take several lines.
func (t *terminal) printWrapped(steps []step) {
	const margins = 5 // before and after the first column
	widest := lo.Max(lo.Map(steps, func(s step, _ int) int { return diag.Width(s.command) }))
	var lines []step
	for _, s := range steps {
		for i, line := range t.wrap(s.does, widest+margins) {
			lines = append(lines, step{lo.Ternary(i == 0, s.command, ""), diag.Verbatim(line)})
		}
	}
	t.printSteps(lines...)
}

// wrap breaks a text into lines that fit the terminal, after some columns that are taken.
func (t *terminal) wrap(text diag.Message, taken int) (lines []string) {
	const usualWidth = 80
	width, _, _ := term.GetSize(int(t.out.Fd())) // it is 0 for a file or a pipe
	room := cmp.Or(width, usualWidth) - taken
	for word := range strings.FieldsSeq(t.language.Text(text)) {
		last := len(lines) - 1
		fitsOnLastLine := last >= 0 && diag.Width(lines[last]+" "+word) < room
		if fitsOnLastLine {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
