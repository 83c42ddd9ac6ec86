package frames

import "example.com/pulgo.git/internal/diag"

const codeBadFrameItem diag.Code = "bad-frame-item" // a `pulgo:frame` marker does not hold expressions, has an unknown hint, or is misplaced
