package post

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
)

// A fileName is what a post's file is called, less its extension.
type fileName struct {
	whole   string // 2026-01-05-bfs
	date    string // 2026-01-05, or "" if the name starts with no date
	undated string // bfs
}

// nameOf takes a post's name apart. An index.md goes by the name of its folder.
func nameOf(file *files.Content) fileName {
	whole := file.Stem()
	folders := foldersAbove(file)
	if strings.EqualFold(whole, "index") && len(folders) > 0 {
		whole = folders[len(folders)-1]
	}
	date, rest := plain.CutDate(whole)
	return fileName{whole: whole, date: date, undated: cmp.Or(rest, whole)}
}

// foldersAbove returns the names of the folders between content/ and a file, outermost first.
func foldersAbove(file *files.Content) []string {
	names := strings.Split(string(file.Path), "/")
	return names[1 : len(names)-1]
}

// isIndex reports whether a post is its folder's own: index.md, or a translation such as index.en.md.
func isIndex(file *files.Content) bool {
	return strings.HasPrefix(strings.ToLower(file.Name), "index.")
}

// sectionsOf returns the folders that a post is filed under. An index.md's own folder is not among them.
func sectionsOf(file *files.Content) []string {
	folders := foldersAbove(file)
	if isIndex(file) && len(folders) > 0 {
		return folders[:len(folders)-1]
	}
	return folders
}

// jekyllCategories returns the folders above _posts/, which to Jekyll are categories.
func jekyllCategories(file *files.Content) []string {
	sections := sectionsOf(file)
	posts := slices.Index(sections, "_posts")
	if posts <= 0 {
		return nil
	}
	return sections[:posts]
}
