package post

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/frontmatter"
)

// draftsFolders are names that suggest unfinished posts, as [frontmatter.FoldKey] spells them.
var draftsFolders = []string{"drafts", "draft", "private", "unpublished", "초안", "비공개", "임시", "임시저장", "작성중", "미완성"}

// draftLabel matches such a word where it labels a file's name: "[초안] BFS", "BFS (WIP)", "bfs.draft".
var draftLabel = regexp.MustCompile(`(?i)[\[(]\s*(?:draft|private|wip|초안|비공개|임시(?: ?저장)?|작성 ?중|미완성)\s*[\])]` +
	`|\.(?:draft|private|wip)$`)

// draftsFolderFaults stops a post whose path suggests a draft, and whose front matter does not agree.
//
// A name alone holds nothing back: private/ may be about Java's keyword. So `draft: false`
// settles it, except under an underscore as in _drafts/, from which Jekyll publishes nothing.
func draftsFolderFaults(file *files.Content, front *frontmatter.Front) diag.List {
	const addEither = "%s does not hold a post back; add `draft: true` to its front matter, or `draft: false` to publish it"
	saysPublished := front.Text("draft", "published") != ""
	for _, folder := range foldersAbove(file) {
		switch {
		case !slices.Contains(draftsFolders, frontmatter.FoldKey(folder)):
		case strings.HasPrefix(folder, "_"):
			return diag.List{diag.Errorf(codeDraftsFolder, file.At(1),
				"%s/ does not hold a post back; add `draft: true` to its front matter, or move it out to publish it", folder)}
		case !saysPublished:
			return diag.List{diag.Errorf(codeDraftsFolder, file.At(1), addEither, folder+"/")}
		}
	}
	if label := draftLabel.FindString(file.Stem()); label != "" && !saysPublished {
		return diag.List{diag.Errorf(codeDraftsFolder, file.At(1), addEither, "`"+label+"`")}
	}
	return nil
}
