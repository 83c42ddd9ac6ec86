package sandbox

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// The test binary plays the warden, and the programs that it runs.
func TestMain(m *testing.M) {
	if ServeIfWarden() {
		return
	}
	if len(os.Args) == 3 && os.Args[1] == "play" {
		play(os.Args[2])
		return
	}
	os.Exit(m.Run())
}

func play(role string) {
	switch role {
	case "spin":
		for spins := 0; ; spins++ {
			_ = spins
		}
	case "flood":
		for block := make([]byte, 1<<16); ; {
			_, _ = os.Stdout.Write(block)
		}
	case "grow":
		for kept := [][]byte(nil); len(kept) < 2000; kept = append(kept, touched(1<<20)) {
			time.Sleep(100 * time.Microsecond)
		}
	case "beat": // shows that it lives, until it is killed
		for range 60_000 {
			_, _ = os.Stdout.WriteString(".")
			time.Sleep(time.Millisecond)
		}
	case "leave", "stay":
		grandchild := exec.Command(os.Args[0], "play", "beat")
		grandchild.Stdout, grandchild.SysProcAttr = os.Stdout, escape()
		if grandchild.Start() != nil {
			os.Exit(3)
		}
		for size("out") == 0 { // where the warden stores the first beat
			time.Sleep(time.Millisecond)
		}
		if role == "stay" {
			time.Sleep(time.Minute)
		}
	case "greet": // like any solution, it does not look whether printing worked
		_, _ = os.Stdout.WriteString("hello\n")
		_, _ = os.Stderr.WriteString("hello\n")
	case "sleep":
		time.Sleep(time.Minute)
	}
}

func touched(size int) []byte {
	block := make([]byte, size)
	for i := 0; i < size; i += 4096 {
		block[i] = 1
	}
	return block
}

func newPool(t *testing.T) *Pool {
	t.Helper()
	p, err := NewPool()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
		if _, err := os.Stat(p.Dir); err == nil {
			t.Errorf("%s is still there", p.Dir)
		}
	})
	return p
}

func playing(t *testing.T, role string, c Command) Command {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	c.Args = []string{self, "play", role}
	c.Dir = dir
	c.Stdout = filepath.Join(dir, "out")
	c.Stderr = filepath.Join(dir, "err")
	c.Env = []string{"GORACE=atexit_sleep_ms=0", "SYSTEMROOT=" + os.Getenv("SYSTEMROOT")}
	return c
}

func TestLimits(t *testing.T) {
	p := newPool(t)
	for role, c := range map[string]struct {
		limits Command
		want   Limit
	}{
		"spin":  {Command{CPU: 50 * time.Millisecond, Idle: 30 * time.Second}, CPU},
		"sleep": {Command{CPU: 30 * time.Second, Idle: 100 * time.Millisecond}, Idle},
		"flood": {Command{Output: 1 << 20}, Output},
		"grow":  {Command{Memory: 100 << 20}, Memory},
	} {
		if got, err := p.Run(t.Context(), playing(t, role, c.limits)); err != nil || got.Exceeded != c.want {
			t.Errorf("%s: got %+v, %v; want the %s limit", role, got, err, c.want)
		}
	}
}

// A child's peak memory starts from its parent's, which must not be pulgo.
func TestMemoryIsTheCommandsOwn(t *testing.T) {
	ballast := touched(150 << 20)
	got, err := newPool(t).Run(t.Context(), playing(t, "nothing", Command{Memory: 100 << 20}))
	if err != nil || !got.OK() || ballast[0] != 1 {
		t.Errorf("got %+v, %v; want success", got, err)
	}
}

func size(name string) int64 {
	if info, err := os.Stat(name); err == nil {
		return info.Size()
	}
	return 0
}

func TestNothingIsLeftRunning(t *testing.T) {
	p := newPool(t)
	for _, exitStatus := range []string{"exit", "limit", "cancel"} {
		c := playing(t, "stay", Command{})
		ctx, cancel := context.WithCancel(t.Context())
		var want error
		switch exitStatus {
		case "exit":
			c = playing(t, "leave", Command{})
		case "limit":
			c.Output = 20
		case "cancel":
			want = context.Canceled
			go func() {
				for size(c.Stdout) == 0 && ctx.Err() == nil {
					time.Sleep(time.Millisecond)
				}
				cancel()
			}()
		}
		if _, err := p.Run(ctx, c); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", exitStatus, err, want)
		}
		cancel()
		beats := size(c.Stdout)
		time.Sleep(50 * time.Millisecond) // fifty beats, if it lived
		if beats == 0 || size(c.Stdout) != beats {
			t.Errorf("%s: the grandchild had beaten %d times, and now %d", exitStatus, beats, size(c.Stdout))
		}
	}
}
