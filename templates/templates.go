// Package templates holds the built-in theme. docs/theme.md describes its files.
package templates

import "embed"

// FS is the theme, and the skeletons of `pulgo new`.
//
//go:embed *.html *.svg css js new
var FS embed.FS
