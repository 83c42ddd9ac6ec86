package sandbox

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Windows counts CPU time in steps of about 16 ms; a poll must span one.
const pollInterval = 25 * time.Millisecond

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	memoryInfo    = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

func executable() (string, error) { return os.Executable() }

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

func newPipe() (reader, writer *os.File, err error) { return os.Pipe() }

// holdsUnread can't be told here: a look into a pipe waits for the read that is under way.
func holdsUnread(*os.File) bool { return false }

// prepareWarden keeps a crashing command from opening a dialog.
func prepareWarden() {
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
}

// Confines reports whether this system keeps a command to its folder.
func Confines() bool { return false }

// A child is a running command. Its job holds all that it starts, and ends them when it is closed.
type child struct {
	pid          int
	job, process windows.Handle
	cpu          time.Duration // at the last poll
	peak         int64         // so far; Wine tells none once a process has ended
}

func start(cmd *exec.Cmd, _ *Command) (*child, error) {
	// It starts suspended, so that it can start nothing before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	c := &child{pid: cmd.Process.Pid}
	if err := c.enterJob(cmd.Process.Pid); err != nil {
		c.close()
		return nil, errors.Join(err, cmd.Process.Kill(), cmd.Wait())
	}
	return c, nil
}

func (c *child) enterJob(pid int) (err error) {
	c.job, err = windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(c.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	c.process, err = windows.OpenProcess(windows.PROCESS_ALL_ACCESS, false, uint32(pid))
	if err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(c.job, c.process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(c.process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// active returns how many processes the job holds.
func (c *child) active() uint32 {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		_               [4]int64
		_, _, active, _ uint32
	}
	_ = windows.QueryInformationJobObject(c.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	return accounting.active
}

func (c *child) usage() usage {
	var memory struct { // PROCESS_MEMORY_COUNTERS
		_, _ uint32
		peak uintptr
		_    [7]uintptr
	}
	_, _, _ = memoryInfo.Call(uintptr(c.process), uintptr(unsafe.Pointer(&memory)), unsafe.Sizeof(memory))
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(c.process, &created, &exited, &kernel, &user) // a failure reads as idle, which ends it in time
	span := func(t windows.Filetime) time.Duration {
		return 100 * (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime))
	}
	before := c.cpu
	c.cpu = span(kernel) + span(user)
	c.peak = max(c.peak, int64(memory.peak))
	return usage{c.cpu, c.peak, c.cpu == before && !waitsForCore(c.pid)}
}

func (c *child) kill() { _ = windows.TerminateJobObject(c.job, 1) }

// finish waits until the job's processes have let go of their files, and returns the command's peak memory.
func (c *child) finish(*os.ProcessState) (peak int64, isBound bool) {
	defer c.close()
	for try := 0; try < 500 && c.active() > 0; try++ {
		time.Sleep(10 * time.Millisecond)
	}
	return c.usage().memory, false
}

func (c *child) close() {
	_ = windows.CloseHandle(c.process)
	_ = windows.CloseHandle(c.job)
}
