package judge

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge/sandbox"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
)

// maxOutput is how much a program may print on either stream.
const maxOutput = 64 << 20

// An invocation is the input, the arguments and the limits of one run.
type invocation struct {
	input  string
	args   []string
	env    []string
	files  map[string]string // put into its folder, which is otherwise empty
	subdir string            // of that folder, in which it starts
	limits limits
}

// An exitStatus is how an invocation ended. What the program printed stays on disk until [exitStatus.discard].
type exitStatus struct {
	sandbox.ExitStatus
	failure problem.Verdict // "" if it ended well
	cause   Cause           // of the failure
	killed  bool            // by a limit or a signal
	crash   lang.Crash
	stderr  string // with the author's paths

	dir string
}

func (e *exitStatus) home() string       { return filepath.Join(e.dir, "run") }
func (e *exitStatus) outputFile() string { return filepath.Join(e.dir, "out") }

// output returns what the program printed.
func (e *exitStatus) output() (string, error) { return files.ReadDisk(e.outputFile()) }

// written returns a file that the program left in its folder, or "".
func (e *exitStatus) written(name string) (string, error) {
	disk := filepath.Join(e.home(), name)
	// pulgo is not confined, so it must not follow a link that the program made.
	if info, _ := os.Lstat(disk); info == nil || !info.Mode().IsRegular() {
		return "", nil
	}
	return readEnds(disk, maxOutput)
}

func (e *exitStatus) discard() { _ = sandbox.Remove(e.dir) } // clearing the workspace tries again

// execute runs a build that has compiled, confined to a new folder and with nothing of pulgo's environment.
func (w *workspace) execute(b build, in invocation) (*exitStatus, error) {
	dir, err := w.NewFolder()
	if err != nil {
		return nil, err
	}
	binary := w.binaries[b]
	e := &exitStatus{dir: dir}
	command := sandbox.Command{
		Args:     slices.Concat(binary.Command, in.args),
		Dir:      filepath.Join(e.home(), in.subdir),
		Env:      slices.Concat(environment(b.tools, e.home()), binary.Env, in.env),
		Stdin:    filepath.Join(dir, "in"),
		Stdout:   e.outputFile(),
		Stderr:   filepath.Join(dir, "err"),
		CPU:      in.limits.time,
		Idle:     2*in.limits.time + time.Second,
		Memory:   in.limits.memory,
		Output:   maxOutput,
		Writable: e.home(),
		Readable: slices.Concat(binary.Readable, b.tools.readable),
	}
	if err := writeInputs(command, in); err != nil {
		return nil, err
	}
	e.ExitStatus, err = w.judge.pool.Run(w.ctx, command)
	if err != nil {
		return nil, diag.Msgf("running %s: %w", b.Path, err)
	}
	stderr, err := readEnds(command.Stderr, maxLog)
	if err != nil {
		return nil, err
	}
	e.stderr = binary.Copies.InAuthorsTerms(stderr)
	if e.OK() {
		return e, nil
	}
	e.crash = b.Language.ReadCrash(e.stderr)
	e.explain(in.limits)
	return e, diskFault(dir, e.stderr)
}

// writeInputs writes what a command starts with.
func writeInputs(command sandbox.Command, in invocation) error {
	if err := os.MkdirAll(command.Dir, 0o700); err != nil {
		return err
	}
	if err := files.WriteDisk(command.Stdin, in.input, 0o600); err != nil {
		return err
	}
	return lang.WriteFiles(command.Writable, in.files)
}

// explain gives a program that did not end well its verdict and the cause.
func (e *exitStatus) explain(l limits) {
	e.killed = true
	e.cause = Cause{Exceeded: e.Exceeded, Limits: Usage{Time: l.time, Memory: l.memory}}
	switch {
	case e.Exceeded == sandbox.CPU || e.Exceeded == sandbox.Idle:
		e.failure = problem.TLE
	case e.Exceeded == sandbox.Output:
		e.failure = problem.OLE
		e.stderr = ""
	case e.Exceeded == sandbox.Memory || e.crash.OutOfMemory:
		e.failure = problem.MLE
		e.cause.Exceeded = sandbox.Memory
	default:
		e.failure = problem.RE
		e.cause.Said = cmp.Or(e.crash.Reason, e.Status)
		e.killed = e.Exit < 0
	}
}

// environment is the same on every machine, as far as the system allows.
func environment(tools *toolchain, temp string) []string {
	env := []string{"LANG=C.UTF-8", "TZ=UTC"}
	if runtime.GOOS != "windows" {
		return append(env, "PATH=/usr/bin:/bin", "TMPDIR="+temp)
	}
	systemRoot := os.Getenv("SYSTEMROOT")
	path := []string{filepath.Join(systemRoot, "System32")}
	for _, tool := range tools.Paths { // a compiler's DLLs lie beside it
		path = append(path, filepath.Dir(tool))
	}
	return append(env, "PATH="+strings.Join(path, ";"), "TEMP="+temp, "TMP="+temp, "SYSTEMROOT="+systemRoot)
}
