package lang

import (
	"slices"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/parallel"
)

// ByFolder calls find with the sources of each folder, on all cores, and joins the programs in order.
func ByFolder(sources []*files.File, find func(siblings []*files.File) []*Program) []*Program {
	var folders [][]*files.File
	for i, f := range sources {
		if i == 0 || f.Parent != sources[i-1].Parent {
			folders = append(folders, nil)
		}
		last := len(folders) - 1
		folders[last] = append(folders[last], f)
	}
	return slices.Concat(parallel.Map(folders, find)...)
}

// Reach returns the files that those at the start use, directly or not, less the start itself.
func Reach(start []*files.File, uses func(*files.File) []*files.File) []*files.File {
	reached := slices.Clone(start)
	seen := SetOf(start)
	for i := 0; i < len(reached); i++ {
		for _, used := range uses(reached[i]) {
			if !seen[used] {
				seen[used] = true
				reached = append(reached, used)
			}
		}
	}
	return reached[len(start):]
}

// SetOf returns files as a set.
func SetOf(list []*files.File) map[*files.File]bool {
	set := make(map[*files.File]bool, len(list))
	for _, f := range list {
		set[f] = true
	}
	return set
}

// IsUnreadable reports whether a source has no text. It counts as a program, so that its fault is reported.
func IsUnreadable(source *files.File) bool {
	_, err := source.Text()
	return err != nil
}

// TextOf returns a source's text, or "" for one that can't be read, whose program is never compiled.
func TextOf(source *files.Content) string {
	text, _ := source.Text()
	return text
}
