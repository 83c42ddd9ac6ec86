package sandbox

import "syscall"

// escape takes a process out of its parent's group, which on Linux must not save it.
func escape() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
