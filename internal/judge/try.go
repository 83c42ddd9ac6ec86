package judge

import (
	"context"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/problem"
)

// Try runs a solution once, as the judge would, and compares nothing. It calls
// input only when the solution has compiled.
func (j *Judge) Try(ctx context.Context, s *problem.Solution, input func() (string, error)) (run Run, faults diag.List, err error) {
	faults.Add(s.Problem.Faults...)
	p := j.program(ctx, s, &faults)
	if faults.HasErrors() {
		return run, faults, nil
	}
	faults = nil // warnings about the cases have nothing to do with this run
	err = j.withWorkshop(ctx, func(w *workshop) error {
		if err := w.compile([]*program{p}); err != nil {
			return err
		}
		if p.Failed {
			faults = p.faults(s, name(problem.CE))
			return nil
		}
		text, err := input()
		if err != nil {
			return err
		}
		e, err := w.run(p, trial{input: text, limits: p.limits})
		if run = e.failure(p.limits); run.Verdict != "" && err == nil {
			faults.Errorf("", crashSite(s, run.Stderr), "%s: %s", name(run.Verdict), run.Reason)
		}
		return err
	})
	return run, faults, err
}
