//go:build !linux

package sandbox

import "syscall"

func escape() *syscall.SysProcAttr { return nil }
