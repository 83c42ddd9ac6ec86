package judge

import (
	"context"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/problem"
)

// A TryResult is what came of running a program once.
type TryResult struct {
	Stdout, Stderr string
	Faults         diag.List
}

// Try runs a solution or a tool once, as the judge would, and compares nothing.
// It calls input only when the program has compiled.
func (j *Judge) Try(ctx context.Context, s *problem.Solution, args []string, input func() (string, error)) (TryResult, error) {
	w := j.newWorkspace(ctx)
	defer w.clear()
	builds, faults, err := w.compileToRun(s)
	if err != nil || faults.HasErrors() {
		return TryResult{Faults: faults}, err
	}
	b := builds[s]
	in := invocation{args: args, limits: b.limits}
	if s.IsTool {
		in.limits = j.toolLimits(b.program)
	}
	in.input, err = input()
	if err != nil {
		return TryResult{}, err
	}
	e, err := w.execute(b, in)
	if err != nil {
		return TryResult{}, w.machineFault(err)
	}
	result := TryResult{Stderr: e.stderr} // warnings about the cases have nothing to do with this run
	if e.failure != "" {
		result.Faults.Errorf(codeFailingCase, b.crashSite(e.stderr), "%s: %s", nameOf(e.failure), e.cause.message())
	}
	if !e.killed {
		result.Stdout, err = e.output()
	}
	return result, err
}

// compileToRun compiles some programs of one problem, whatever the cache holds.
func (w *workspace) compileToRun(solutions ...*problem.Solution) (map[*problem.Solution]build, diag.List, error) {
	programs, err := w.prepare(solutions, func(int, int) {})
	if err != nil {
		return nil, nil, err
	}
	var faults diag.List
	faults.Add(solutions[0].Problem.Faults...)
	var builds []build
	for _, s := range solutions {
		faults.Add(programs[s].faults...)
		builds = append(builds, programs[s].builtFor(toRun))
	}
	if faults.HasErrors() {
		return nil, faults, nil
	}
	if err := w.compile(builds); err != nil {
		return nil, nil, err
	}
	bySolution := map[*problem.Solution]build{}
	for _, b := range builds {
		bySolution[b.Solution] = b
		if failure := w.binaries[b].Failure; failure != nil {
			faults.Add(b.compileErrors(failure)...)
		}
	}
	return bySolution, faults, nil
}
