package main

import (
	"os"

	"golang.org/x/sys/windows"
)

const endOfInput = "Ctrl-Z and Enter"

// takesEscapes turns on escape sequences, which a Windows console has off at first.
func takesEscapes(f *os.File) bool {
	var mode uint32
	console := windows.Handle(f.Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
