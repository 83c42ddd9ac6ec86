package theme

import "example.com/pulgo.git/internal/diag"

const (
	codeTemplateSyntax diag.Code = "template-syntax" // a template is malformed, or calls a function that does not exist
	codeTemplateFailed diag.Code = "template-failed" // a template fails on a page, as on a missing field, part or asset
)
