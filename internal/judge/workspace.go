package judge

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge/sandbox"
	"example.com/pulgo.git/internal/lang"
)

// A workspace is where programs are listed, compiled and run, for one call of the
// judge. It is the languages' [lang.Workspace]. Its temporary folder is made only when it is needed.
type workspace struct {
	ctx   context.Context
	judge *Judge
	view  *files.View

	searches sync.Map // for each lang.Search, a function that gives what it finds
	inputs   sync.Map // for each call of a generator in this batch, a function that runs it once
	folders  atomic.Int64
	binaries map[build]lang.Binary // of the present batch
}

// newWorkspace starts a round of judging.
func (j *Judge) newWorkspace(ctx context.Context) *workspace {
	j.cache.nextRound()
	j.toolchains.forgetStale()
	return &workspace{ctx: ctx, judge: j, view: files.NewView(j.root, j.folders...)}
}

// View implements [lang.Workspace].
func (w *workspace) View() *files.View { return w.view }

// NewFolder implements [lang.Workspace].
func (w *workspace) NewFolder() (string, error) {
	if err := w.judge.startPool(); err != nil {
		return "", err
	}
	// Under `serve`, the system may have cleared its temporary folders since the last save.
	dir := filepath.Join(w.dir(), strconv.FormatInt(w.folders.Add(1), 10))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir) // tools print the real path
}

// Lasting implements [lang.Workspace].
func (w *workspace) Lasting(name string) (string, error) {
	if err := w.judge.startPool(); err != nil {
		return "", err
	}
	const enoughDigits = 16
	dir := filepath.Join(w.judge.pool.Dir, string(key("").with(name)[:enoughDigits]))
	return dir, os.MkdirAll(dir, 0o700)
}

func (j *Judge) startPool() (err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.pool == nil {
		j.pool, err = sandbox.NewPool()
	}
	return err
}

func (w *workspace) dir() string { return filepath.Join(w.judge.pool.Dir, "work") }

func (w *workspace) isInUse() bool { return w.folders.Load() > 0 }

// clear removes all that is in the workspace. No command may be running.
func (w *workspace) clear() {
	w.inputs.Clear()
	if w.isInUse() {
		_ = sandbox.Remove(w.dir()) // closing the judge tries again, and reports
		w.folders.Store(0)
	}
}

// machineFault words an error that is no fault of any program, and so is no verdict and is never cached.
func (w *workspace) machineFault(err error) error {
	if err == nil || w.ctx.Err() != nil {
		return err
	}
	return diag.Msgf("can't judge on this machine: %w; if the temporary folder is full or can't run programs, "+
		"make room there or set TMPDIR to another", err)
}

// maxLog is how much is kept of a tool's or a program's standard error.
const maxLog = 256 << 10

// RunTool implements [lang.Workspace]. A tool is not confined.
func (w *workspace) RunTool(dir string, env []string, args ...string) (lang.ToolOutput, error) {
	temp, err := w.NewFolder() // a tool that is stopped leaves its files here
	if err != nil {
		return lang.ToolOutput{}, err
	}
	command := sandbox.Command{
		Args:   args,
		Dir:    dir,
		Env:    slices.Concat(env, []string{"GOTMPDIR=" + temp, "TMPDIR=" + temp, "TMP=" + temp, "PWD=" + dir}),
		Stdout: temp + ".out",
		Stderr: temp + ".err",
		CPU:    20 * time.Minute,
		Idle:   5 * time.Minute,
		Memory: 8 << 30,
	}
	ended, err := w.judge.pool.Run(w.ctx, command)
	if err != nil {
		return lang.ToolOutput{}, err
	}
	out := lang.ToolOutput{Failed: !ended.OK()}
	out.Stdout, err = readEnds(command.Stdout, maxOutput)
	if err != nil {
		return out, err
	}
	out.Stderr, err = readEnds(command.Stderr, maxLog)
	if ended.Exceeded != "" {
		out.Stderr = fmt.Sprintf("the compiler was stopped at its %s limit\n", ended.Exceeded)
	}
	if err == nil && out.Failed {
		err = diskFault(temp, out.Stderr)
	}
	return out, err
}

// noRoom matches the systems' words for a full disk.
var noRoom = regexp.MustCompile(`(?i)no space left on device|disk quota exceeded|not enough space on the disk`)

// diskFault returns an error if a command may have failed only for lack of room: it says so, or its folder has none.
func diskFault(dir, stderr string) error {
	if words := noRoom.FindString(stderr); words != "" {
		return diag.Msgf("a command failed with %q", words)
	}
	probe := filepath.Join(dir, "probe")
	defer os.Remove(probe) //nolint:errcheck // the workspace is cleared anyway
	return os.WriteFile(probe, make([]byte, 64<<10), 0o600)
}

// readEnds returns a file's text; of a longer one, the start and the end, which is where a crash is.
func readEnds(disk string, most int64) (string, error) {
	file, err := os.Open(disk)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // only read
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return "", err
	}
	if size <= most {
		return files.ReadDisk(disk)
	}
	start, end := make([]byte, most/2), make([]byte, most/2)
	if _, err := file.ReadAt(start, 0); err != nil {
		return "", err
	}
	_, err = file.ReadAt(end, size-most/2)
	return string(start) + "\n…\n" + string(end), err
}
