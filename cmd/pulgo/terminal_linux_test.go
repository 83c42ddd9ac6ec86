//go:build all

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"example.com/pulgo.git/internal/files/filestest"
)

// atTerminal runs a command on a pseudo-terminal at which keys have been typed, and returns what the terminal got.
func atTerminal(t *testing.T, cmd *exec.Cmd, keys string) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	must(unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	n, err := unix.IoctlGetUint32(int(screen.Fd()), unix.TIOCGPTN)
	must(err)
	tty, err := os.OpenFile(fmt.Sprint("/dev/pts/", n), os.O_RDWR|unix.O_NOCTTY, 0)
	must(err)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	must(cmd.Start())
	must(tty.Close())
	_, err = screen.WriteString(keys)
	must(err)
	shown, _ := io.ReadAll(screen) // it ends with EIO when the command does
	_ = cmd.Wait()                 // what it showed tells how it went
	must(screen.Close())
	return string(shown)
}

func TestColourAndProgressOnlyOnATerminalThatWantsThem(t *testing.T) {
	dir := t.TempDir()
	succeed(t, commandIn(t, dir, "pulgo", "init"))
	filestest.Write(t, dir, filestest.Files{"solutions/boj/1000/samples/1.out": "4\n"})
	check := func(env ...string) *exec.Cmd {
		cmd := commandIn(t, dir, "pulgo", "check", "--fresh")
		cmd.Env = append(append(cmd.Env, "TERM=xterm", "NO_COLOR="), env...)
		return cmd
	}
	piped, _ := check().CombinedOutput()
	if !strings.HasPrefix(string(piped), "WA ") || strings.ContainsAny(string(piped), "\x1b\r") {
		t.Errorf("in a pipe: %q", piped)
	}
	for _, env := range []string{"NO_COLOR=1", "TERM=dumb"} {
		shown := atTerminal(t, check(env), "")
		if withoutUsage(strings.ReplaceAll(shown, "\r\n", "\n")) != withoutUsage(string(piped)) {
			t.Errorf("with %s: %q", env, shown)
		}
	}
	// The bar is wiped before the first line.
	shown := atTerminal(t, check(), "")
	if !regexp.MustCompile(`judging \d/1\r\x1b\[K\x1b\[31mWA `).MatchString(shown) {
		t.Errorf("on a terminal: %q", shown)
	}
}

func TestSampleAsksForBothHalvesAtATerminal(t *testing.T) {
	dir := t.TempDir()
	succeed(t, commandIn(t, dir, "pulgo", "init"))
	shown := atTerminal(t, commandIn(t, dir, "pulgo", "sample", "solutions/boj/1000"), "3 4\r\x047\r\x04")
	files := filestest.Read(t, dir)
	const sample = "solutions/boj/1000/samples/2"
	if strings.Count(shown, "Ctrl-D") != 2 || files[sample+".in"] != "3 4\n" || files[sample+".out"] != "7\n" {
		t.Errorf("the terminal got %q, and the blog has %q", shown, files)
	}
}

// withoutUsage leaves out the time and the memory, which differ from run to run.
func withoutUsage(printed string) string {
	return regexp.MustCompile(`\d+ of \d+`).ReplaceAllString(printed, "")
}
