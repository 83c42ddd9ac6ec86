package old

import (
	"path"
	"slices"
	"strings"

	"github.com/gobwas/glob"
)

// WithFolders returns a path, and those of the folders above it.
func WithFolders(file string) (paths []string) {
	for ; file != "." && file != "/"; file = path.Dir(file) {
		paths = append(paths, file)
	}
	return paths
}

// GlobCovers reports whether a pattern of what to hide matches a file, or a folder above it.
// A single * stops at the separators. A pattern that can't be read covers all.
func GlobCovers(pattern, file string, separators ...rune) bool {
	pattern = strings.Trim(pattern, "/")
	for _, spelling := range []string{pattern, strings.ReplaceAll(pattern, "**/", "")} { // it may stand for no folder
		compiled, err := glob.Compile(spelling, separators...)
		if err != nil || slices.ContainsFunc(WithFolders(file), compiled.Match) {
			return true
		}
	}
	return false
}

// GlobMatches reports whether a pattern of what to publish matches a file. One that can't be read matches none.
func GlobMatches(pattern, file string) bool {
	compiled, err := glob.Compile(strings.TrimPrefix(pattern, "/"), '/')
	return err == nil && compiled.Match(file)
}

// IsSkipped reports whether Jekyll and Hugo skip a name: it starts with . or #, or ends with ~.
func IsSkipped(name string) bool {
	return strings.IndexAny(name, ".#") == 0 || strings.HasSuffix(name, "~")
}
