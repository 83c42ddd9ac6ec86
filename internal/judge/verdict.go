package judge

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"example.com/pulgo.git/internal/judge/sandbox"
	"example.com/pulgo.git/internal/problem"
)

// judge runs a program on a case, and gives the verdict. checker may be nil.
func (w *workshop) judge(p, checker *program, c *problem.Case) (Run, error) {
	e, err := w.run(p, trial{input: c.Input, limits: p.limits})
	if err != nil {
		return Run{}, err
	}
	run, rules := e.failure(p.limits), p.Problem.Settings
	switch {
	case run.Verdict != "":
	case !c.HasAnswer || rules.Compare == problem.None:
		run.Verdict = problem.Unjudged
	case checker != nil:
		err = w.consult(checker, c, &run)
	case p.Function != nil:
		run.Verdict = compareResult(string(run.Output), c.Answer, rules.Tolerance)
	default:
		run.Verdict = compare(string(run.Output), c.Answer, rules.Compare, rules.Tolerance)
	}
	if !run.Verdict.Failed() {
		run.Stderr = ""
	}
	return run, err
}

// outOfMemory is how runtimes say that one allocation was too large to try.
var outOfMemory = regexp.MustCompile(`(?m)^fatal error: (runtime: )?(out of|cannot allocate) memory|^Exception in thread .* java\.lang\.OutOfMemoryError|^MemoryError|instance of '(std::|St9)bad_alloc'`)

// failure returns the run with a verdict if it did not end well, and without one if it did.
func (e ending) failure(l limits) Run {
	run := Run{Killed: true, Stderr: e.stderr}
	switch {
	case e.Exceeded == sandbox.CPU:
		run.Verdict, run.Reason = problem.TLE, fmt.Sprintf("it used more than %v of CPU time", l.time)
	case e.Exceeded == sandbox.Idle:
		run.Verdict, run.Reason = problem.TLE, "it slept or was blocked for too long"
	case e.Exceeded == sandbox.Output:
		run.Verdict, run.Reason, run.Stderr = problem.OLE, fmt.Sprintf("it printed more than %d MB", maxOutput>>20), ""
	case e.Exceeded == sandbox.Memory || e.Exit != 0 && outOfMemory.MatchString(e.stderr):
		run.Verdict, run.Reason = problem.MLE, fmt.Sprintf("it needed more than %d MB", l.memory>>20)
	case e.Exit < 0:
		run.Verdict, run.Reason = problem.RE, e.Status
	case e.Exit > 0:
		run = Run{Verdict: problem.RE, Reason: cmp.Or(crash(e.stderr), e.Status), Output: e.stdout, Stderr: e.stderr}
	default:
		run.Killed, run.Output = false, e.stdout
	}
	return run
}

var (
	goOrJavaCrash = regexp.MustCompile(`(?m)(panic: |fatal error: |^Exception in thread ).*`)
	goStack       = regexp.MustCompile(`(?m)^goroutine \d+ `)
)

const pythonStack = "Traceback (most recent call last):"

// crash returns the line in which a runtime says why the program died, or "".
func crash(stderr string) string {
	if strings.Contains(stderr, pythonStack) {
		stderr = strings.TrimSpace(stderr)
		return stderr[strings.LastIndex(stderr, "\n")+1:]
	}
	if line := goOrJavaCrash.FindString(stderr); strings.HasPrefix(line, "Exception") || goStack.MatchString(stderr) {
		return line
	}
	return ""
}

// toolLimits are those of a checker, a generator, a brute force, a traced copy
// or unit tests. They are there to end a mistake, not to judge.
func (w *workshop) toolLimits(p *program) limits {
	return limits{max(10*p.limits.time, time.Duration(w.scale*float64(10*time.Second))), max(2*p.limits.memory, 2<<30)}
}

// consult asks a checker for the verdict, by testlib's convention.
func (w *workshop) consult(checker *program, c *problem.Case, run *Run) error {
	l := w.toolLimits(checker)
	e, err := w.run(checker, trial{
		args:   []string{"input", "output", "answer"},
		files:  map[string]string{"input": c.Input, "output": string(run.Output), "answer": c.Answer},
		limits: l,
	})
	// A Go program that panics exits with 2 as well, which must not be read as PE.
	verdicts := []problem.Verdict{problem.AC, problem.WA, problem.PE}
	if e.Exceeded != "" || e.Exit < 0 || e.Exit >= len(verdicts) || crash(e.stderr) != "" {
		run.Verdict, run.Trouble = problem.Unjudged, e.failure(l).Reason+"\n"+e.stderr
		return err
	}
	said, _, _ := strings.Cut(strings.TrimSpace(e.stderr+string(e.stdout)), "\n")
	run.Verdict, run.Reason = verdicts[e.Exit], strings.TrimSuffix("the checker rejects the output: "+clip(said), ": ")
	return err
}
