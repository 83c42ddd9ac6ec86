package cpp

import "example.com/pulgo.git/internal/diag"

const codeLinkedInclude diag.Code = "linked-include" // a header in a linked folder includes another by way of `..`
