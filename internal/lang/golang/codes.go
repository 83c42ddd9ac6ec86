package golang

import "example.com/pulgo.git/internal/diag"

const (
	codeBadGoMod    diag.Code = "bad-go-mod"    // go.mod can't be read, or asks for a newer Go than the toolchain
	codeMainNotMain diag.Code = "main-not-main" // a `func main` is outside `package main`
)
