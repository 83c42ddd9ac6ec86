//go:build !windows

package main

import "os"

const endOfInput = "Ctrl-D"

func takesEscapes(*os.File) bool { return true }
