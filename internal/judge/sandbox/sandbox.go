// Package sandbox runs a command under limits, and leaves nothing running.
//
// Commands are started by a warden: pulgo's own binary, run again as a small
// process that takes one command at a time. That is for three reasons. A child's
// peak memory starts from its parent's, so pulgo itself can't measure it. A
// process with one child knows that every orphan it inherits is that child's.
// And a warden outlives a pulgo that was killed, and cleans up after it.
package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
)

// A Command is a program to run. A limit of zero is none.
type Command struct {
	Args []string // the first is an absolute path
	Dir  string
	Env  []string
	// Files for the standard streams. Stdin may be ""; the other two are created.
	Stdin, Stdout, Stderr string

	CPU    time.Duration
	Idle   time.Duration // time spent sleeping or blocked; waiting for a busy core does not count
	Memory int64         // peak resident bytes
	Output int64         // bytes on either output stream

	// If Writable is set and the system can confine programs, the command can use
	// only that folder, read only Readable besides, and open no socket.
	Writable string
	Readable []string
}

// A Limit is one of a command's limits.
type Limit string

// The limits that a command can exceed.
const (
	CPU    Limit = "cpu"
	Idle   Limit = "idle"
	Memory Limit = "memory"
	Output Limit = "output"
)

// An ExitStatus is how a command ended.
type ExitStatus struct {
	Exceeded Limit  // "" if it kept to its limits
	Exit     int    // -1 if a signal ended it
	Status   string // "exit status 2", "signal: killed"
	// Took is its CPU time and its idle time together: about how long it would take on a free core.
	Took time.Duration
	CPU  time.Duration
	// Memory is its peak, in resident bytes. With MemoryIsBound, that was too small to measure, and no more than Memory.
	Memory        int64
	MemoryIsBound bool
}

// OK reports whether the command kept to its limits and exited with 0.
func (e ExitStatus) OK() bool { return e.Exceeded == "" && e.Exit == 0 }

// A Pool is a temporary folder and the wardens that work in it. It is safe for concurrent use.
type Pool struct {
	Dir string

	mu   sync.Mutex
	idle []*warden
}

// A warden is pulgo's end of a warden process. It is sent a *Command, which it
// answers with a reply, or nil, which stops the command that is running.
type warden struct {
	process *exec.Cmd
	input   io.WriteCloser
	replies *json.Decoder
}

type reply struct {
	ExitStatus
	Err string
}

// NewPool makes the temporary folder. [Pool.Close] removes it.
func NewPool() (*Pool, error) {
	dir, err := os.MkdirTemp("", "pulgo-")
	if err != nil {
		return nil, err
	}
	dir, err = filepath.Abs(dir)
	return &Pool{Dir: dir}, err
}

// Run runs a command to its end. When it returns, cancelled or not, neither the
// command nor anything that it started is still running. It is an error if any
// of the command's output could not be stored.
func (p *Pool) Run(ctx context.Context, c Command) (ExitStatus, error) {
	if err := ctx.Err(); err != nil {
		return ExitStatus{}, err
	}
	w, err := p.take()
	if err != nil {
		return ExitStatus{}, fmt.Errorf("starting pulgo's helper process: %w", err)
	}
	r, err := w.ask(ctx, &c)
	if err != nil {
		_ = w.process.Process.Kill()
		return ExitStatus{}, fmt.Errorf("pulgo's helper process ended: %w", errors.Join(err, w.process.Wait()))
	}
	p.mu.Lock()
	p.idle = append(p.idle, w)
	p.mu.Unlock()
	if r.Err != "" {
		return ExitStatus{}, errors.New(r.Err)
	}
	return r.ExitStatus, ctx.Err()
}

// ask has the warden run a command, and stop it if ctx ends first.
func (w *warden) ask(ctx context.Context, c *Command) (r reply, err error) {
	if err := json.NewEncoder(w.input).Encode(c); err != nil {
		return r, err
	}
	stopSent := make(chan struct{})
	cancelStop := context.AfterFunc(ctx, func() {
		_, _ = io.WriteString(w.input, "null\n") // if the warden is gone, so is its reply
		close(stopSent)
	})
	err = w.replies.Decode(&r)
	if wasInTime := cancelStop(); !wasInTime {
		<-stopSent // or it could stop the warden's next command
	}
	return r, err
}

// take returns an idle warden, or starts one.
func (p *Pool) take() (*warden, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if n := len(p.idle); n > 0 {
		w := p.idle[n-1]
		p.idle = p.idle[:n-1]
		return w, nil
	}
	self, err := executable()
	if err != nil {
		return nil, err
	}
	process := exec.Command(self)
	process.Args[0] = os.Args[0]
	process.Env = []string{wardenVariable + "=" + p.Dir, "SYSTEMROOT=" + os.Getenv("SYSTEMROOT")}
	process.SysProcAttr = ownGroup() // Ctrl-C is for pulgo, which then stops things in order
	input, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &warden{process, input, json.NewDecoder(output)}, process.Start()
}

// Close ends the wardens and removes the folder. No command may be running.
func (p *Pool) Close() error {
	for _, w := range p.idle {
		_ = w.input.Close()
	}
	for _, w := range p.idle {
		_ = w.process.Wait() // how a warden exits changes nothing
	}
	p.idle = nil
	return Remove(p.Dir)
}

// Remove removes a folder that a command has used, even if it took permissions away.
func Remove(dir string) error {
	if os.RemoveAll(dir) == nil {
		return nil
	}
	_ = filepath.WalkDir(dir, func(path string, d fs.DirEntry, _ error) error {
		if d != nil && d.IsDir() {
			_ = os.Chmod(path, 0o700) // RemoveAll reports what this could not mend
		}
		return nil
	})
	return os.RemoveAll(dir)
}
