//go:build unix

package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

func check(err error) {
	if err != nil {
		log.Panic(err) // not Fatal, so that servers are stopped and files removed
	}
}

// A cost is what a piece of work took.
type cost struct {
	seconds   float64
	megabytes float64 // peak resident size
}

// A work does something once, and returns what it cost.
type work func() cost

// medians does each work so many times, and returns the median cost of each.
// The works take turns, so that a slow spell of the machine falls on all alike.
func medians(times int, works ...work) []cost {
	seconds := make([][]float64, len(works))
	megabytes := make([][]float64, len(works))
	for range times {
		for i, do := range works {
			c := do()
			seconds[i] = append(seconds[i], c.seconds)
			megabytes[i] = append(megabytes[i], c.megabytes)
		}
	}
	costs := make([]cost, len(works))
	for i := range costs {
		costs[i] = cost{seconds: median(seconds[i]), megabytes: median(megabytes[i])}
	}
	return costs
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[len(sorted)/2]
}

// command returns a command that runs in a folder.
func command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "PULGO_LANG=en") // what it prints is read
	return cmd
}

// run runs a command in a folder; see [measure].
func run(dir string, args ...string) (string, cost) {
	return measure(command(dir, args...))
}

// measure runs a command, which must succeed, and returns what it printed and what it cost.
func measure(cmd *exec.Cmd) (string, cost) {
	start := time.Now()
	output, err := cmd.CombinedOutput()
	seconds := time.Since(start).Seconds()
	if err != nil {
		log.Panicf("%v: %v\n%s", cmd.Args, err, output)
	}
	return string(output), cost{seconds: seconds, megabytes: peakMemory(cmd.ProcessState)}
}

// peakMemory returns the peak resident size, in megabytes, of a process that
// has ended or of any that it started, whichever is largest.
func peakMemory(state *os.ProcessState) float64 {
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // it counts bytes, where the others count kilobytes
		return peak / megabyte
	}
	return peak * kilobyte / megabyte
}

// ownPeakMemory runs a command, which must succeed, and returns its peak resident
// size in megabytes, without the compilers and solutions that it starts. Only
// Linux tells that, and only while the process lives. Elsewhere this is [peakMemory].
func ownPeakMemory(cmd *exec.Cmd) float64 {
	if runtime.GOOS != "linux" {
		_, c := measure(cmd)
		return c.megabytes
	}
	var output bytes.Buffer
	cmd.Stdout = &output
	cmd.Stderr = &output
	check(cmd.Start())
	peak := 0.0
	for {
		soFar, alive := peakSoFar(cmd.Process.Pid)
		if !alive {
			break
		}
		peak = soFar
		time.Sleep(time.Millisecond)
	}
	if err := cmd.Wait(); err != nil {
		log.Panicf("%v: %v\n%s", cmd.Args, err, &output)
	}
	return peak
}

// peakSoFar asks Linux for the peak resident size of a child that has not been waited for.
func peakSoFar(pid int) (megabytes float64, alive bool) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	check(err)
	_, rest, found := strings.Cut(string(status), "VmHWM:")
	if !found { // the line goes when the process ends
		return 0, false
	}
	var kilobytes float64
	_, err = fmt.Sscan(rest, &kilobytes)
	check(err)
	return kilobytes * kilobyte / megabyte, true
}

// warm is the work of building a blog again, with its cache and its public/ in place.
func warm(blog string, args ...string) work {
	return func() cost {
		_, c := run(blog, args...)
		return c
	}
}

// cold is the work of [runCold].
func cold(blog string, args ...string) work {
	return func() cost { return runCold(blog, args...) }
}

// runCold builds a blog with no cache and an empty public/.
func runCold(blog string, args ...string) cost {
	discardResults(blog)
	_, c := run(blog, args...)
	return c
}

// discardResults takes away what earlier builds by pulgo or Hugo left in a blog.
func discardResults(blog string) {
	// Moved, not removed: on ext4, making files is slow for a while after many were removed.
	trash, err := os.MkdirTemp(filepath.Dir(blog), "trash")
	check(err)
	for _, name := range []string{"/public", "/.pulgo", "/resources"} {
		_ = os.Rename(blog+name, trash+name) // it may not be there
	}
	syscall.Sync()
}
