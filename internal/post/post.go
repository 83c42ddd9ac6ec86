// Package post reads content/: each post's front matter, address and body.
//
// It promises that a post is never published, dated or placed by a misreading:
// what can't be read beyond doubt is an error, and only what says `draft: true`
// beyond doubt is a draft.
package post

import (
	"path"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/markdown"
)

// Folder is the folder of the blog that this package reads.
const Folder = "content"

// A Post is a Markdown file in content/.
type Post struct {
	File        *files.File
	Title       string
	Description string
	Image       string    // for previews in chat and social apps, as a link's target
	Date        time.Time // in the blog's zone; zero if it has none
	Updated     time.Time
	Tags        []string
	Categories  []string
	Draft       bool
	Standalone  bool // it is in content/pages/, outside the timeline
	Address     Address
	Aliases     []Address
	Params      map[string]any // the front matter's other keys, in lower case
	Body        *markdown.Document
	// Faults are errors where they would stop a published post, even in a draft.
	Faults diag.List
}

// IsMarkdown reports whether a file's name is that of a post.
func IsMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}
