// Package velog reads what the tool velog-backup writes: content/*.md, and images/ beside it.
package velog

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/post/frontmatter"
)

func postsIn(tree *old.Tree) (posts []*old.File) {
	for _, f := range tree.Under("content") {
		if plain.IsMarkdown(f.Path) && path.Dir(f.Path) == "content" && !f.IsHidden() {
			posts = append(posts, f)
		}
	}
	return posts
}

// Recognises reports whether a tree is a backup of velog.
func Recognises(tree *old.Tree) bool {
	return postsIn(tree) != nil && tree.Find(config.FileName) == nil
}

// Read converts a backup. Its posts go one folder down, so that ../images/ stays inside content/.
func Read(tree *old.Tree, _ old.Options) (*old.Blog, error) {
	blog := &old.Blog{Kind: diag.Msgf("a velog backup"), Roots: []string{"."}}
	for _, f := range postsIn(tree) {
		text, ok := blog.TextOf(f)
		if !ok {
			continue
		}
		parts := frontmatter.TakeApart(withSoundQuotes(text))
		name := cmp.Or(old.SafeName(f.Stem()), "post")
		if strings.EqualFold(strings.TrimPrefix(name, "_"), "index") { // which would speak for its folder
			name += "-post"
		}
		p := &old.Post{Source: f, Path: "velog/" + name + ".md", Front: parts.YAML, Body: parts.Body}
		values := old.Values(parts.Values)
		if values.Text("slug") == "" {
			p.Front.SetText("slug", values.Text("url_slug"))
		}
		if values.IsTrue("is_temp") {
			p.Standing = old.Private
		}
		blog.Posts = append(blog.Posts, p)
	}
	return blog, nil
}

// withSoundQuotes mends the title and the description, which the tool puts in quotes without escaping them.
func withSoundQuotes(text string) string {
	head, body, isClosed := strings.Cut(text, "\n---")
	if !isClosed || !strings.HasPrefix(head, "---") {
		return text
	}
	return quoted.ReplaceAllStringFunc(head, func(entry string) string {
		if _, err := old.ParseYAML(entry); err == nil && !strings.Contains(strings.ReplaceAll(entry, `\"`, ""), `\`) {
			return entry
		}
		match := quoted.FindStringSubmatch(entry)
		words := strings.Fields(strings.ReplaceAll(match[quoted.SubexpIndex("text")], `\"`, `"`))
		return match[quoted.SubexpIndex("key")] + ": " + config.Quote(strings.Join(words, " "))
	}) + "\n---" + body
}

var quoted = regexp.MustCompile(`(?ms)^(?P<key>title|description): "(?P<text>.*?)"$`)
