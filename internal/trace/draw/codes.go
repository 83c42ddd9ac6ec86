package draw

import "example.com/pulgo.git/internal/diag"

const codeMisfit diag.Code = "hint-does-not-fit" // a frame's value can't be drawn as its `as`, `in` or `on` says
