package files

import "example.com/pulgo.git/internal/diag"

const (
	codeUnreadable diag.Code = "unreadable"  // a file or folder can't be read, or is too large
	codeNotText    diag.Code = "not-text"    // a file is not in UTF-8, CP949, or UTF-16 with a byte order mark
	codeBadSymlink diag.Code = "bad-symlink" // a symbolic link leads nowhere, in a circle or out of its top folder
)
