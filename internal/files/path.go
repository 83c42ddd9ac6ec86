package files

import (
	"path/filepath"
	"strings"
)

// A Path leads from the blog's root, which is ".", to a file. It has slashes and composed letters.
type Path = string

// Under reports whether a path from the blog's root is dir or lies below it.
func Under(dir, path string) bool { return dir == "." || strings.HasPrefix(path+"/", dir+"/") }

// Within reports whether an absolute path on disk is dir or lies below it.
func Within(dir, disk string) bool {
	rel, err := filepath.Rel(dir, disk)
	return err == nil && filepath.IsLocal(rel)
}
