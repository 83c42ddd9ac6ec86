package serve

import "example.com/pulgo.git/internal/diag"

const codeCantWork diag.Code = "cant-work" // the preview could not be built, as on a full disk
