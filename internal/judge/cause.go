package judge

import (
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge/sandbox"
)

// A Cause is why a run failed, where its output does not explain that. It is cached, so it holds data for [Cause.message].
type Cause struct {
	Exceeded sandbox.Limit
	Limits   Usage  // of the run
	Rejected bool   // by the checker
	Said     string // by the checker, the runtime or the system
}

// message returns nil for the zero Cause.
func (c Cause) message() diag.Message {
	switch {
	case c.Exceeded == sandbox.CPU:
		return diag.Msgf("it used more than %v of CPU time", c.Limits.Time)
	case c.Exceeded == sandbox.Idle:
		return diag.Msgf("it slept or was blocked for too long")
	case c.Exceeded == sandbox.Output:
		return diag.Msgf("it printed more than %d MB", maxOutput>>20)
	case c.Exceeded == sandbox.Memory:
		return diag.Msgf("it needed more than %d MB", c.Limits.Memory>>20)
	case c.Rejected && c.Said == "":
		return diag.Msgf("the checker rejects the output")
	case c.Rejected:
		return diag.Msgf("the checker rejects the output: %s", diag.Clip(c.Said))
	}
	return diag.Verbatim(c.Said)
}
