package judge

import (
	"os"
	"path/filepath"
	"slices"

	source "example.com/pulgo.git/internal/files"
)

// system is what any program may need to start. /proc is left out: other
// processes' environments are in it.
var system = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/dev/zero", "/dev/random", "/dev/urandom",
	"/etc/ld.so.cache", "/etc/localtime", "/etc/java*", "/etc/python*", "/etc/crypto-policies", "/etc/ssl/openssl.cnf",
}

// installation returns the parts of a runtime's folder that it needs. The rest
// is left out, because the folder may be a shared one such as ~/.local.
func installation(dir string) []string {
	var parts []string
	for _, name := range []string{"bin", "lib", "lib64", "libexec", "conf", "jre", "release", "pyvenv.cfg"} {
		parts = append(parts, filepath.Join(dir, name))
	}
	return parts
}

// readable returns the system's paths and a runtime's, less the blog and the
// home folder, either of which may lie inside one of them (/usr/src/blog).
func (j *Judge) readable(runtime []string) []string {
	private := []string{j.root}
	if home, err := os.UserHomeDir(); err == nil {
		if home, err = filepath.EvalSymlinks(home); err == nil {
			private = append(private, home)
		}
	}
	paths := slices.Clone(runtime)
	for _, pattern := range system {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	return without(paths, private)
}

func without(paths, private []string) []string {
	var kept []string
	for _, path := range paths {
		path, err := filepath.EvalSymlinks(path)
		switch {
		case err != nil || slices.Contains(private, path):
		case slices.ContainsFunc(private, func(p string) bool { return source.Within(path, p) }):
			entries, _ := os.ReadDir(path)
			for _, entry := range entries {
				if entry.Type()&os.ModeSymlink == 0 {
					kept = append(kept, without([]string{filepath.Join(path, entry.Name())}, private)...)
				}
			}
		default:
			kept = append(kept, path)
		}
	}
	slices.Sort(kept)
	return slices.Compact(kept)
}
