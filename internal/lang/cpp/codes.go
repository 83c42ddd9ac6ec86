package cpp

import "example.com/pulgo.git/internal/diag"

const codeLinkedInclude diag.Code = "linked-include" // an include leaves a linked folder by `..`, which the compiled copy can't follow
