package samples

import "example.com/pulgo.git/internal/diag"

const codeBadTable diag.Code = "bad-table" // samples.md holds no samples, or a table with a broken row
