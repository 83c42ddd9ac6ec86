package sandbox

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A thread is a SYSTEM_THREAD_INFORMATION.
type thread struct {
	_           [3]int64
	_           uint32
	_           [3]uintptr
	_, _        int32
	_, state, _ uint32
}

// awakeStates are Ready, Running, Standby, Transition and DeferredReady.
var awakeStates = []uint32{1, 2, 3, 6, 7}

// waitsForCore reports whether a process has a thread that would run on a free core.
func waitsForCore(pid int) bool {
	const room = 64 << 10 // for the processes that start between the two calls
	var size uint32
	_ = windows.NtQuerySystemInformation(windows.SystemProcessInformation, nil, 0, &size) // it fails, and gives the size
	list := make([]byte, size+room)
	if windows.NtQuerySystemInformation(windows.SystemProcessInformation, unsafe.Pointer(&list[0]), size+room, nil) != nil {
		return false
	}
	for {
		process := (*windows.SYSTEM_PROCESS_INFORMATION)(unsafe.Pointer(&list[0]))
		if process.UniqueProcessID == uintptr(pid) {
			threads := unsafe.Slice((*thread)(unsafe.Pointer(&list[unsafe.Sizeof(*process)])), process.NumberOfThreads)
			return slices.ContainsFunc(threads, func(t thread) bool { return slices.Contains(awakeStates, t.state) })
		}
		if process.NextEntryOffset == 0 {
			return false
		}
		list = list[process.NextEntryOffset:]
	}
}
