package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/output"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/serve"
)

type checkCommand struct {
	Paths []string `arg:"" optional:"" name:"path" help:"Check only these solutions or posts, as if they were published."`
	JSON  bool     `help:"Print the result as JSON."`
	Fresh bool     `help:"Judge again, whatever the cache holds."`
	Watch bool     `help:"Check again on each save."`
}

func (*checkCommand) Help() string {
	return "Examples:\n\n\tpulgo check\n\tpulgo check --watch solutions/boj/2589"
}

func (c *checkCommand) Run(a *app) error {
	if err := a.open(c.Fresh); err != nil {
		return err
	}
	opts := blog.Options{Check: true, Progress: a.judging}
	for _, path := range c.Paths {
		opts.Only = append(opts.Only, a.inBlog(path))
	}
	if !c.Watch {
		return c.check(a.ctx, a, opts)
	}
	return serve.Watch(a.ctx, a.blog, func(ctx context.Context, _ []string) {
		err := c.check(ctx, a, opts)
		if ctx.Err() != nil {
			return
		}
		if err != nil && !errors.Is(err, errReported) {
			a.say("pulgo: %v", err)
		}
		a.say("%s\n", a.err.paint(faint, time.Now().Format(time.TimeOnly)+" watching for changes; Ctrl-C stops"))
	})
}

func (c *checkCommand) check(ctx context.Context, a *app, opts blog.Options) error {
	o, err := a.blog.Build(ctx, opts)
	if err != nil {
		return err
	}
	if start := time.Now(); o.Files != nil {
		faults, err := output.Check(ctx, a.blog.Root, o.Files)
		if err != nil {
			return err
		}
		if o.Add("render", start, faults); !o.Faults.HasErrors() {
			a.blog.Judge.Prune() // only now has every solution had its use of the cache
		}
	}
	a.stages(o.Stages)
	if c.JSON {
		a.print("%s", checkJSON(o))
		return a.report(o.Faults)
	}
	for _, r := range o.Results {
		a.verdictLine(r)
	}
	err = a.report(o.Faults)
	a.print("%s: %s", count(len(o.Results), "solution"), tally(o.Faults))
	return err
}

func (t *terminal) verdictLine(r *judge.Result) {
	tone, note := green, count(len(r.Runs), "case")
	switch failure := r.FirstFailure(); {
	case failure != nil:
		note = "on " + failure.Case.Name
	case r.Faults.HasErrors():
		note = "see below"
	}
	switch {
	case r.Faults.HasErrors():
		tone = red
	case r.Verdict.Failed():
		note += ", as expected"
	case r.Verdict == problem.Unjudged:
		tone = yellow
	}
	code := fmt.Sprintf("%-3s", r.Verdict)
	t.print("%s %s  %s %s", t.out.paint(tone, code), r.Solution.Path, t.out.paint(tone, r.Verdict.Label()), t.out.paint(faint, "("+note+")"))
}

func checkJSON(o *blog.Outcome) []byte {
	type caseJSON struct {
		Name    string          `json:"name"`
		Verdict problem.Verdict `json:"verdict"`
	}
	type solutionJSON struct {
		Path     string          `json:"path"`
		Verdict  problem.Verdict `json:"verdict"`
		Expected problem.Verdict `json:"expected,omitempty"`
		Cases    []caseJSON      `json:"cases"`
	}
	solutions := []solutionJSON{}
	for _, r := range o.Results {
		s := solutionJSON{r.Solution.Path, r.Verdict, r.Solution.Expect, []caseJSON{}}
		for _, run := range r.Runs {
			s.Cases = append(s.Cases, caseJSON{run.Case.Name, run.Verdict})
		}
		solutions = append(solutions, s)
	}
	data, _ := json.Marshal(struct { // it holds only strings and numbers
		OK          bool           `json:"ok"`
		Solutions   []solutionJSON `json:"solutions"`
		Diagnostics diag.List      `json:"diagnostics"`
	}{!o.Faults.HasErrors(), solutions, append(diag.List{}, o.Faults...)})
	return data
}
