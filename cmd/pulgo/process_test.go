package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

// patience ends a process that hangs, so that its test fails with what it printed.
const patience = 5 * time.Minute

// commandIn returns a command that runs in dir and does not outlive the test.
func commandIn(t *testing.T, dir string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GORACE=atexit_sleep_ms=0")
	cmd.Cancel = func() error { // an interrupted pulgo removes its temporary files
		if err := cmd.Process.Signal(os.Interrupt); err != nil {
			return cmd.Process.Kill()
		}
		return nil
	}
	cmd.WaitDelay = 10 * time.Second
	return cmd
}

// succeed runs a command, which must exit with 0, and returns all that it printed.
func succeed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// A background is a command that runs while its test goes on.
type background struct {
	*exec.Cmd
	t     *testing.T
	lines *bufio.Scanner // of both its outputs
}

func inBackground(t *testing.T, cmd *exec.Cmd) *background {
	t.Helper()
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { // the test's context has ended, which stops it
		_, _ = io.Copy(io.Discard, out)
		_ = cmd.Wait()
	})
	return &background{cmd, t, bufio.NewScanner(out)}
}

// await reads on until a line matches, and returns the pattern's last group.
func (b *background) await(pattern string) string {
	b.t.Helper()
	var passed []string
	re := regexp.MustCompile(pattern)
	for b.lines.Scan() {
		if m := re.FindStringSubmatch(b.lines.Text()); m != nil {
			return m[len(m)-1]
		}
		passed = append(passed, b.lines.Text())
	}
	b.t.Fatalf("%v ended without printing %q, after:\n%s", b.Cmd, pattern, strings.Join(passed, "\n"))
	return ""
}
