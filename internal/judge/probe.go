package judge

import (
	"strconv"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/problem"
)

// A probe is what came of one seed of a hunt: a disagreement, a tool's fault, an error, or nothing.
type probe struct {
	seed       int64
	failure    *Run
	toolFaults diag.List
	err        error
}

func (p *probe) foundAnything() bool { return p.failure != nil || p.toolFaults != nil || p.err != nil }

// probe runs one seed. It passes over an input that is not shorter than bound.
func (h *hunter) probe(seed int64, bound int) probe {
	p := probe{seed: seed}
	seedText := strconv.FormatInt(seed, 10)
	c := &problem.Case{Name: "seed " + seedText, HasAnswer: true}
	function := h.Solution.Function

	c.Input = h.runTool(&p, h.gen, launch{args: []string{seedText}})
	if p.foundAnything() || len(c.Input) >= bound {
		return p
	}
	if function != nil {
		if _, err := problem.CheckInput(function, c.Input); err != nil {
			return p.misfit(h.gen, c, err)
		}
	}

	c.Answer = h.runTool(&p, h.brute, launch{input: c.Input})
	if p.foundAnything() {
		return p
	}
	if function != nil {
		if err := problem.CheckAnswer(function, c.Answer); err != nil {
			return p.misfit(h.brute, c, err)
		}
	}

	run, _, err := h.runCase(h.main, c, false)
	if err != nil {
		p.err = err
		return p
	}
	run.Case = c
	p.toolFaults = run.obstacles
	if run.checkerFailure != nil {
		p.toolFaults.Add(checkerFault(h.main.checker.program, run))
	} else if run.Verdict.Failed() {
		p.failure = run
	}
	return p
}

// runTool returns what a generator or a brute force prints. If it fails, the probe has the fault.
func (h *hunter) runTool(p *probe, tool build, l launch) (printed string) {
	l.limits = h.judge.toolLimits(tool.program)
	e, err := h.execute(tool, l)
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

// misfit returns the probe with the fault that what a tool printed does not fit the solution's function.
func (p *probe) misfit(tool build, c *problem.Case, cause error) probe {
	fault := diag.Errorf(codeStressSetup, tool.At(), "what this tool prints for seed %d does not fit: %v", p.seed, cause)
	p.toolFaults.Add(fault.WithDetail(inputBlock(c.Input)))
	return *p
}
