package sandbox

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// wardenVariable makes a process a warden, and names its pool's folder.
const wardenVariable = "PULGO_WARDEN"

// ServeIfWarden does a warden's work and returns true if this process was
// started as one. A binary that uses a [Pool] must call it before all else.
func ServeIfWarden() bool {
	dir := os.Getenv(wardenVariable)
	if dir == "" {
		return false
	}
	prepareWarden()
	commands := make(chan *Command)
	go func() {
		defer close(commands)
		for input := json.NewDecoder(os.Stdin); ; {
			var c *Command
			if input.Decode(&c) != nil {
				return
			}
			commands <- c
		}
	}()
	for c := range commands {
		if c == nil {
			continue
		}
		var r reply
		var err error
		if r.Outcome, err = c.run(commands); err != nil {
			r.Err = err.Error()
		}
		_ = json.NewEncoder(os.Stdout).Encode(r) // if pulgo is gone, commands is closed
	}
	_ = Remove(dir) // in case pulgo was killed; otherwise it does this too, and reports a failure
	return true
}

// usage is what a command has used so far.
type usage struct {
	cpu      time.Duration
	memory   int64
	runnable bool // it is running, or would be on a free core
}

// run runs the command until it ends, exceeds a limit, or anything comes from stop.
func (c *Command) run(stop <-chan *Command) (Outcome, error) {
	cmd := &exec.Cmd{Path: c.Args[0], Args: c.Args, Dir: c.Dir, Env: c.Env}
	closeStreams, err := c.openStreams(cmd)
	defer closeStreams()
	if err != nil {
		return Outcome{}, err
	}
	var child *child
	started, exited := make(chan error), make(chan struct{})
	go func() {
		// Confinement sticks to the thread that starts the child. It is never
		// unlocked, so the thread ends with this goroutine.
		runtime.LockOSThread()
		var err error
		child, err = start(cmd, c)
		if started <- err; err == nil {
			_ = cmd.Wait() // cmd.ProcessState tells
			close(exited)
		}
	}()
	if err := <-started; err != nil {
		return Outcome{}, err
	}
	exceeded := c.watch(child, exited, stop)
	child.kill()
	<-exited
	state := cmd.ProcessState
	final := usage{cpu: state.UserTime() + state.SystemTime(), memory: child.finish(state)}
	return Outcome{cmp.Or(exceeded, c.exceededBy(final)), state.ExitCode(), state.String()}, nil
}

func (c *Command) openStreams(cmd *exec.Cmd) (closeAll func(), err error) {
	var files []*os.File
	open := func(name string, flag int) *os.File {
		f, failure := os.OpenFile(name, flag, 0o600)
		files, err = append(files, f), cmp.Or(err, failure)
		return f
	}
	const create = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	cmd.Stdin, cmd.Stdout, cmd.Stderr = open(cmp.Or(c.Stdin, os.DevNull), os.O_RDONLY), open(c.Stdout, create), open(c.Stderr, create)
	return func() {
		for _, f := range files {
			_ = f.Close() // only the child wrote to it
		}
	}, err
}

func (c *Command) watch(child *child, exited <-chan struct{}, stop <-chan *Command) Limit {
	tick := time.NewTicker(pollInterval)
	defer tick.Stop()
	for idle := time.Duration(0); ; {
		select {
		case <-exited:
			return ""
		case <-stop:
			return ""
		case <-tick.C:
		}
		used := child.usage()
		if limit := c.exceededBy(used); limit != "" {
			return limit
		}
		// Ticks are counted, not the clock, so a laptop's sleep fails nothing.
		if !used.runnable {
			idle += pollInterval
		}
		if c.Idle > 0 && idle > c.Idle {
			return Idle
		}
	}
}

func (c *Command) exceededBy(used usage) Limit {
	size := func(name string) int64 {
		if info, err := os.Stat(name); err == nil {
			return info.Size()
		}
		return 0
	}
	switch {
	case c.Output > 0 && max(size(c.Stdout), size(c.Stderr)) > c.Output:
		return Output
	case c.Memory > 0 && used.memory > c.Memory:
		return Memory
	case c.CPU > 0 && used.cpu > c.CPU:
		return CPU
	}
	return ""
}
