package lang

import "example.com/pulgo.git/internal/diag"

const (
	codeBadSignature  diag.Code = "bad-signature"  // a table can't give a function's parameters, or hold its result
	codeWhichFunction diag.Code = "which-function" // several functions could be the solution
)
