// Package builtin holds the built-in theme. docs/theme.md describes its files.
//
// The files beside this folder are the blog's own. They are no part of the binary, so no test depends on them.
package builtin

import "embed"

// FS is the theme, and the skeletons of `pulgo new`.
//
//go:embed *.html *.svg css js new
var FS embed.FS
