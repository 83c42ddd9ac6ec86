package main

import (
	"os"

	"golang.org/x/sys/windows"
)

const endOfInput = "Ctrl-Z, Enter"

// turnOnEscapes turns on escape sequences, which a Windows console has off at first, and reports whether it could.
func turnOnEscapes(f *os.File) bool {
	var mode uint32
	console := windows.Handle(f.Fd())
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return false
	}
	err := windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return err == nil
}
