//go:build unix && !linux

package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Without cgo or /proc, a poll is a run of ps.
const pollInterval = 100 * time.Millisecond

func executable() (string, error) { return os.Executable() }

// adoptOrphans has no counterpart here: a descendant that leaves its process group escapes.
func adoptOrphans() {}

// Confines reports whether this system keeps a command to its folder.
func Confines() bool { return false }

// A child is a running command.
type child struct{ pid int }

func start(cmd *exec.Cmd, _ *Command) (*child, error) {
	cmd.SysProcAttr = ownGroup()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &child{cmd.Process.Pid}, nil
}

func (c *child) usage() usage {
	var state string
	var kB int64
	var minutes, seconds float64
	out, _ := exec.Command("/bin/ps", "-o", "state=", "-o", "rss=", "-o", "time=", "-p", strconv.Itoa(c.pid)).Output()
	// Without an answer the command counts as idle, so the idle limit still ends it.
	_, _ = fmt.Sscan(strings.ReplaceAll(string(out), ":", " "), &state, &kB, &minutes, &seconds)
	isAwake := strings.IndexAny(state, "RUDZ") == 0 // it runs, waits for the disk, or has ended
	return usage{time.Duration((minutes*60 + seconds) * float64(time.Second)), kB << 10, !isAwake}
}

// finish returns the command's peak memory.
func (c *child) finish(state *os.ProcessState) (peak int64, isBound bool) {
	peak = int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS == "darwin" {
		return peak, false
	}
	return peak << 10, false
}
