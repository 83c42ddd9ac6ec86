package main

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/judge/growth"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/serve"
)

type checkCommand struct {
	Paths []string `arg:"" optional:"" name:"path" help:"Check only these programs or posts, as if they were published."`
	JSON  bool     `help:"Print the result as JSON."`
	Brief bool     `help:"List only the first few of the solutions that are new or changed."`
	Fresh bool     `help:"Judge again, whatever the cache holds."`
	Watch bool     `help:"Check again on each save."`
}

func (*checkCommand) manual() manual {
	return manual{examples: []string{"pulgo check", "pulgo check --watch solutions/boj/2589"}}
}

func (c *checkCommand) Run(a *app) error {
	if err := a.open(c.Fresh); err != nil {
		return err
	}
	scope := blog.Scope{Check: true}
	for _, path := range c.Paths {
		scope.Only = append(scope.Only, a.inBlog(path))
	}
	if !c.Watch {
		_, err := c.check(a.ctx, a, scope)
		return err
	}
	build := func(ctx context.Context, _ []string) *blog.Outcome {
		o, err := c.check(ctx, a, scope)
		if ctx.Err() != nil {
			return nil
		}
		if err != nil && !errors.Is(err, errReported) {
			a.say("pulgo: %v", err)
		}
		a.say("%s\n", a.err.paint(faint, diag.Msgf("%s watching for changes; Ctrl-C stops", time.Now().Format(time.TimeOnly))))
		return o
	}
	return serve.Watch(a.ctx, a.blog, build, a.sayLine)
}

// check checks once, and prints what it finds.
func (c *checkCommand) check(ctx context.Context, a *app, scope blog.Scope) (*blog.Outcome, error) {
	o, err := a.blog.Build(ctx, blog.Options{Scope: scope, Now: a.now(), Goal: blog.Rehearsal, Progress: a.judging})
	if err != nil {
		return nil, err
	}
	a.timings(o)
	if c.JSON {
		a.print("%s", checkJSON(o, a.language))
	} else {
		c.printVerdicts(a, o.Results)
	}
	a.sayUncompared(o)
	err = a.reportInBrief(o.Faults)
	if !c.JSON {
		a.print("%s: %s", count(len(o.Results), "%d solution", "%d solutions"), tally(o.Faults))
	}
	if scope.Only == nil && !o.Faults.HasErrors() {
		a.blog.Judge.Prune() // only now has every solution had its use of the cache
	}
	return o, err
}

// sayUncompared says why no names were compared, if that is so; under --watch, only once.
func (a *app) sayUncompared(o *blog.Outcome) {
	if o.Uncompared != nil {
		a.uncompared.Do(func() { a.say("%s", a.err.paint(faint, o.Uncompared)) })
	}
}

// The form of `check --json`, which docs/reference.md describes.
type (
	outcomeJSON struct {
		OK          bool           `json:"ok"`
		Solutions   []solutionJSON `json:"solutions"`
		Diagnostics []diag.Printed `json:"diagnostics"`
	}
	solutionJSON struct {
		Path        files.Path      `json:"path"`
		Verdict     problem.Verdict `json:"verdict"`
		Expected    problem.Verdict `json:"expected,omitempty"`
		Cases       []caseJSON      `json:"cases"`
		TimeLimit   int64           `json:"time_limit_ms,omitempty"`
		MemoryLimit int64           `json:"memory_limit_kb,omitempty"`
		Growth      *growthJSON     `json:"growth,omitempty"`
	}
	caseJSON struct {
		Name          string          `json:"name"`
		Verdict       problem.Verdict `json:"verdict"`
		Time          int64           `json:"time_ms,omitempty"`
		Memory        int64           `json:"memory_kb,omitempty"`
		MemoryIsBound bool            `json:"memory_is_bound,omitempty"`
	}
	growthJSON struct {
		Claim   string  `json:"claim,omitempty"`
		Closest string  `json:"closest,omitempty"`
		Sizes   []int64 `json:"sizes"`
		Steps   []int64 `json:"steps"`
	}
)

// checkJSON gives an empty list as [], never as null.
func checkJSON(o *blog.Outcome, in diag.Language) []byte {
	out := outcomeJSON{OK: !o.Faults.HasErrors(), Solutions: []solutionJSON{}, Diagnostics: o.Faults.Printed(in)}
	for _, r := range o.Results {
		out.Solutions = append(out.Solutions, solutionAsJSON(r))
	}
	data, _ := json.Marshal(out) // it holds only strings and numbers
	return data
}

func solutionAsJSON(r *judge.Result) solutionJSON {
	s := solutionJSON{
		Path:        r.Solution.Path,
		Verdict:     r.Verdict,
		Expected:    r.Solution.Expect,
		Cases:       []caseJSON{},
		TimeLimit:   milliseconds(r.Limits.Time),
		MemoryLimit: roundedUp(r.Limits.Memory, kilobyte),
		Growth:      growthAsJSON(r),
	}
	for _, run := range r.Runs {
		s.Cases = append(s.Cases, caseJSON{
			Name:          run.Case.Name,
			Verdict:       run.Verdict,
			Time:          milliseconds(run.Usage.Time),
			Memory:        roundedUp(run.Usage.Memory, kilobyte),
			MemoryIsBound: run.Usage.MemoryIsBound,
		})
	}
	return s
}

func growthAsJSON(r *judge.Result) *growthJSON {
	if r.Growth == nil {
		return nil
	}
	g := &growthJSON{Sizes: []int64{}, Steps: []int64{}}
	if claim := r.Solution.Claim; claim != nil {
		g.Claim = claim.String()
	}
	if series := r.Growth.Series; len(series) >= growth.FewestPoints {
		g.Closest = series.Closest().String()
	}
	for _, point := range r.Growth.Series {
		g.Sizes = append(g.Sizes, point.Size)
		g.Steps = append(g.Steps, point.Steps)
	}
	return g
}
