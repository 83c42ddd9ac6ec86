package judge

import (
	"strings"
	"sync"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// This file has a problem's generator make inputs, for cases that are not stored and for measuring growth.

// generatedInput is a generator's output, or the faults that it failed with.
type generatedInput struct {
	input  string
	faults diag.List
}

// A generatorCall is one call of a generator.
type generatorCall struct {
	build
	args string
}

// generate returns the input that a generator prints for some arguments, which must
// fit the solution that gets it. Several solutions may ask for one input; it is made once.
func (w *workspace) generate(gen build, args []string, forSolution *problem.Solution) (generatedInput, error) {
	call := generatorCall{gen, strings.Join(args, " ")}
	once, _ := w.inputs.LoadOrStore(call,
		sync.OnceValues(func() (generatedInput, error) { return w.generateSteadily(gen, args) }))
	made, err := once.(func() (generatedInput, error))()
	if err != nil || made.faults != nil || forSolution.Function == nil {
		return made, err
	}
	if _, misfit := problem.CheckInput(forSolution.Function, made.input); misfit != nil {
		return generatorFault(gen.At(), inputBlock(made.input), "what `gen %s` prints does not fit: %v", call.args, misfit), nil
	}
	return made, nil
}

// generateSteadily runs a generator twice, since a page can be true only of an input that can be made again.
func (w *workspace) generateSteadily(gen build, args []string) (generatedInput, error) {
	if failure := w.binaries[gen].Failure; failure != nil {
		heading := diag.Msgf("the generator does not compile")
		return generatedInput{faults: gen.compileFaults(failure, codeGeneratorFailed, heading)}, nil
	}
	first, err := w.generateOnce(gen, args)
	if err != nil || first.faults != nil {
		return first, err
	}
	second, err := w.generateOnce(gen, args)
	if err == nil && second.input != first.input {
		return generatorFault(gen.At(), nil, "`gen %s` prints something else each time; draw random numbers only from a source "+
			"of its own with the given seed, as in `rand.New(rand.NewPCG(seed, 0))`", strings.Join(args, " ")), nil
	}
	return first, err
}

func (w *workspace) generateOnce(gen build, args []string) (generatedInput, error) {
	e, err := w.execute(gen, invocation{args: args, limits: w.judge.toolLimits(gen.program)})
	if err != nil {
		return generatedInput{}, err
	}
	defer e.discard()
	call := strings.Join(args, " ")
	if e.failure != "" {
		return generatorFault(gen.crashSite(e.stderr), stderrBlock(e.stderr), "`gen %s` fails: %s; %s",
			call, e.cause.message(), problem.HowToGenerate), nil
	}
	input, err := e.toolOutput()
	if err == nil && strings.TrimSpace(input) == "" {
		return generatorFault(gen.At(), stderrBlock(e.stderr), "`gen %s` prints nothing; %s", call, problem.HowToGenerate), nil
	}
	return generatedInput{input: input}, err
}

func generatorFault(at diag.Pos, detail diag.Message, format string, args ...any) generatedInput {
	return generatedInput{faults: diag.List{diag.Errorf(codeGeneratorFailed, at, format, args...).WithDetail(detail)}}
}

// toolOutput returns what a generator or a brute force printed, as a case's file would give it.
func (e *exitStatus) toolOutput() (string, error) {
	printed, err := e.output()
	return files.EndLine(strings.ReplaceAll(printed, "\r\n", "\n")), err
}

// A caseSource is a case, with the generator that makes its input if that is not stored.
type caseSource struct {
	*problem.Case
	gen *build // nil for a stored case
}

func (t *task) sourceOf(c *problem.Case) caseSource {
	if !c.Generated() {
		return caseSource{Case: c}
	}
	return caseSource{c, new(t.generator.builtFor(toRun))}
}

// key returns the key of the input, without making it.
func (s caseSource) key() key {
	if s.gen == nil {
		return keyOf(files.DigestOf(s.Input))
	}
	return s.gen.key.with(s.Arguments)
}

// builds returns what must be compiled to have the input.
func (s caseSource) builds() []build {
	if s.gen == nil {
		return nil
	}
	return []build{*s.gen}
}

// withInput returns a case that has its input: a stored one itself, or a copy of a generated one.
func (w *workspace) withInput(s caseSource, forSolution *problem.Solution) (*problem.Case, diag.List, error) {
	if s.gen == nil {
		return s.Case, nil, nil
	}
	made, err := w.generate(*s.gen, s.Arguments, forSolution)
	filled := *s.Case
	filled.Input = made.input
	return &filled, made.faults, err
}

// A Generated is what is kept of an input that is not stored.
type Generated struct {
	Start string // more than a page shows
	Bytes int64  // of all of it
}

func startOf(input string) *Generated {
	const kept = 20 << 10
	start := strings.ToValidUTF8(input[:min(len(input), kept)], "\uFFFD") // as it would come back from the cache
	return &Generated{Start: strings.Clone(start), Bytes: int64(len(input))}
}
