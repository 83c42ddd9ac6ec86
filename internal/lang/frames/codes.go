package frames

import "example.com/pulgo.git/internal/diag"

const codeBadFrameItem diag.Code = "bad-frame-item" // a `pulgo:frame` marker can't be read, or is misplaced
