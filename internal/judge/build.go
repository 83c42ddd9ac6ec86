package judge

import (
	"strings"
	"sync"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
)

// A build is one way to compile a program.
type build struct {
	*program
	purpose purpose
	variant *lang.Variant // nil for the untouched program
}

// A purpose is what a program is compiled for.
type purpose int

const (
	toRun   purpose = iota
	toCheck         // only to see that it compiles
	toVet
	toTest
	toCount
	forBrowser
)

func (p *program) builtFor(purpose purpose) build { return build{program: p, purpose: purpose} }

// compiler returns the method of the build's language that serves its
// purpose. Callers ask only for what the language implements.
func (b build) compiler() func(lang.Workspace, *lang.Toolchain, []*lang.Build) ([]lang.Binary, error) {
	switch b.purpose {
	case toVet:
		return b.Language.(lang.Inspector).Vet
	case toTest:
		return b.Language.(lang.Inspector).CompileTests
	case toCount:
		return b.Language.(lang.Counter).CompileCounting
	case forBrowser:
		return b.Language.(lang.BrowserCompiler).CompileForBrowser
	}
	return b.Language.Compile
}

// compile makes the workspace's binaries. A build that does not compile is no error: its binary has a Failure.
func (w *workspace) compile(builds []build) error {
	type kind struct {
		language lang.Language
		purpose  purpose
	}
	w.binaries = map[build]lang.Binary{}
	var distinct []build
	for _, b := range builds {
		_, seen := w.binaries[b]
		w.binaries[b] = lang.Binary{Failure: b.unlistable}
		if !seen && b.unlistable == nil {
			distinct = append(distinct, b)
		}
	}
	var mu sync.Mutex
	groups := lo.PartitionBy(distinct, func(b build) kind { return kind{b.Language, b.purpose} })
	return parallel.Do(groups, func(alike []build) error {
		binaries, err := w.compileAlike(alike)
		mu.Lock()
		defer mu.Unlock()
		for i, binary := range binaries {
			w.binaries[alike[i]] = binary
		}
		return w.machineFault(err)
	})
}

// compileAlike compiles builds of one language and purpose.
func (w *workspace) compileAlike(alike []build) ([]lang.Binary, error) {
	var builds []*lang.Build
	for _, b := range alike {
		builds = append(builds, &lang.Build{
			Program: b.Program, Inputs: b.inputs, Variant: b.variant, Memory: b.limits.memory, CheckOnly: b.purpose == toCheck,
		})
	}
	return alike[0].compiler()(w, alike[0].tools.Toolchain, builds)
}

// compileFaults returns a diagnostic for each of a compiler's errors, under a heading.
func (p *program) compileFaults(failure *lang.Failure, code diag.Code, heading diag.Message) (faults diag.List) {
	if failure.Refusal != nil {
		return diag.List{diag.Errorf(code, p.At(), "%v: %v", heading, failure.Refusal)}
	}
	for _, m := range failure.Errors {
		faults.Add(diag.Errorf(code, m.At, "%v: %s", heading, m.Text).WithDetail(diag.Verbatim(m.More)))
	}
	if faults != nil {
		return faults
	}
	// No error names a line of the author's. The reason is the first error in some other file, or else the last line.
	log := strings.TrimSpace(failure.Log)
	lines := strings.Split(log, "\n")
	reason := lo.FindOrElse(lines, lines[len(lines)-1], func(line string) bool { return strings.Contains(line, ": error: ") })
	d := diag.Errorf(code, p.firstPlaceIn(log), "%v: %s", heading, diag.Clip(reason))
	return diag.List{d.WithDetail(diag.Block(diag.Msgf("compiler"), log, 20))}
}

// firstPlaceIn returns the first of the author's lines that a log names, or else the entry point.
func (p *program) firstPlaceIn(log string) diag.Pos {
	if mentions := lang.Mentions(log, p.sources()); mentions != nil {
		return mentions[0].At
	}
	return p.At()
}

// crashSite returns the innermost of the author's lines in a stack trace, or else the entry point.
func (p *program) crashSite(stderr string) diag.Pos {
	if stack := p.Language.ReadCrash(stderr).Stack; stack != "" {
		return p.firstPlaceIn(stack)
	}
	return p.firstPlaceIn(stderr) // a failed assert gives its line, and no stack
}
