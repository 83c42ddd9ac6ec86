package java

import "example.com/pulgo.git/internal/diag"

const codeRefused diag.Code = "website-refuses" // the website would refuse the solution as it is written
