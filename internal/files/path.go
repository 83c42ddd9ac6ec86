package files

import (
	"path"
	"path/filepath"
	"strings"
)

// A Path leads from the blog's root, which is ".", to a file. It has slashes and
// composed letters. Only a file outside the blog, which a [View] finds, has an absolute one.
//
// A path on this machine's disk is a plain string.
type Path string

// Join returns the path of something below p.
func (p Path) Join(rel string) Path { return Path(path.Join(string(p), rel)) }

// Dir returns the path of the folder that holds p.
func (p Path) Dir() Path { return Path(path.Dir(string(p))) }

// Base returns the last name in p.
func (p Path) Base() string { return path.Base(string(p)) }

// Under reports whether p is dir or lies below it.
func (p Path) Under(dir Path) bool {
	_, isUnder := p.From(dir)
	return isUnder
}

// From returns the way from dir down to p, and whether there is one. From p itself it is "".
func (p Path) From(dir Path) (rel string, isUnder bool) {
	switch dir {
	case p:
		return "", true
	case ".":
		return string(p), true
	}
	return strings.CutPrefix(string(p), string(dir)+"/")
}

// Within reports whether an absolute path on disk is dir or lies below it.
func Within(dir, disk string) bool {
	rel, err := filepath.Rel(dir, disk)
	return err == nil && filepath.IsLocal(rel)
}
