//go:build all && linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"example.com/pulgo.git/internal/files/filestest"
)

// startsAChild is a solution whose child leaves its session, and has the input on its command line.
const startsAChild = `package main

import ("fmt"; "os"; "os/exec"; "syscall"; "time")

func main() {
	if len(os.Args) == 1 {
		var mark string
		fmt.Scan(&mark)
		child := exec.Command(os.Args[0], mark)
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		child.Start()
	}
	time.Sleep(2 * time.Minute)
}`

// However pulgo is ended, no solution or child of one runs on, and no temporary folder stays.
func TestEndingPulgoLeavesNothing(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		dir, temp := t.TempDir(), t.TempDir()
		mark := "grandchild-in-" + temp
		problem := filestest.Files{"problem.toml": "time_limit = 100", "1.in": mark, "main.go": startsAChild}
		filestest.Write(t, filepath.Join(dir, "solutions", "p"), problem)
		running := func(word string) bool {
			names, _ := filepath.Glob("/proc/*/cmdline")
			for _, name := range names {
				if line, _ := os.ReadFile(name); bytes.Contains(line, []byte(word)) {
					return true
				}
			}
			return false
		}
		await := func(what string, done func() bool) {
			for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatalf("%v: gave up waiting until %s", signal, what)
				}
			}
		}
		pulgo := exec.Command("pulgo", "check")
		pulgo.Dir = dir
		pulgo.Env = append(os.Environ(), "TMPDIR="+temp)
		if err := pulgo.Start(); err != nil {
			t.Fatal(err)
		}
		await("the grandchild runs", func() bool { return running(mark) })
		if err := pulgo.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		_ = pulgo.Wait()
		clean := func() bool {
			left, _ := os.ReadDir(temp)
			return len(left) == 0 && !running(temp)
		}
		if signal == syscall.SIGKILL {
			await("the wardens have cleaned up", clean)
		} else if !clean() || pulgo.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("%v: pulgo ended with %v, clean: %t", signal, pulgo.ProcessState, clean())
		}
	}
}
