package main

import "example.com/pulgo.git/internal/diag"

type bundleCommand struct {
	Path string `arg:"" optional:"" default:"." help:"The solution; the working folder by default."`
}

func (*bundleCommand) manual() manual {
	return manual{
		about:    diag.Msgf("It joins files in Go, C and C++, and judges the result on the problem's cases first."),
		examples: []string{"pulgo bundle solutions/boj/1717 > submit.txt"},
	}
}

func (c *bundleCommand) Run(a *app) error {
	choice, err := a.program(c.Path)
	if err != nil {
		return err
	}
	a.sayChoice(choice)
	text, result, err := a.blog.Judge.Bundle(a.ctx, choice.Solution, a.judging)
	if err != nil {
		return err
	}
	if err := a.report(result.Faults); err != nil {
		return err
	}
	a.write(a.out, text)
	verdict := diag.Msgf("this file's verdict: %s %s (%v)", result.Verdict, result.Verdict.Label(), noteOn(result))
	a.say("%s", a.err.paint(faint, verdict))
	return nil
}
