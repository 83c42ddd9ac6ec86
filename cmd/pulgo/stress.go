package main

import (
	"fmt"
	"time"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge"
)

type stressCommand struct {
	Path string        `arg:"" optional:"" default:"." help:"The solution; the working folder by default."`
	Runs uint32        `placeholder:"N" help:"Stop after this many seeds (default: 1000, unless --for is given)."`
	For  time.Duration `placeholder:"DURATION" help:"Stop after this long, such as 30s."`
	Seed uint32        `placeholder:"N" help:"The first seed (default: 0)."`
}

func (*stressCommand) manual() manual {
	return manual{
		about: diag.Msgf("The problem needs gen/, which prints an input for the seed in its one argument, " +
			"and brute/, a slow solution that is surely right."),
		examples: []string{"pulgo stress solutions/boj/2589", "pulgo stress solutions/boj/2589 --for 1m"},
	}
}

func (c *stressCommand) Run(a *app) error {
	if c.For < 0 {
		return usageError{diag.Msgf("--for must be a time to come, such as 30s")}
	}
	if c.Runs == 0 && c.For == 0 {
		c.Runs = 1000
	}
	s, err := a.program(c.Path)
	if err != nil {
		return err
	}
	if s.IsTool {
		return usageError{diag.Msgf("%s is a tool of the stress test itself; name a solution, as in `pulgo stress %s`",
			s.Path, s.Problem.Path)}
	}
	a.sayChoice(s)
	test := judge.StressTest{Solution: s.Solution, Seed: int64(c.Seed), Runs: int64(c.Runs), For: c.For, Progress: c.progress(a)}
	result, err := a.blog.Judge.Stress(a.ctx, test)
	if err != nil {
		return err
	}
	reported := a.report(result.Faults)
	if result.Case == nil {
		if reported == nil {
			a.print("%s and its brute force agree on %s, from seed %d",
				s.Path, count(result.Runs, "%d input", "%d inputs"), c.Seed)
		}
		return reported
	}
	found := scaffold.Sample{Input: result.Case.Input, Output: result.Case.Answer}
	changes, err := scaffold.AddTest(a.blog.Root, s.Problem, fmt.Sprint("stress-", result.Seed), found)
	a.changes(changes)
	if err != nil {
		return diag.Msgf("the case is not saved: %w", err)
	}
	a.print("From now on `%s check` judges this case too.", a.command())
	return reported
}

// progress returns a function that shows how far a stress test which starts now has come, by whichever bound is nearer.
func (c *stressCommand) progress(a *app) func(runs int64) {
	start := time.Now()
	return func(runs int64) {
		share := 0.0
		if c.Runs > 0 {
			share = float64(runs) / float64(c.Runs)
		}
		if c.For > 0 {
			share = max(share, float64(time.Since(start))/float64(c.For))
		}
		a.progress(share, count(runs, "%d run", "%d runs"))
		if !a.err.fancy && runs%1000 == 0 {
			a.say("%s so far", count(runs, "%d run", "%d runs"))
		}
	}
}
