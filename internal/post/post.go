// Package post reads content/: each post's front matter, address and body.
//
// It promises that a post is never published, dated or placed by a misreading:
// what can't be read beyond doubt is an error, and only what says `draft: true`
// beyond doubt is a draft.
package post

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/parallel"
	"example.com/pulgo.git/internal/problem"
)

// Folder is the folder of the blog that this package reads.
const Folder = "content"

// A Post is a Markdown file in content/.
type Post struct {
	File        *source.File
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

// Load returns the blog's posts, newest first; those without a date come last.
func Load(root *source.File, cfg *config.Config) ([]*Post, diag.List) {
	var files []*source.File
	var links diag.List
	faults := root.Find(Folder).Walk(func(f *source.File) bool {
		switch {
		case f.IsDir || f.Hidden() || strings.HasPrefix(f.Name, "_index."):
		case IsMarkdown(f.Name):
			files = append(files, f)
		case f.Err() != nil && path.Ext(f.Name) == "": // it may stand for a folder of posts
			links.Add(f.Fault(f.Err()))
		}
		return !f.Hidden()
	})
	faults.Add(links...)
	posts := parallel.Map(files, func(f *source.File) *Post {
		return source.Derive(f, func() *Post { return read(f, cfg) })
	})
	slices.SortStableFunc(posts, func(a, b *Post) int {
		if order := b.Date.Compare(a.Date); order != 0 {
			return order
		}
		return source.CompareNames(b.File.Path, a.File.Path)
	})
	return posts, faults
}

// IsMarkdown reports whether a file's name is that of a post.
func IsMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

func read(f *source.File, cfg *config.Config) *Post {
	p := &Post{File: f, Standalone: strings.HasPrefix(f.Path, Folder+"/pages/")}
	text, err := f.Text()
	if err != nil {
		p.Faults.Add(f.Fault(err))
	}
	front, body, line := readFrontMatter(f, norm.NFC.String(text), &p.Faults)
	p.Title = front.text("title")
	p.Description = front.text("description", "summary", "excerpt")
	p.Tags = front.list("tags", "tag")
	p.Categories = front.list("categories", "category")
	p.Image = front.image()
	p.Draft = front.flag("draft", false) || !front.flag("published", true)
	p.Params = front.others
	if !p.Draft {
		p.Faults.Add(front.doubts...)
		if strings.Contains(f.Path, "/_drafts/") && front.text("draft", "published") == "" {
			p.Faults.Errorf("", f.At(1), "_drafts/ does not hold a post back; add `draft: true` to its front matter, or move it out to publish it")
		}
	}

	name, nameDate := splitName(f)
	p.Date = front.date(cfg.Zone, "date")
	p.Updated = front.date(cfg.Zone, "lastmod", "last_modified_at", "updated")
	if front.text("date") == "" && nameDate != "" {
		if p.Date, err = ParseDate(nameDate, cfg.Zone); err != nil {
			p.Faults.Errorf("", f.At(1), "the date in the file's name %v", err)
		}
	}
	if p.Date.IsZero() && !p.Standalone && !p.Faults.HasErrors() {
		p.Faults.Warnf("", f.At(1), "this post has no date, so it is listed last; add `date: 2026-01-05` to its front matter, or put the date before its name")
	}
	p.place(front, cfg, name)

	var faults diag.List
	p.Body, faults = markdown.Parse(body, f.At(line), markdown.Options{UnsafeHTML: cfg.UnsafeHTML, Title: p.Title, IsEmbed: p.pointsIntoSolutions})
	p.Faults.Add(faults...)
	p.Title = cmp.Or(p.Title, p.Body.Title, name)
	return p
}

// A Reference is the target of a link, taken apart.
type Reference struct {
	Path     string // without percent escapes, composed; "" for the post itself
	Query    string // with its "?"
	Fragment string // without its "#" and escapes, composed
}

// ParseReference takes apart a target that has no scheme or host.
func ParseReference(target string) Reference {
	unescape := func(s string) string {
		if plain, err := url.PathUnescape(s); err == nil {
			s = plain
		}
		return norm.NFC.String(s)
	}
	rest, fragment, _ := strings.Cut(strings.TrimSpace(target), "#")
	name, _, _ := strings.Cut(rest, "?")
	return Reference{strings.ReplaceAll(unescape(name), `\`, "/"), rest[len(name):], unescape(fragment)}
}

// Locate returns the path from the blog's root of the file that a reference in the post names.
func (p *Post) Locate(ref Reference) string {
	if rest, ok := strings.CutPrefix(ref.Path, "/"); ok {
		return path.Clean(rest)
	}
	return path.Join(p.File.Parent.Path, ref.Path)
}

// pointsIntoSolutions is also true of a path that enters solutions/ and leaves
// it again, or that misses it by a "../" too few or too many. Those are embeds
// gone wrong, which must stop the build, and not links.
func (p *Post) pointsIntoSolutions(target string) bool {
	ref := ParseReference(target)
	name := p.Locate(ref)
	if source.Under(problem.Folder, name) {
		return true
	}
	root := p.File
	for root.Parent != nil {
		root = root.Parent
	}
	return strings.HasPrefix(strings.TrimLeft(ref.Path, "./"), problem.Folder+"/") &&
		(strings.Contains(ref.Path, "/../") && !IsMarkdown(name) || root.Find(name) == nil)
}
