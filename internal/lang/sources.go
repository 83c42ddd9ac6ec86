package lang

import (
	"embed"
	"io/fs"
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/parallel"
)

// ByFolder calls find with the sources of each folder, on all cores, and joins the programs in order.
func ByFolder(sources []*files.File, find func(siblings []*files.File) []*Program) []*Program {
	folders := lo.PartitionBy(sources, func(f *files.File) *files.File { return f.Parent })
	return slices.Concat(parallel.Map(folders, find)...)
}

// Reach returns the files that those at the start use, directly or not, less the start itself.
func Reach(start []*files.File, uses func(*files.File) []*files.File) []*files.File {
	reached := slices.Clone(start)
	for i := 0; i < len(reached); i++ {
		for _, used := range uses(reached[i]) {
			if !slices.Contains(reached, used) {
				reached = append(reached, used)
			}
		}
	}
	return reached[len(start):]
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

// BundleHeading returns the comment that opens a file's part of a bundle. Of a file outside the blog, it tells only the name.
func BundleHeading(f *files.File) string {
	name := string(f.Path)
	if !fs.ValidPath(name) {
		name = f.Name
	}
	return "// ---- " + plain.OneLine(name) + " ----"
}

// Embedded returns the texts of files that are in pulgo's binary, by their paths after a prefix.
func Embedded(embedded embed.FS, prefix string) map[string]string {
	texts := map[string]string{}
	_ = fs.WalkDir(embedded, ".", func(name string, _ fs.DirEntry, _ error) error { // they are in the binary
		if text, err := embedded.ReadFile(name); err == nil {
			texts[prefix+name] = string(text)
		}
		return nil
	})
	return texts
}
