package site

import "example.com/pulgo.git/internal/diag"

const (
	codeAddressTaken diag.Code = "address-taken" // two things want one address
	codeBadAddress   diag.Code = "bad-address"   // an address can't be stored as a file
	codeBrokenLink   diag.Code = "broken-link"   // a link leads to no file, page or heading
	codeBrokenImage  diag.Code = "broken-image"  // an image's file is not there, or can't be published
)
