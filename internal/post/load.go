package post

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/parallel"
)

// Load returns the blog's posts, newest first; those without a date come last.
func Load(root *files.File, cfg *config.Config) ([]*Post, diag.List) {
	postFiles, faults := findPosts(root)
	posts := parallel.Map(postFiles, func(f *files.File) *Post {
		post := readInBlog(root, f, cfg).post // a copy, since the reading is shared
		post.File = f
		return &post
	})
	slices.SortStableFunc(posts, newestFirst)
	return posts, faults
}

func findPosts(root *files.File) ([]*files.File, diag.List) {
	var postFiles []*files.File
	var brokenLinks diag.List
	faults := root.Find(Folder).Walk(func(f *files.File) bool {
		switch {
		case f.IsDir || f.Hidden() || strings.HasPrefix(f.Name, "_index."):
		case IsMarkdown(f.Name):
			postFiles = append(postFiles, f)
		case f.Err() != nil && f.Ext() == "": // it may stand for a folder of posts
			brokenLinks.Add(f.Fault(f.Err()))
		}
		return !f.Hidden()
	})
	faults.Add(brokenLinks...)
	return postFiles, faults
}

func newestFirst(a, b *Post) int {
	if order := b.Date.Compare(a.Date); order != 0 {
		return order
	}
	return files.CompareNames(string(b.File.Path), string(a.File.Path))
}
