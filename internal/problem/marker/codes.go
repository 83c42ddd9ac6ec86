package marker

import "example.com/pulgo.git/internal/diag"

const (
	codeBadMarker      diag.Code = "bad-marker"      // a `pulgo:` comment is unknown, incomplete, doubled or not closed
	codeDriftingMarker diag.Code = "drifting-marker" // the formatter will move a region's marker
)
