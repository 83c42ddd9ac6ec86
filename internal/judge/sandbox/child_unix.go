//go:build unix

package sandbox

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// prepareWarden sets what commands inherit, as far as the system allows.
func prepareWarden() {
	// Whatever ends pulgo must leave the warden time to clean up.
	signal.Notify(make(chan os.Signal, 1), unix.SIGINT, unix.SIGTERM, unix.SIGHUP, unix.SIGPIPE)
	_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{})
	// Judges let recursion go as deep as memory does; the usual 8 MB would crash right answers.
	var stack unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_STACK, &stack); err == nil {
		stack.Cur = min(stack.Max, 512<<20)
		_ = unix.Setrlimit(unix.RLIMIT_STACK, &stack)
	}
	adoptOrphans()
}

// kill ends the command's process group, which may be gone already.
func (c *child) kill() { _ = unix.Kill(-c.pid, unix.SIGKILL) }

// newPipe differs from [os.Pipe] in that Go's poller does not watch it, which would wake the warden at every write.
func newPipe() (reader, writer *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe(ends[:]); err != nil {
		return nil, nil, err
	}
	unix.CloseOnExec(ends[0])
	unix.CloseOnExec(ends[1])
	return os.NewFile(uintptr(ends[0]), "pipe"), os.NewFile(uintptr(ends[1]), "pipe"), nil
}

// holdsUnread reports whether a pipe has bytes that wait to be read.
func holdsUnread(pipe *os.File) (unread bool) {
	raw, _ := pipe.SyscallConn()       // only a nil file has none
	_ = raw.Control(func(fd uintptr) { // a closed pipe holds nothing
		polled := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
		_, _ = unix.Poll(polled, 0)
		unread = polled[0].Revents&(unix.POLLIN|unix.POLLHUP) == unix.POLLIN
	})
	return unread
}
