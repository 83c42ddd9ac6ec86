package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
)

// A usageError is a fault in the command line.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// kong has only English text for what is wrong with a command line.
var (
	unknownFlag = regexp.MustCompile(`^unknown flag ([^\s,]+)`)
	unknownWord = regexp.MustCompile(`^unexpected argument (.*?)(?:, did you mean .*)?$`)
	missingWord = regexp.MustCompile(`^expected "(<.+>)"$`)
	rivalFlags  = regexp.MustCompile(`^(--\S+) and (--\S+) can't be used together$`)
	unfitValue  = regexp.MustCompile(`^(--[\w-]+): (.*)`)
)

// explain words a fault in the command line, with the way to the help.
func explain(err *kong.ParseError) diag.Message {
	command := cmp.Or(err.Context.Selected(), err.Context.Model.Node)
	return diag.Join(reworded(err, command), diag.Msgf("see `%s --help`", command.FullPath()))
}

// reworded returns pulgo's own message for an error of kong's about a command, or that error if there is none.
func reworded(err error, command *kong.Node) diag.Message {
	said := err.Error()
	commands := lo.Map(command.Children, func(c *kong.Node, _ int) string { return c.Name })
	lacksCommand := len(commands) > 0
	if found := unknownFlag.FindStringSubmatch(said); found != nil {
		flags := lo.Map(slices.Concat(command.AllFlags(true)...), func(f *kong.Flag, _ int) string { return "--" + f.Name })
		return diag.Join(diag.Msgf("unknown flag %s", found[1]), suggest.Nearest(found[1], flags))
	}
	if found := unknownWord.FindStringSubmatch(said); found != nil {
		if lacksCommand {
			return diag.Join(diag.Msgf("unknown command `%s`", found[1]), suggest.Nearest(found[1], commands))
		}
		return diag.Msgf("unexpected argument `%s`", found[1])
	}
	if found := missingWord.FindStringSubmatch(said); found != nil {
		return diag.Msgf("the argument %s is missing", found[1])
	}
	if found := rivalFlags.FindStringSubmatch(said); found != nil {
		return diag.Msgf("%s and %s can't be used together", found[1], found[2])
	}
	if found := unfitValue.FindStringSubmatch(said); found != nil {
		return diag.Msgf("the value of %s is missing or does not fit (%s)", found[1], found[2])
	}
	if lacksCommand {
		return diag.Msgf("name a command: %s", strings.Join(commands, ", "))
	}
	return err
}
