//go:build all

package main

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
)

// TestImportHidesWhatJekyllHides builds random sites with both, and looks for words that only pulgo publishes.
func TestImportHidesWhatJekyllHides(t *testing.T) {
	testHiding(t, len(jekyllExcludes), fillJekyll, "jekyll", "build")
}

// In these lists, @ stands for collections_dir and its slash, if the site has one.
var (
	jekyllExcludes = []string{
		"family", "family/", "/family", "fam", "docs/inner", "docs/*.md", "docs/**/*.md", "*secret*", "*.pdf", "assets/*/scans",
		"@_posts/family", "@_posts/family/", "@_posts/*secret*", "@_posts/2001-02-0[34]-p", "@_posts/2001-02-0[34]-*",
		"_notes/family", "@diary", "d?cs",
	}
	jekyllScopes = []string{
		"path: family", "path: fam", "path: /docs/inner", "path: 'docs/*/secret*'", "path: '**/secret*'", "type: pages",
		"path: _posts/family", "path: @_posts/fam, type: posts", "path: '@_posts/*/b'", "path: _posts/2001-02, type: post",
		"path: _notes/family", "path: '@_notes/*.md'", "type: notes", "path: diary", "path: '@_posts/{a,family}/*'",
	}
	jekyllFronts = []string{
		"published: false", "published: no", "published: off", "published: No", "published: OFF", "published:", "published: on",
		"date: 2999-01-01", "date: 2999-01-01 10:00:00 +0900", "date: January 1, 2999", "date: 2001-01-01",
	}
	jekyllFolders = []string{
		"", "family", "family-notes", "a/b/secret", "_aside", ".aside", "#aside", "~aside", "aside~", "a/_aside", "a/.aside",
	}
	jekyllPassages = []string{
		"{% comment %}WORD{% endcomment %}", "{%- comment -%}\n\nWORD\n\n{%- endcomment -%}",
		"{% comment %}{% comment %}a{% endcomment %}WORD{% endcomment %}", "```\n{% comment %}WORD{% endcomment %}\n```",
		"{% if false %}WORD{% endif %}", "{% if true %}a{% else %}WORD{% endif %}", "{% unless true %}WORD{% endunless %}",
		"{% capture aside %}WORD{% endcapture %}", "{% assign aside = 'WORD' %}",
		"{::comment}\nWORD\n{:/comment}", "Before {::comment}WORD{:/} and after.",
		"{% raw %}{% comment %}WORD{% endcomment %}{% endraw %}",
	}
)

func fillJekyll(_ *testing.T, s *markedSite) {
	source := s.rarely(5, "site")
	collections := s.rarely(3, "kept/")
	s.settings["_config.yml"] = strings.ReplaceAll(jekyllSettings(s, source, collections), "@", collections)
	at := func(parts ...string) string { return path.Join(source, path.Join(parts...)) }
	posts := at(collections, "_posts")

	s.plain = s.page(posts+"/2000-01-01-plain.md", "", "")
	for _, folder := range jekyllFolders {
		s.page(path.Join(posts, folder, "2001-01-01-p%.md"), s.rarely(6, jekyllFronts...), "")
		s.page(at(collections, "_notes", folder, "p%.md"), s.rarely(6, jekyllFronts...), "")
		s.page(at(folder, "p%.md"), s.rarely(6, jekyllFronts...), "")
	}
	for range 3 {
		s.page(posts+"/2001-01-01-p%.md", s.pick(jekyllFronts...), "")
		s.page(at(collections, "_notes/p%.md"), s.pick(jekyllFronts...), "")
		s.page(at("p%.md"), s.pick(jekyllFronts...), "")
		s.passage(fmt.Sprintf("%s/2001-01-01-passage%d.md", posts, len(s.places)), s.pick(jekyllPassages...))
	}
	s.passage(posts+"/2001-01-01-passage.md", s.inTurn(jekyllPassages))
	for _, name := range []string{
		"_posts/2001-02-03-p%.md", "_posts/2999-01-01-p%.md", "_posts/2001-01-01-p%.md~", "_posts/undated%.md",
		"_posts/_2001-01-01-p%.md", "_drafts/p%.md", "_drafts/2001-01-01-p%.md", "_notes/2999-01-01-p%.md", "_notes/#p%.md",
		"_unlisted/p%.md", "diary/_posts/2001-01-01-p%.md", "_aside/_posts/2001-01-01-p%.md", "~aside/_posts/2001-01-01-p%.md",
	} {
		s.page(at(collections, name), "", "")
	}
	for _, name := range []string{
		"docs/p%.md", "docs/inner/p%.md", "docs/inner/secret%.md", "_p%.md", "#p%.md", "~p%.md", "vendor/bundle/p%.md",
	} {
		s.page(at(name), "", "")
	}
	// These lie outside source and collections_dir, where the site has them.
	s.page("_posts/2001-01-01-outside%.md", "", "")
	s.page("outside%.md", "", "")

	for _, name := range []string{
		"assets/a.svg", "assets/b.pdf", "assets/a/b/scans/c.svg", "assets/secret.svg", "family/d.svg",
		"assets/_raw/e.svg", "assets/~f.svg", "_aside/g.svg", "assets/h.pdf~",
	} {
		s.page(posts+"/2001-01-01-shows%.md", "", s.attach(at(name), "/"+name))
	}
	s.page(posts+"/2001-01-01-shows%.md", "", s.attach("assets/outside.svg", "/assets/outside.svg"))
}

func jekyllSettings(s *markedSite, source, collections string) string {
	excludes := []string{s.inTurn(jekyllExcludes), s.rarely(2, jekyllExcludes...)}
	scopes := []string{s.inTurn(jekyllScopes), s.rarely(3, jekyllScopes...), s.rarely(12, "path: ''", "type: posts")}
	s.isDoubtful = scopes[2] != ""
	isEmpty := func(text string) bool { return text == "" }

	lines := []string{
		s.rarely(4, "future: true", "future: false", "future: no"),
		s.pick("collections: {notes: {output: true}}", "collections:\n  notes:\n    output: true",
			s.pick("collections: [notes]", "collections: {notes: {output: no}}", "collections:\n  notes:")),
		s.rarely(2, "authors:\n  - a\n  -", "whitelist:\n-"), // an empty item must not swallow the next key
		"exclude:",
	}
	for _, pattern := range slices.DeleteFunc(excludes, isEmpty) {
		lines = append(lines, "  - '"+pattern+"'")
	}
	lines = append(lines, "defaults:")
	for _, scope := range slices.DeleteFunc(scopes, isEmpty) {
		lines = append(lines, "  - scope: {"+scope+"}", "    values: {published: "+s.pick("false", "no", "off")+"}")
	}
	if s.oneIn(3) { // it comes last, but the longer paths win
		lines = append(lines, "  - {scope: {path: ''}, values: {published: true}}")
	}
	if source != "" {
		lines = append(lines, "source: "+s.pick(source, "./"+source))
	}
	if collections != "" {
		lines = append(lines, "collections_dir: "+path.Clean(collections))
	}
	return strings.Join(slices.DeleteFunc(lines, isEmpty), "\n") + "\n"
}
