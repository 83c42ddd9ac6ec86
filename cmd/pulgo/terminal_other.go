//go:build !windows

package main

import "os"

const endOfInput = "Ctrl-D"

func turnOnEscapes(*os.File) bool { return true }
