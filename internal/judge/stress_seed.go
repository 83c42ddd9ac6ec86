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

func (result *seedResult) foundAnything() bool {
	return result.failure != nil || result.toolFaults != nil || result.err != nil
}

// trySeed runs one seed. It passes over an input that is not shorter than bound.
func (r *stressRunner) trySeed(seed int64, bound int) seedResult {
	result := seedResult{seed: seed}
	seedText := strconv.FormatInt(seed, 10)
	c := &problem.Case{Name: "`gen " + seedText + "`", HasAnswer: true}
	function := r.Solution.Function

	c.Input = r.runTool(&result, r.gen, invocation{args: []string{seedText}})
	if result.foundAnything() || len(c.Input) >= bound {
		return result
	}
	if function != nil {
		if _, err := problem.CheckInput(function, c.Input); err != nil {
			return result.misfit(r.gen, c, err)
		}
	}

	c.Answer = r.runTool(&result, r.brute, invocation{input: c.Input})
	if result.foundAnything() {
		return result
	}
	if function != nil {
		if err := problem.CheckAnswer(function, c.Answer); err != nil {
			return result.misfit(r.brute, c, err)
		}
	}

	run, _, err := r.runCase(r.main, c, false)
	if err != nil {
		result.err = err
		return result
	}
	run.Case = c
	result.toolFaults = run.obstacles
	if run.checkerFailure != nil {
		result.toolFaults.Add(checkerFault(r.main.checker.program, run))
	} else if run.Verdict.Failed() {
		result.failure = run
	}
	return result
}

// runTool returns what a generator or a brute force prints. If it fails, the result has the fault.
func (r *stressRunner) runTool(result *seedResult, tool build, in invocation) (printed string) {
	in.limits = r.judge.toolLimits(tool.program)
	e, err := r.execute(tool, in)
	if err != nil {
		result.err = err
		return ""
	}
	defer e.discard()
	if e.failure != "" {
		detail := stderrBlock(e.stderr)
		if in.input != "" {
			detail = diag.Concat(inputBlock(in.input), detail)
		}
		fault := diag.Errorf(codeStressSetup, tool.crashSite(e.stderr),
			"this tool itself fails on seed %d: %v; mend it, as this says nothing of the solution",
			result.seed, e.cause.message())
		result.toolFaults.Add(fault.WithDetail(detail))
		return ""
	}
	printed, result.err = e.toolOutput()
	return printed
}

// misfit returns the result with the fault that what a tool printed does not fit the solution's function.
func (result *seedResult) misfit(tool build, c *problem.Case, cause error) seedResult {
	fault := diag.Errorf(codeStressSetup, tool.At(), "what this tool prints for seed %d does not fit: %v", result.seed, cause)
	result.toolFaults.Add(fault.WithDetail(inputBlock(c.Input)))
	return *result
}
