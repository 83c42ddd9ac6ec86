package sync

import "example.com/pulgo.git/internal/diag"

const (
	codeParticle diag.Code = "particle" // after `pulgo sync`, a Korean particle may not fit the new word before it
)
