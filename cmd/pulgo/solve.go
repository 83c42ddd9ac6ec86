package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/scaffold"
)

// solution opens the blog, and returns the solution at a path from the command line.
func (a *app) solution(path string) (*problem.Solution, error) {
	if err := a.openSound(); err != nil {
		return nil, err
	}
	return a.blog.Solution(a.inBlog(path))
}

// paste reads standard input to its end. At a terminal it asks first, and can be called again.
func (a *app) paste(what string) (string, error) {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		a.say("Paste %s, then press %s on a line of its own:", what, endOfInput)
	}
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = io.ReadAll(io.LimitReader(os.Stdin, source.MaxText+1))
		done <- err
	}()
	select {
	case <-a.ctx.Done():
		return "", a.ctx.Err()
	case err := <-done:
		if len(data) > source.MaxText {
			return "", fmt.Errorf("standard input has more than %d MB", source.MaxText>>20)
		}
		text, undecodable := source.Decode(string(data))
		return problem.EndLine(text), cmp.Or(err, undecodable)
	}
}

type sampleCommand struct {
	Path string `arg:"" optional:"" default:"." help:"The problem; the working folder by default."`
}

// outputMark parts a sample's input from its output where both come through one pipe.
const outputMark = "--- output ---\n"

func (*sampleCommand) Help() string {
	return "At a terminal it asks for the input, then for the output. In a pipe, put a line `" + strings.TrimSpace(outputMark) +
		"` between them.\n\nExamples:\n\n\tpulgo sample solutions/boj/2589"
}

func (c *sampleCommand) Run(a *app) error {
	s, err := a.solution(c.Path)
	if err != nil {
		return err
	}
	text, err := a.paste("the sample's input")
	input, output, both := strings.Cut("\n"+text, "\n"+outputMark)
	if err == nil && !both && term.IsTerminal(int(os.Stdin.Fd())) {
		output, err = a.paste("its output")
	}
	if err != nil {
		return err
	}
	if strings.TrimSpace(input+output) == "" {
		return errors.New("nothing was pasted, so no sample is saved")
	}
	changes, err := scaffold.AddSample(a.blog.Root, s.Problem, scaffold.Sample{Input: strings.TrimPrefix(input, "\n"), Output: output})
	if a.changes(changes); err == nil && output == "" {
		a.print("With no output, this sample is run and shown, but not compared.")
	}
	return err
}

type runCommand struct {
	Path string `arg:"" optional:"" default:"." help:"The solution; the working folder by default."`
}

func (*runCommand) Help() string {
	return "It runs as it does when it is judged, under the problem's limits.\n\nExamples:\n\n\tpulgo run solutions/boj/2589 < input.txt"
}

func (c *runCommand) Run(a *app) error {
	s, err := a.solution(c.Path)
	if err != nil {
		return err
	}
	run, faults, err := a.blog.Judge.Try(a.ctx, s, func() (string, error) { return a.paste("the input") })
	if err != nil {
		return err
	}
	a.write(a.out, string(run.Output))
	a.write(a.err, problem.EndLine(run.Stderr))
	return a.report(faults)
}

type stressCommand struct {
	Path string        `arg:"" optional:"" default:"." help:"The solution; the working folder by default."`
	Runs uint32        `placeholder:"N" help:"Stop after this many seeds (default: 1000, unless --for is given)."`
	For  time.Duration `placeholder:"DURATION" help:"Stop after this long, such as 30s."`
	Seed uint32        `placeholder:"N" help:"The first seed (default: 0)."`
}

func (*stressCommand) Help() string {
	return "The problem needs gen/, which prints an input for the seed in its one argument, and brute/, a slow solution that is surely right.\n\n" +
		"Examples:\n\n\tpulgo stress solutions/boj/2589\n\tpulgo stress solutions/boj/2589 --for 1m"
}

func (c *stressCommand) Run(a *app) error {
	if c.For < 0 {
		return usageError{errors.New("--for must be a time to come, such as 30s")}
	}
	s, err := a.solution(c.Path)
	if err != nil {
		return err
	}
	if c.Runs == 0 && c.For == 0 {
		c.Runs = 1000
	}
	start := time.Now()
	catch, err := a.blog.Judge.Stress(a.ctx, judge.Hunt{Solution: s, Seed: int64(c.Seed), Runs: int64(c.Runs), For: c.For, Progress: func(runs int64) {
		share := 0.0
		if c.Runs > 0 {
			share = float64(runs) / float64(c.Runs)
		}
		if c.For > 0 {
			share = max(share, float64(time.Since(start))/float64(c.For))
		}
		if a.progress(share, count(runs, "run")); !a.err.fancy && runs%1000 == 0 {
			a.say("%s so far", count(runs, "run"))
		}
	}})
	if err != nil {
		return err
	}
	failed := a.report(catch.Faults)
	if found := catch.Case; found != nil {
		changes, err := scaffold.AddTest(a.blog.Root, s.Problem, fmt.Sprint("stress-", catch.Seed), scaffold.Sample{Input: found.Input, Output: found.Answer})
		if a.changes(changes); err != nil {
			return err
		}
		a.print("From now on `pulgo check` judges this case too.")
	} else if failed == nil {
		a.print("%s and its brute force agree on %s, from seed %d", s.Path, count(catch.Runs, "input"), c.Seed)
	}
	return failed
}
