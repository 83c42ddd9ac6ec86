package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A program touches at most some tens of MB between two polls.
const pollInterval = 10 * time.Millisecond

// executable names this very binary, even after a new version has replaced its file.
func executable() (string, error) { return "/proc/self/exe", nil }

// adoptOrphans keeps a descendant in reach even if it leaves its group and its parent exits.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// A child is a running command.
type child struct {
	pid    int
	family []int // it and its descendants, when they were last looked for
	polls  int
}

func start(cmd *exec.Cmd, c *Command) (*child, error) {
	if c.Writable != "" {
		if err := confineThread(c); err != nil {
			return nil, fmt.Errorf("confining the program: %w", err)
		}
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Pdeathsig: unix.SIGKILL}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	pid := cmd.Process.Pid
	if c.Output > 0 { // for files in its folder; it may have exited already
		size := uint64(c.Output) + 1
		_ = unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: size}, nil)
	}
	return &child{pid: pid, family: []int{pid}}, nil
}

func (c *child) usage() usage {
	c.polls++
	u := usageOf(c.family)
	if c.polls%10 == 0 || u.isAsleep { // reading all of /proc is too slow for each poll
		c.family = descendants()
		u = usageOf(c.family)
	}
	return u
}

func usageOf(family []int) usage {
	var u usage
	states := ""
	for _, pid := range family {
		dir := "/proc/" + strconv.Itoa(pid)
		fields := stat(dir)
		if fields == nil {
			continue
		}
		for _, field := range fields[statCPU : statCPU+4] { // user and system, its own and its ended children's
			ticks, _ := strconv.Atoi(field)
			u.cpu += time.Duration(ticks) * 10 * time.Millisecond // USER_HZ is 100 wherever Go runs
		}
		pages, _ := strconv.ParseInt(fields[statResident], 10, 64)
		u.memory += pages * int64(os.Getpagesize())
		states += fields[statState]
		if !strings.Contains(states, "R") {
			states += statesOfThreads(dir)
		}
	}
	u.isAsleep = areAsleep(states)
	return u
}

// areAsleep reads the letters of threads' states. One that has ended, and that the warden has yet to notice, is not asleep.
func areAsleep(states string) bool {
	return strings.ContainsAny(states, "STt") && !strings.ContainsAny(states, "RD")
}

func statesOfThreads(dir string) (states string) {
	threads, _ := filepath.Glob(dir + "/task/*")
	for _, thread := range threads {
		if fields := stat(thread); fields != nil {
			states += fields[statState]
		}
	}
	return states
}

// finish ends whatever the command left behind, and returns its peak memory. A child's peak
// starts at the warden's, so a peak no higher than that is only an upper bound.
func (c *child) finish(state *os.ProcessState) (peak int64, isBound bool) {
	endDescendants()
	const slackKB = 1024 // the kernel's counters are not exact

	peakKB := int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	return peakKB << 10, peakKB <= ownPeakKB()+slackKB
}

// endDescendants kills every process below the warden, and waits until none is left.
func endDescendants() {
	for {
		ended, err := unix.Wait4(-1, nil, unix.WNOHANG, nil)
		if err == unix.ECHILD {
			return
		}
		if ended == 0 {
			for _, pid := range descendants() {
				_ = unix.Kill(pid, unix.SIGKILL)
			}
			time.Sleep(time.Millisecond)
		}
	}
}

func ownPeakKB() (peak int64) {
	status, _ := os.ReadFile("/proc/self/status")
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(line, &peak)
	return peak
}

// The fields of /proc/PID/stat, counted from the one after the program's name.
const (
	statState    = 0
	statParent   = 1
	statCPU      = 11
	statResident = 21
)

// stat returns those fields, or nil if the process is gone.
func stat(dir string) []string {
	data, _ := os.ReadFile(dir + "/stat")
	afterName := data[bytes.LastIndexByte(data, ')')+1:]
	fields := strings.Fields(string(afterName))
	if len(fields) <= statResident {
		return nil
	}
	return fields
}

// descendants returns every process below the warden.
func descendants() []int {
	children := map[int][]int{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if fields := stat("/proc/" + entry.Name()); fields != nil {
				parent, _ := strconv.Atoi(fields[statParent])
				children[parent] = append(children[parent], pid)
			}
		}
	}
	found := children[os.Getpid()]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i]]...)
		delete(children, found[i])
	}
	return found
}
