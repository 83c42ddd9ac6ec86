//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func check(err error) {
	if err != nil {
		log.Panic(err) // not Fatal, so that servers are stopped and files removed
	}
}

// A cost is what a piece of work took.
type cost struct{ seconds, megabytes float64 }

// medians does each piece of work so many times, by turns, so that a slow spell of the machine falls on all alike.
func medians(times int, works ...func() cost) []cost {
	seconds, megabytes := make([][]float64, len(works)), make([][]float64, len(works))
	for range times {
		for i, work := range works {
			c := work()
			seconds[i], megabytes[i] = append(seconds[i], c.seconds), append(megabytes[i], c.megabytes)
		}
	}
	median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }
	costs := make([]cost, len(works))
	for i := range costs {
		costs[i] = cost{median(seconds[i]), median(megabytes[i])}
	}
	return costs
}

// run runs a command in a folder, and returns what it printed and what it cost.
func run(dir, input string, args ...string) (string, cost) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	start := time.Now()
	out, err := cmd.CombinedOutput()
	if err != nil {
		log.Panicf("%v: %v\n%s", args, err, out)
	}
	c := cost{time.Since(start).Seconds(), float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / (1 << 10)}
	if runtime.GOOS == "darwin" { // it counts bytes
		c.megabytes /= 1 << 10
	}
	return string(out), c
}

// cold is the work of building a blog with no cache and an empty public/.
func cold(dir string, command ...string) func() cost {
	return func() cost {
		// Moved, not removed: on ext4, making files is slow for a while after many were removed.
		trash, err := os.MkdirTemp(dir+"/..", "trash")
		check(err)
		for _, name := range []string{"/public", "/.pulgo", "/resources"} {
			_ = os.Rename(dir+name, trash+name) // it may not be there
		}
		syscall.Sync()
		_, c := run(dir, "", command...)
		return c
	}
}

// A server is a running preview.
type server struct {
	cmd     *exec.Cmd
	address string
}

func startServer(dir string, args ...string) *server {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	check(l.Close())
	s := &server{exec.Command(args[0], append(args[1:], "--port", strconv.Itoa(l.Addr().(*net.TCPAddr).Port))...), "http://" + l.Addr().String()}
	s.cmd.Dir = dir
	check(s.cmd.Start())
	return s
}

func (s *server) stop() {
	check(s.cmd.Process.Signal(os.Interrupt))
	_ = s.cmd.Wait() // how it ends is not measured
}

// await asks for a post's page until it holds a text.
func (s *server) await(post int, text string) {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if response, err := http.Get(fmt.Sprintf("%s/posts/p%d/", s.address, post)); err == nil {
			page, _ := io.ReadAll(response.Body)
			if check(response.Body.Close()); bytes.Contains(page, []byte(text)) {
				return
			}
		}
	}
	log.Panicf("%v never showed %s", s.cmd.Args, text)
}

// saving is the work from saving a file until a post's page shows the change.
func (s *server) saving(post int, file string, edit func(stamp string) string) func() cost {
	s.await(post, "</h1>")
	pause := 700 * time.Millisecond
	return func() cost {
		pause += 110 * time.Millisecond // Hugo gathers changes on a beat, so the saves must fall all over it
		time.Sleep(pause)
		stamp := fmt.Sprint("saved", time.Now().UnixNano())
		text, start := edit(stamp), time.Now()
		write(file, text)
		s.await(post, stamp)
		return cost{seconds: time.Since(start).Seconds()}
	}
}
