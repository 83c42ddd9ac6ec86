package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync/atomic"
	"time"

	"example.com/pulgo.git/internal/judge/sandbox"
	"example.com/pulgo.git/internal/parallel"
)

// A workshop is a temporary folder in which programs are compiled and run, for one call.
type workshop struct {
	ctx   context.Context
	pool  *sandbox.Pool
	dir   string
	scale float64
	names atomic.Int64
}

func (j *Judge) withWorkshop(ctx context.Context, work func(*workshop) error) (err error) {
	if j.pool == nil {
		pool, err := sandbox.NewPool()
		if err != nil {
			return err
		}
		j.pool = pool
	}
	// Under `serve` the system may have cleared its temporary folders since the last save.
	w := &workshop{ctx: ctx, pool: j.pool, dir: filepath.Join(j.pool.Dir, "work"), scale: j.scale}
	if err := os.MkdirAll(w.dir, 0o700); err != nil {
		return err
	}
	return cmp.Or(work(w), sandbox.Remove(w.dir))
}

// newPath returns a path in the workshop that nothing else has.
func (w *workshop) newPath() string {
	return filepath.Join(w.dir, strconv.FormatInt(w.names.Add(1), 10))
}

// write writes files, by their slash-separated paths below dir.
func write(dir string, files map[string]string) error {
	for name, text := range files {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// compile compiles the programs. One that does not compile is no error: it has Failed.
func (w *workshop) compile(programs []*program) error {
	var inGo, others []*program
	for _, p := range programs {
		if p.Language.IsGo() {
			inGo = append(inGo, p)
		} else {
			others = append(others, p)
		}
	}
	return cmp.Or(w.compileGo(inGo), cmp.Or(parallel.Map(others, w.compileOther)...))
}

// runCompiler runs a compiler, unconfined, and returns what it printed.
func (w *workshop) runCompiler(dir string, env, args []string) (compilation, error) {
	temp := w.newPath() // a compiler that is stopped leaves its files here
	if err := os.Mkdir(temp, 0o700); err != nil {
		return compilation{}, err
	}
	env = append(env[:len(env):len(env)], "GOTMPDIR="+temp, "TMPDIR="+temp, "TMP="+temp, "PWD="+dir)
	c := sandbox.Command{Args: args, Dir: dir, Env: env, Stdout: temp + ".out", Stderr: temp + ".err",
		CPU: 20 * time.Minute, Idle: 5 * time.Minute, Memory: 8 << 30}
	outcome, err := w.pool.Run(w.ctx, c)
	log := readUpTo(c.Stderr, maxLog) + readUpTo(c.Stdout, maxLog)
	if outcome.Exceeded != "" {
		log = fmt.Sprintf("the compiler was stopped at its %s limit\n", outcome.Exceeded)
	}
	return compilation{!outcome.OK(), log}, err
}

const (
	maxOutput = 64 << 20
	maxLog    = 256 << 10
)

// A trial is one run of a program.
type trial struct {
	input  string
	args   []string
	files  map[string]string // put into its folder, which is otherwise empty
	subdir string            // of that folder, in which it starts
	fetch  string            // a file that it writes there
	limits limits
}

// An ending is how a trial went.
type ending struct {
	sandbox.Outcome
	stdout, fetched []byte
	stderr          string // with the author's paths
}

// run runs a program, confined to a new folder and with nothing of pulgo's environment.
func (w *workshop) run(p *program, t trial) (ending, error) {
	dir := w.newPath()
	defer sandbox.Remove(dir) //nolint:errcheck // removing the workshop tries again, and reports
	home := filepath.Join(dir, "run")
	c := sandbox.Command{
		Args: append(p.command[:len(p.command):len(p.command)], t.args...), Dir: filepath.Join(home, t.subdir), Env: p.environment(home),
		Stdin: filepath.Join(dir, "in"), Stdout: filepath.Join(dir, "out"), Stderr: filepath.Join(dir, "err"),
		CPU: t.limits.time, Idle: 2*t.limits.time + time.Second, Memory: t.limits.memory, Output: maxOutput,
		Writable: home, Readable: append([]string{p.binary, p.dir}, p.tools.readable...),
	}
	if err := cmp.Or(os.MkdirAll(c.Dir, 0o700), os.WriteFile(c.Stdin, []byte(t.input), 0o600), write(home, t.files)); err != nil {
		return ending{}, err
	}
	outcome, err := w.pool.Run(w.ctx, c)
	if err != nil {
		return ending{}, fmt.Errorf("running %s: %w; if programs can't run in the temporary folder, set TMPDIR to another", p.Path, err)
	}
	e := ending{Outcome: outcome, stderr: p.inAuthorsTerms(readUpTo(c.Stderr, maxLog))}
	if outcome.Exceeded == "" {
		e.stdout, err = os.ReadFile(c.Stdout)
	}
	// pulgo is not confined, so it must not follow a link that the program made.
	if info, missing := os.Lstat(filepath.Join(home, t.fetch)); missing == nil && info.Mode().IsRegular() {
		e.fetched = []byte(readUpTo(filepath.Join(home, t.fetch), maxOutput))
	}
	return e, err
}

// environment is the same on every machine, as far as the system allows. One
// thread keeps Go's CPU time from growing with the number of cores.
func (p *program) environment(temp string) []string {
	env := []string{"LANG=C.UTF-8", "TZ=UTC", "GOMAXPROCS=1", "PYTHONHASHSEED=0"}
	if runtime.GOOS != "windows" {
		return append(env, "PATH=/usr/bin:/bin", "TMPDIR="+temp)
	}
	path := filepath.Join(os.Getenv("SYSTEMROOT"), "System32")
	for _, tool := range p.tools.paths { // a compiler's DLLs lie beside it
		path += ";" + filepath.Dir(tool)
	}
	return append(env, "PATH="+path, "TEMP="+temp, "TMP="+temp, "SYSTEMROOT="+os.Getenv("SYSTEMROOT"))
}

// readUpTo returns a file's text; of a longer one, the start and the end, which is where a crash is.
func readUpTo(name string, most int64) string {
	f, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer f.Close() //nolint:errcheck // only read
	size, _ := f.Seek(0, io.SeekEnd)
	part := func(from, length int64) string {
		data, _ := io.ReadAll(io.NewSectionReader(f, from, length))
		return string(data)
	}
	if size <= most {
		return part(0, size)
	}
	return part(0, most/2) + "\n…\n" + part(size-most/2, most/2)
}
