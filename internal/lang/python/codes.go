package python

import "example.com/pulgo.git/internal/diag"

const codeUnfollowedPath diag.Code = "unfollowed-path" // pulgo can't work out a change of `sys.path`, so it may miss a helper
