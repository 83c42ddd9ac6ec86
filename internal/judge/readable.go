package judge

import (
	"os"
	"path/filepath"
	"slices"

	"example.com/pulgo.git/internal/files"
)

// systemPaths are what any program may need to start. /proc is left out: other
// processes' environments are in it.
var systemPaths = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/dev/zero", "/dev/random", "/dev/urandom",
	"/etc/ld.so.cache", "/etc/localtime", "/etc/java*", "/etc/python*", "/etc/crypto-policies", "/etc/ssl/openssl.cnf",
}

// readable returns the system's paths and a runtime's, less the blog and the
// home folder, either of which may lie inside one of them (/usr/src/blog).
func readable(blog string, runtime []string) []string {
	private := []string{blog}
	home, _ := os.UserHomeDir() // "" if there is none
	if resolved, err := filepath.EvalSymlinks(home); home != "" && err == nil {
		private = append(private, resolved)
	}
	paths := slices.Clone(runtime)
	for _, pattern := range systemPaths {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	return without(paths, private)
}

// without returns paths that cover the same files, less the private folders. A
// folder that holds a private one is replaced by the other things in it.
func without(paths, private []string) []string {
	var kept []string
	for _, path := range paths {
		path, err := filepath.EvalSymlinks(path)
		if err != nil || slices.Contains(private, path) {
			continue
		}
		holdsPrivate := slices.ContainsFunc(private, func(folder string) bool { return files.Within(path, folder) })
		if holdsPrivate {
			kept = append(kept, without(realEntries(path), private)...)
		} else {
			kept = append(kept, path)
		}
	}
	slices.Sort(kept)
	return slices.Compact(kept)
}

// realEntries returns what a folder holds, less symbolic links, which could lead anywhere.
func realEntries(dir string) []string {
	var paths []string
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Type()&os.ModeSymlink == 0 {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}
