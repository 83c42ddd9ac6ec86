package main

import (
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

type runCommand struct {
	Path string   `arg:"" optional:"" default:"." help:"The solution or tool; the working folder by default."`
	Args []string `arg:"" optional:"" name:"argument" help:"For the program, such as a generator's seed."`
}

func (*runCommand) manual() manual {
	return manual{
		about:    diag.Msgf("It runs as it does when it is judged, under the problem's limits."),
		examples: []string{"pulgo run solutions/boj/2589 < input.txt", "pulgo run solutions/boj/2589/gen 7"},
	}
}

func (c *runCommand) Run(a *app) error {
	choice, err := a.program(c.Path)
	if err != nil {
		return err
	}
	a.sayChoice(choice)
	result, err := a.blog.Judge.Try(a.ctx, choice.Solution, c.Args, func() (string, error) {
		isGenerator := choice.Solution == choice.Problem.Gen
		if isGenerator && inputIsTerminal() { // it reads nothing, so nobody need be asked
			return "", nil
		}
		return a.paste(diag.Msgf("Paste the input, then press %s on a line of its own:", endOfInput))
	})
	if err != nil {
		return err
	}
	a.write(a.out, result.Stdout)
	a.write(a.err, files.EndLine(result.Stderr))
	return a.report(result.Faults)
}
