// Package post reads content/: each post's front matter, address and body.
//
// It promises that a post is never published, dated or placed by a misreading:
// what can't be read beyond doubt is an error. Besides its own keys, which package
// frontmatter reads, a folder (folders.go) or a date (schedule.go) can hold a post back.
package post

import (
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/markdown"
)

// Folder is the folder of the blog that this package reads.
const Folder = "content"

// A Post is a Markdown file in content/.
type Post struct {
	File        *files.File
	Title       string
	Description string
	Image       string    // for lists, and for previews in chat and social apps, as a link's target
	MediaFolder string    // where its images are, if they are not at their own paths; a path from the root, or a web address
	Date        time.Time // in the blog's zone; zero if it has none
	Updated     time.Time
	Tags        []string
	Categories  []string
	Series      []string
	Authors     []string
	Solves      Solves
	OldNames    []string // that its prose means, though its code has lost them
	Draft       bool     // it is held back: by its own front matter, by its folder, or by [HoldByDate]
	Unlisted    bool     // it has its page, to which nothing of pulgo's own leads
	Standalone  bool     // it is in content/pages/, outside the timeline
	Address     Address
	Aliases     []Address
	Params      map[string]any // the front matter's other keys, in lower case
	Body        *markdown.Document
	// Faults are errors where they would stop a published post, even in a draft.
	Faults diag.List

	schedule schedule
}
