package judge

import (
	"strconv"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/problem"
)

// A seedResult is what came of one seed of a stress test: a disagreement, a tool's fault, an error, or nothing.
type seedResult struct {
	seed       int64
	failure    *Run
	toolFaults diag.List
	err        error
}

func (p *seedResult) foundAnything() bool {
	return p.failure != nil || p.toolFaults != nil || p.err != nil
}

// trySeed runs one seed. It passes over an input that is not shorter than bound.
func (r *stressRunner) trySeed(seed int64, bound int) seedResult {
	p := seedResult{seed: seed}
	seedText := strconv.FormatInt(seed, 10)
	c := &problem.Case{Name: "seed " + seedText, HasAnswer: true}
	function := r.Solution.Function

	c.Input = r.runTool(&p, r.gen, invocation{args: []string{seedText}})
	if p.foundAnything() || len(c.Input) >= bound {
		return p
	}
	if function != nil {
		if _, err := problem.CheckInput(function, c.Input); err != nil {
			return p.misfit(r.gen, c, err)
		}
	}

	c.Answer = r.runTool(&p, r.brute, invocation{input: c.Input})
	if p.foundAnything() {
		return p
	}
	if function != nil {
		if err := problem.CheckAnswer(function, c.Answer); err != nil {
			return p.misfit(r.brute, c, err)
		}
	}

	run, _, err := r.runCase(r.main, c, false)
	if err != nil {
		p.err = err
		return p
	}
	run.Case = c
	p.toolFaults = run.obstacles
	if run.checkerFailure != nil {
		p.toolFaults.Add(checkerFault(r.main.checker.program, run))
	} else if run.Verdict.Failed() {
		p.failure = run
	}
	return p
}

// runTool returns what a generator or a brute force prints. If it fails, the result has the fault.
func (r *stressRunner) runTool(p *seedResult, tool build, l invocation) (printed string) {
	l.limits = r.judge.toolLimits(tool.program)
	e, err := r.execute(tool, l)
	if err != nil {
		p.err = err
		return ""
	}
	defer e.discard()
	if e.failure != "" {
		detail := stderrBlock(e.stderr)
		if l.input != "" {
			detail = diag.Concat(inputBlock(l.input), detail)
		}
		fault := diag.Errorf(codeStressSetup, tool.crashSite(e.stderr),
			"this tool itself fails on seed %d: %v; mend it, as this says nothing of the solution", p.seed, e.cause.message())
		p.toolFaults.Add(fault.WithDetail(detail))
		return ""
	}
	printed, p.err = e.toolOutput()
	return printed
}

// misfit returns the result with the fault that what a tool printed does not fit the solution's function.
func (p *seedResult) misfit(tool build, c *problem.Case, cause error) seedResult {
	fault := diag.Errorf(codeStressSetup, tool.At(), "what this tool prints for seed %d does not fit: %v", p.seed, cause)
	p.toolFaults.Add(fault.WithDetail(inputBlock(c.Input)))
	return *p
}
