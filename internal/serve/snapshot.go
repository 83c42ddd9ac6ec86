package serve

import (
	"io/fs"
	"path/filepath"
	"slices"

	"example.com/pulgo.git/internal/files"
)

// A snapshot is how a blog's sources looked at one moment, by their places on disk.
type snapshot map[string]fileState

// A fileState is a file's size and time. A folder has the zero fileState, since only its being there counts.
type fileState struct{ size, modified int64 }

func takeSnapshot(root string, sources []string) snapshot {
	s := snapshot{}
	note := func(disk string, entry fs.DirEntry) error {
		switch {
		case files.IsLitter(entry.Name()):
		case entry.IsDir():
			s[disk] = fileState{}
		default:
			if info, err := entry.Info(); err == nil {
				s[disk] = fileState{info.Size(), info.ModTime().UnixNano()}
			}
		}
		return nil
	}
	for _, name := range sources {
		_ = walk(root, filepath.Join(root, name), note) // note never fails
	}
	return s
}

// changedSince returns the places that are new, different or gone.
func (s snapshot) changedSince(before snapshot) (changed []string) {
	for disk, now := range s {
		if then, wasThere := before[disk]; !wasThere || then != now {
			changed = append(changed, disk)
		}
	}
	for disk := range before {
		if _, isThere := s[disk]; !isThere {
			changed = append(changed, disk)
		}
	}
	slices.Sort(changed)
	return changed
}

// walk visits top and all inside it that a build may read, in the blog at root.
func walk(root, top string, visit func(disk string, entry fs.DirEntry) error) error {
	if filepath.Dir(top) == root { // only there may a link lead out of the blog
		if resolved, err := filepath.EvalSymlinks(top); err == nil {
			top = resolved
		}
	}
	return filepath.WalkDir(top, func(disk string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil //nolint:nilerr // the build reports what it can't read
		}
		if entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		return visit(disk, entry)
	})
}
