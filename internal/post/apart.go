package post

import (
	"maps"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/markdown"
)

// This file serves the commands that write posts, and must know how a text will read before they save it.

// Preview returns the post that a text would be at a path, if it were the blog's only file. Its File is nil.
func Preview(path files.Path, text string, cfg *config.Config) *Post {
	r := read(files.Unsaved(path, text), surroundings{cfg: cfg})
	if !r.post.Draft {
		r.post.Faults.Add(r.wishes.doubts...)
	}
	return &r.post
}

// Parts are a post's text, taken apart.
type Parts struct {
	HasFrontMatter bool
	YAML           string // the front matter without its fences, if it is written in that
	// Values are those of the front matter, by their keys in lower case.
	// One that pulgo uses is a string or a []any of them, as typed.
	Values map[string]any
	Body   string
}

// TakeApart reads a text as a post is read. Front matter that can't be read at all counts as part of the body.
func TakeApart(text string) Parts {
	var faults diag.List
	front, head, body := readFrontMatter(files.Unsaved(Folder+"/post.md", text), text, &faults)
	block, isFenced := cutFencedBlock(head)
	isYAML := isFenced && block.fence == "---" && block.closed && len(block.inside.text) <= maxFrontMatter
	if !isYAML && faults.HasErrors() {
		return Parts{Body: text}
	}
	parts := Parts{HasFrontMatter: head.text != "", Values: maps.Clone(front.others), Body: body.text}
	if isYAML {
		parts.YAML = block.inside.text
	}
	for key, f := range front.own {
		var items []any
		for _, value := range f.values {
			items = append(items, value)
		}
		switch {
		case f.isList:
			parts.Values[key] = items
		case !f.isEmpty():
			parts.Values[key] = front.text(key)
		}
	}
	return parts
}

// Targets returns those of the post's links and images that have no scheme or host.
func (p *Post) Targets() []string {
	var targets []string
	if p.Image != "" && !config.IsWebAddress(p.Image) {
		targets = append(targets, p.Image)
	}
	for _, part := range p.Body.Parts {
		switch part := part.(type) {
		case *markdown.Link:
			targets = append(targets, part.Target)
		case *markdown.Image:
			targets = append(targets, part.Target)
		}
	}
	return targets
}
