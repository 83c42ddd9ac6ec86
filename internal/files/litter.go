package files

import (
	"path"
	"slices"
	"strings"
)

var (
	litterNames      = []string{".git", ".gitkeep", ".DS_Store", "Thumbs.db", "desktop.ini"}
	litterExtensions = []string{".swp", ".swo", ".swx", ".bak", ".orig", ".tmp"}
	litterPrefixes   = []string{"._", ".#", "~$"}
)

// IsLitter reports whether a name is a swap, backup or lock file of an editor,
// or the bookkeeping of git or of a file manager.
func IsLitter(name string) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	isBackup := strings.HasSuffix(name, "~")
	isAutosave := hasPrefix("#") && strings.HasSuffix(name, "#")
	return isBackup || isAutosave ||
		slices.Contains(litterNames, name) ||
		slices.Contains(litterExtensions, path.Ext(name)) ||
		slices.ContainsFunc(litterPrefixes, hasPrefix)
}
