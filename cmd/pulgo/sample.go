package main

import (
	"strings"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/diag"
)

type sampleCommand struct {
	Path string `arg:"" optional:"" default:"." help:"The problem; the working folder by default."`
}

// outputMark parts a sample's input from its output where both come through one pipe.
const outputMark = "--- output ---"

func (*sampleCommand) manual() manual {
	return manual{
		about: diag.Msgf("At a terminal it asks for the input, then for the output. "+
			"In a pipe, put a line `%s` between them.", outputMark),
		examples: []string{"pulgo sample solutions/boj/2589"},
	}
}

func (c *sampleCommand) Run(a *app) error {
	choice, err := a.program(c.Path)
	if err != nil {
		return err
	}
	sample, err := a.pasteSample()
	if err != nil {
		return err
	}
	if strings.TrimSpace(sample.Input+sample.Output) == "" {
		return diag.Msgf("nothing was pasted, so no sample is saved")
	}
	changes, err := scaffold.AddSample(a.blog.Root, choice.Problem, sample)
	a.changes(changes)
	if err != nil {
		return diag.Msgf("the sample is not saved: %w", err)
	}
	if sample.Output == "" {
		a.print("With no output, this sample is run and shown, but not compared.")
	}
	return nil
}

func (a *app) pasteSample() (scaffold.Sample, error) {
	text, err := a.paste(diag.Msgf("Paste the sample's input, then press %s on a line of its own:", endOfInput))
	if err != nil {
		return scaffold.Sample{}, err
	}
	// The added line end lets the mark be the first line, for an empty input.
	input, output, hasBoth := strings.Cut("\n"+text, "\n"+outputMark+"\n")
	if !hasBoth && inputIsTerminal() {
		output, err = a.paste(diag.Msgf("Paste its output, then press %s on a line of its own:", endOfInput))
	}
	return scaffold.Sample{Input: strings.TrimPrefix(input, "\n"), Output: output}, err
}
