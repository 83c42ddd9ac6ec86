package sandbox

import (
	"cmp"
	"encoding/json"
	"errors"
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
	go readCommands(commands)
	for c := range commands {
		if c == nil { // it came too late to stop anything
			continue
		}
		exitStatus, err := c.run(commands)
		r := reply{ExitStatus: exitStatus}
		if err != nil {
			r.Err = err.Error()
		}
		_ = json.NewEncoder(os.Stdout).Encode(r) // if pulgo is gone, commands is closed
	}
	_ = Remove(dir) // in case pulgo was killed; otherwise it does this too, and reports a failure
	return true
}

// readCommands passes on what pulgo sends, until pulgo ends.
func readCommands(commands chan<- *Command) {
	defer close(commands)
	input := json.NewDecoder(os.Stdin)
	for {
		var c *Command
		if input.Decode(&c) != nil {
			return
		}
		commands <- c
	}
}

// usage is what a command has used so far.
type usage struct {
	cpu      time.Duration
	memory   int64
	isAsleep bool // none of its threads runs, or waits for a core or the disk
}

// run runs the command until it ends, exceeds a limit, or anything comes from stop.
func (c *Command) run(stop <-chan *Command) (ExitStatus, error) {
	cmd := &exec.Cmd{Path: c.Args[0], Args: c.Args, Dir: c.Dir, Env: c.Env}
	streams, err := openStreams(c, cmd)
	if err != nil {
		return ExitStatus{}, err
	}
	child, exited, err := c.launch(cmd)
	streams.release()
	if err != nil {
		return ExitStatus{}, errors.Join(err, streams.wait())
	}
	exceeded, idle := c.watch(child, streams, exited, stop)
	child.kill()
	<-exited
	state := cmd.ProcessState
	exitStatus := ExitStatus{Exit: state.ExitCode(), Status: state.String(), CPU: state.UserTime() + state.SystemTime()}
	exitStatus.Took = exitStatus.CPU + idle
	exitStatus.Memory, exitStatus.MemoryIsBound = child.finish(state)
	if err := streams.wait(); err != nil {
		return ExitStatus{}, err
	}
	final := usage{cpu: exitStatus.CPU}
	if !exitStatus.MemoryIsBound {
		final.memory = exitStatus.Memory
	}
	exitStatus.Exceeded = cmp.Or(exceeded, c.exceededBy(final, streams))
	return exitStatus, nil
}

// launch starts the command, and returns a channel that is closed when it has exited.
func (c *Command) launch(cmd *exec.Cmd) (launched *child, exited chan struct{}, err error) {
	started := make(chan error)
	exited = make(chan struct{})
	go func() {
		// Confinement sticks to the thread that starts the child. It is never
		// unlocked, so the thread ends with this goroutine.
		runtime.LockOSThread()
		var err error
		launched, err = start(cmd, c)
		started <- err
		if err == nil {
			_ = cmd.Wait() // cmd.ProcessState tells
			close(exited)
		}
	}()
	err = <-started
	return launched, exited, err
}

// watch polls the command until it exits, is stopped or exceeds a limit. It also returns for how long it was idle.
func (c *Command) watch(child *child, s *streams, exited <-chan struct{}, stop <-chan *Command) (_ Limit, idle time.Duration) {
	tick := time.NewTicker(pollInterval)
	defer tick.Stop()
	for {
		select {
		case <-exited:
			return "", idle
		case <-stop:
			return "", idle
		case <-tick.C:
		}
		wasHeldUp := s.lagBehind()
		used := child.usage()
		if limit := c.exceededBy(used, s); limit != "" {
			return limit, idle
		}
		// Ticks are counted, not the clock, so a laptop's sleep fails nothing.
		if used.isAsleep && !wasHeldUp && !s.lagBehind() {
			idle += pollInterval
		}
		if c.Idle > 0 && idle > c.Idle {
			return Idle, idle
		}
	}
}

func (c *Command) exceededBy(used usage, s *streams) Limit {
	switch {
	case c.Output > 0 && s.largest() > c.Output:
		return Output
	case c.Memory > 0 && used.memory > c.Memory:
		return Memory
	case c.CPU > 0 && used.cpu > c.CPU:
		return CPU
	}
	return ""
}
