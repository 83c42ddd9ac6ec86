package output

import "example.com/pulgo.git/internal/diag"

const (
	codeInTheWay  diag.Code = "in-the-way" // something in public/ that pulgo did not write keeps it from writing the site
	codeLargeSite diag.Code = "large-site" // the site is near the size that GitHub Pages takes
)
