package sandbox

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestOnlySleepIsIdle(t *testing.T) {
	for states, want := range map[string]bool{"S": true, "ZS": true, "T": true, "SR": false, "SD": false, "Z": false, "": false} {
		if got := areAsleep(states); got != want {
			t.Errorf("threads in the states %q: asleep is %t, want %t", states, got, want)
		}
	}
}

// The output's file is a pipe that nobody reads for a while, so the warden is held up as by a slow disk.
func TestWaitingForTheWardenIsNotIdle(t *testing.T) {
	const idle = 50 * time.Millisecond
	c := playing(t, "flood", Command{Output: 1 << 20, Idle: idle})
	c.Stdout = filepath.Join(t.TempDir(), "slow")
	if err := unix.Mkfifo(c.Stdout, 0o600); err != nil {
		t.Fatal(err)
	}
	go func() {
		slow, _ := os.Open(c.Stdout)
		time.Sleep(10 * idle)
		_, _ = io.Copy(io.Discard, slow)
		_ = slow.Close()
	}()
	if got, err := newPool(t).Run(t.Context(), c); err != nil || got.Exceeded != Output {
		t.Errorf("got %+v, %v; want the limit of output", got, err)
	}
}
