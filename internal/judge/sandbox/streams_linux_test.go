package sandbox

import (
	"context"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestOutputThatCannotBeStoredIsAnError(t *testing.T) {
	const fullDisk = "/dev/full"
	if _, err := os.Stat(fullDisk); err != nil {
		t.Skip(err)
	}
	stdout, stderr, endless := playing(t, "greet", Command{}), playing(t, "greet", Command{}), playing(t, "flood", Command{})
	stdout.Stdout = fullDisk
	stderr.Stderr = fullDisk
	endless.Stdout = fullDisk
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	p := newPool(t)
	for name, c := range map[string]Command{"standard output": stdout, "standard error": stderr, "endless output": endless} {
		// The warden sends an error as text.
		if got, err := p.Run(ctx, c); err == nil || !strings.Contains(err.Error(), syscall.ENOSPC.Error()) {
			t.Errorf("%s: got %+v, %v; want the disk's error", name, got, err)
		}
	}

	c := playing(t, "greet", Command{})
	got, err := p.Run(ctx, c)
	if stored, _ := os.ReadFile(c.Stdout); err != nil || !got.OK() || string(stored) != "hello\n" {
		t.Errorf("with room again: got %+v, %v and the output %q", got, err, stored)
	}
}
