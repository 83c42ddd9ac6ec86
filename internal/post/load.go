package post

import (
	"slices"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/post/frontmatter"
)

// A loadedPost is this build's own copy of a post, which other files may yet hold back.
type loadedPost struct {
	*Post
	holds frontmatter.Holds
}

// Load returns the blog's posts, newest first; those without a date come last.
// The faults are those that belong to no post.
func Load(root *files.File, cfg *config.Config) ([]*Post, diag.List) {
	found, faults := takeInventory(root)
	loaded := parallel.Map(found.posts, func(f *files.File) loadedPost {
		shared := readInBlog(root, f, cfg)
		post := shared.post
		post.File = f
		return loadedPost{&post, shared.holds}
	})
	faults.Add(holdByFolders(loaded, found.sections)...)

	posts := make([]*Post, len(loaded))
	for i, p := range loaded {
		if !p.Draft {
			p.Faults = slices.Concat(p.Faults, p.holds.Doubts)
		}
		posts[i] = p.Post
	}
	faults.Add(leftoverWarnings(found.leftovers, posts)...)
	slices.SortStableFunc(posts, newestFirst)
	return posts, faults
}

// An inventory is the files of content/ that need reading or a word. The rest are attachments.
type inventory struct {
	posts     []*files.File
	sections  []*files.File // _index.md
	leftovers []*files.File // would-be posts, and symbolic links that can't be followed
}

func takeInventory(root *files.File) (inventory, diag.List) {
	var found inventory
	var lostFolders diag.List
	faults := root.Find(Folder).Walk(func(f *files.File) bool {
		switch {
		case f.IsDir || f.Hidden():
		case isSectionFile(f.Content):
			found.sections = append(found.sections, f)
		case plain.IsMarkdown(f.Name):
			found.posts = append(found.posts, f)
		case f.Err() != nil && f.Ext() == "": // it may stand for a folder of posts
			lostFolders.Add(f.Fault(f.Err()))
		case f.Err() != nil || looksLikePost(f.Content):
			found.leftovers = append(found.leftovers, f)
		}
		return !f.Hidden()
	})
	faults.Add(lostFolders...)
	return found, faults
}

func newestFirst(a, b *Post) int {
	if order := b.Date.Compare(a.Date); order != 0 {
		return order
	}
	return files.CompareNames(b.File.Path, a.File.Path)
}
