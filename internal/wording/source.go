package wording

import _ "embed"

// Source is this package's, for the program that draws in the browser.
//
//go:embed wording.go
var Source string
