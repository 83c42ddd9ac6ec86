package post

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/frontmatter"
)

// folderHolds is what folders say about the posts in and below them. It depends
// on several files, so it is put together for each build and never remembered.
type folderHolds struct {
	sections     map[*files.File][]*section   // by folder
	draftIndexes map[*files.File][]loadedPost // by folder: its index.md, if that is a draft
}

func gatherFolderHolds(posts []loadedPost, sectionFiles []*files.File) folderHolds {
	folders := folderHolds{sections: map[*files.File][]*section{}, draftIndexes: map[*files.File][]loadedPost{}}
	for _, f := range sectionFiles {
		folders.sections[f.Parent] = append(folders.sections[f.Parent], sectionMemo.Of(f.Content))
	}
	for _, p := range posts {
		folder := p.File.Parent
		hasOwnFolder := isIndex(p.File.Content) && folder.Path != Folder
		if p.Draft && hasOwnFolder {
			folders.draftIndexes[folder] = append(folders.draftIndexes[folder], p)
		}
	}
	return folders
}

// holdByFolders makes drafts of the posts that a folder holds back, and warns
// of each hold that did so. It also returns the faults of the sections.
func holdByFolders(posts []loadedPost, sectionFiles []*files.File) diag.List {
	var faults diag.List
	for _, f := range sectionFiles {
		faults.Add(sectionMemo.Of(f.Content).warnings...)
	}
	folders := gatherFolderHolds(posts, sectionFiles)
	heldBy := map[frontmatter.Hold][]*files.File{}
	doubted := map[*section]bool{}
	for _, p := range posts {
		if p.Draft {
			continue
		}
		if h, isHeld := folders.holdOn(p.File); isHeld {
			p.Draft = true
			heldBy[h] = append(heldBy[h], p.File)
			continue
		}
		for _, s := range folders.sectionsAbove(p.File) {
			doubted[s] = true
			p.Unlisted = p.Unlisted || slices.ContainsFunc(s.cascadesOn(p.File),
				func(c frontmatter.Cascade) bool { return c.Unlists })
		}
	}
	for s := range doubted {
		faults.Add(s.doubts...)
	}
	for h, held := range heldBy {
		faults.Warnf(codeHeldBack, h.At, "`%s` here also holds back %s; to publish a post, move it out of this folder",
			h.Words, firstAndCount(held))
	}
	return faults.Sorted()
}

// holdOn returns what holds a post back from outside its file. The post's own `draft: false` does not overrule that.
func (f folderHolds) holdOn(post *files.File) (h frontmatter.Hold, isHeld bool) {
	for folder := post.Parent; folder != nil; folder = folder.Parent {
		for _, index := range f.draftIndexes[folder] {
			if !isTranslationOf(index.File, post) {
				return index.holds.All[0], true
			}
		}
	}
	for _, s := range f.sectionsAbove(post) {
		for _, c := range s.cascadesOn(post) {
			if c.All != nil {
				return c.All[0], true
			}
		}
	}
	return frontmatter.Hold{}, false
}

// isTranslationOf reports whether an index such as index.en.md is the same post in another language.
// An unfinished translation does not hold back its original.
func isTranslationOf(index, post *files.File) bool {
	hasLanguage := !strings.EqualFold(index.Stem(), "index")
	return hasLanguage && index.Parent == post.Parent && isIndex(post.Content)
}

// sectionsAbove returns the sections that a post is in, the nearest first.
func (f folderHolds) sectionsAbove(post *files.File) []*section {
	var above []*section
	for folder := post.Parent; folder != nil; folder = folder.Parent {
		above = append(above, f.sections[folder]...)
	}
	return above
}

// firstAndCount spells a list as "content/a.md", or as "content/a.md and 2 more".
func firstAndCount(list []*files.File) diag.Message {
	if len(list) == 1 {
		return diag.Verbatim(string(list[0].Path))
	}
	return diag.Msgf("%s and %d more", list[0].Path, len(list)-1)
}
