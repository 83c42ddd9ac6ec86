package excerpt

import (
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// applyOutput sees that a link in a sentence means one run.
func applyOutput(e *Embed, _ string) error {
	if !e.showsOnlyCases() || len(e.casesOf(e.Solutions[0])) != 1 {
		return diag.Msgf("the option `output` is for one case that is not empty; " +
			"link to one, such as samples/1.in or samples.md#1")
	}
	for _, word := range e.Typed.Options {
		if word != "output" && !strings.HasPrefix(word, "solution=") {
			return diag.Msgf("the option `%s` does not go with `output`; remove it here", word)
		}
	}
	return nil
}

// StatedRun returns the run whose output the embed states, and whether it does so rightly, white space aside.
// The run is nil if the program was not run to its end.
func (e *Embed) StatedRun(report *judge.Report) (_ *judge.Run, isRight bool) {
	for _, run := range report.Results[e.Solutions[0]].Runs {
		hasCrashed := run.Verdict == problem.RE || run.Found == problem.RE
		if e.asks(run.Case) && run.HasOutput && !hasCrashed {
			return run, plain.OneLine(run.Output) == e.Typed.Caption
		}
	}
	return nil, false
}
