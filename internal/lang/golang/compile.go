package golang

import (
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
)

// A mode is a way to call the go tool on packages.
type mode struct {
	args      []string
	env       []string
	withTests bool
	counts    bool // the programs count their steps
	inTurn    bool // its batches go one by one, since at first each would compile a standard library of its own
	// binaryName returns the name of a package's binary. It is nil if the mode makes none.
	binaryName func(pkg string) string
}

// stripped leaves out the symbol tables. Linking is most of the time, and that nearly halves it.
const stripped = "-ldflags=-s -w"

var (
	toRun   = mode{args: []string{"build", "-trimpath", stripped}, binaryName: lang.Executable}
	toCheck = mode{args: []string{"list", "-export", "-trimpath"}} // compiles, and does not link
	toVet   = mode{args: []string{"vet", "-trimpath"}, withTests: true}
	toTest  = mode{
		args:       []string{"test", "-c", "-vet=off", "-trimpath", stripped},
		withTests:  true,
		binaryName: func(pkg string) string { return lang.Executable(pkg + ".test") },
	}
	forBrowser = mode{
		args:       toRun.args,
		env:        []string{"GOOS=wasip1", "GOARCH=wasm"},
		inTurn:     true,
		binaryName: func(pkg string) string { return pkg },
	}
)

func (*language) Compile(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return compile(w, tools, builds, func(b *lang.Build) *mode {
		if b.CheckOnly {
			return &toCheck
		}
		return &toRun
	})
}

func (*language) Vet(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return compile(w, tools, builds, func(*lang.Build) *mode { return &toVet })
}

func (*language) CompileTests(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	binaries, err := compile(w, tools, builds, func(*lang.Build) *mode { return &toTest })
	for i := range binaries {
		binaries[i].Command = append(binaries[i].Command, "-test.paniconexit0")
	}
	return binaries, err
}

// A batch is the builds that can share a stage and a call of the go tool.
type batch struct {
	module  files.Path
	mode    *mode
	variant bool // a program and its variant would have the same folder
	// alone is the entry point of a build that has a stage to itself: a library, whose
	// tests' binary is named after its folder, or a variant that changes shared code.
	alone *files.File
}

// A job is one build on its stage.
type job struct {
	*lang.Build
	folder string
	binary *lang.Binary
}

func compile(
	w lang.Workspace,
	tools *lang.Toolchain,
	builds []*lang.Build,
	modeOf func(*lang.Build) *mode,
) ([]lang.Binary, error) {
	binaries := make([]lang.Binary, len(builds))
	var batches []batch
	jobs := map[batch][]*job{}
	for i, b := range builds {
		key := batch{module: moduleOf(b.Main.Parent).dir.Path, mode: modeOf(b), variant: b.Variant != nil}
		if b.Library || slices.ContainsFunc(b.Inputs.Included, b.Variant.Changes) {
			key.alone = b.Main
		}
		if jobs[key] == nil {
			batches = append(batches, key)
		}
		jobs[key] = append(jobs[key], &job{Build: b, binary: &binaries[i]})
	}
	var turn sync.Mutex
	err := parallel.Do(batches, func(key batch) error {
		if key.mode.inTurn {
			turn.Lock()
			defer turn.Unlock()
		}
		s, err := newStage(w, tools, moduleOf(jobs[key][0].Main.Parent))
		if err != nil {
			return err
		}
		for _, j := range jobs[key] {
			j.folder = s.addProgram(j.Build, key.mode.withTests)
		}
		if key.mode.counts {
			if err := s.addCounters(); err != nil {
				return err
			}
		}
		return s.build(key.mode, jobs[key])
	})
	return binaries, err
}

// build calls the go tool once for all the jobs. If that fails, those that it
// complains of are built alone, so that each has its own errors and hides no
// other's verdict, and the rest are built again together.
func (s *stage) build(m *mode, jobs []*job) error {
	if len(jobs) == 0 {
		return nil
	}
	out, err := s.runGo(m.env, s.arguments(m, jobs)...)
	switch {
	case err != nil:
		return err
	case !out.Failed:
		for _, j := range jobs {
			*j.binary = s.binaryOf(m, j)
		}
		return nil
	case len(jobs) == 1:
		jobs[0].binary.Failure = s.failureOf(jobs[0], out.Log())
		return nil
	}
	var named, rest []*job
	for _, j := range jobs {
		if strings.Contains(out.Log(), path.Base(j.folder)) {
			named = append(named, j)
		} else {
			rest = append(rest, j)
		}
	}
	if named == nil { // the fault is in something shared
		named, rest = rest, nil
	}
	if err := parallel.Do(named, func(j *job) error { return s.build(m, []*job{j}) }); err != nil {
		return err
	}
	return s.build(m, rest)
}

const binariesFolder = "bin"

func (s *stage) arguments(m *mode, jobs []*job) []string {
	args := slices.Clone(m.args)
	if m.binaryName != nil {
		args = append(args, "-o", s.disk(binariesFolder)+"/")
	}
	for _, j := range jobs {
		args = append(args, argumentFor(j.folder))
	}
	return args
}

func (s *stage) binaryOf(m *mode, j *job) lang.Binary {
	if m.binaryName == nil {
		return lang.Binary{}
	}
	file := s.disk(path.Join(binariesFolder, m.binaryName(path.Base(s.importPath(j.folder)))))
	return lang.Binary{
		File:     file,
		Command:  []string{file},
		Env:      []string{"GOMAXPROCS=1"}, // so that CPU time does not grow with the number of cores
		Readable: []string{file},
		Copies:   s.copies,
	}
}

// failureOf reads the go tool's log, in which each line that starts with a place is an error.
func (s *stage) failureOf(j *job, log string) *lang.Failure {
	failure := &lang.Failure{Log: s.copies.InAuthorsTerms(log)}
	mentions := lang.Mentions(failure.Log, slices.Concat(j.Inputs.Texts(), j.Tests))
	failure.OfTheTool = mentions == nil
	for _, m := range mentions {
		if m.Prefix == "" {
			failure.Errors = append(failure.Errors, m)
		}
	}
	return failure
}
