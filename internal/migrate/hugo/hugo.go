// Package hugo reads a Hugo site. pulgo's Markdown has Hugo's syntax, so its posts stay
// as they are; this package finds them, and works out their addresses as Hugo does.
package hugo

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/migrate/old"
	"example.com/pulgo.git/internal/post"
)

// Recognises reports whether a tree is a Hugo site.
func Recognises(tree *old.Tree) bool {
	return settingsFiles(tree) != nil && (tree.Under("content") != nil || tree.Under("archetypes") != nil)
}

// A site is one that is being read.
type site struct {
	*old.Blog
	tree     *old.Tree
	settings old.Values
	language string                // the default one
	isBundle map[string]bool       // of each folder with an index.md
	sections map[string]old.Values // the front matter of each folder's _index.md, by its path in the tree
}

// Read converts a site.
func Read(tree *old.Tree, _ old.Options) (*old.Blog, error) {
	s := &site{Blog: &old.Blog{Kind: "a Hugo site", Roots: []string{"static", "assets"}}, tree: tree}
	if err := s.readSettings(); err != nil {
		return nil, err
	}
	s.isBundle = map[string]bool{}
	s.sections = map[string]old.Values{}
	var pages []*page
	for _, f := range tree.Files {
		if strings.HasPrefix(f.Path, "static/") {
			s.Copies = append(s.Copies, old.Copy{From: f, To: f.Path})
		} else if p := s.pageOf(f); p != nil {
			pages = append(pages, p)
		}
	}
	for _, p := range pages {
		s.add(p)
	}
	return s.Blog, nil
}

// A page is a Markdown file as Hugo sees it.
type page struct {
	*old.File
	post.Parts
	front    old.Values
	root     string // its language's folder of content
	folder   string // from there; "." at the top
	name     string // without its language and extension
	language string
}

var otherMarkup = regexp.MustCompile(`(?i)\.(?:html?|adoc|asciidoc|org|rst|pandoc|pdc)$`)

// pageOf returns nil for a file that is no page.
func (s *site) pageOf(f *old.File) *page {
	root, language := s.contentFolderOf(f.Path)
	if root == "" || f.IsHidden() || s.isIgnored(f.Path) {
		return nil
	}
	if !post.IsMarkdown(f.Path) {
		if otherMarkup.MatchString(f.Path) {
			s.Note(f.Path, "left out, as it is not written in Markdown")
		}
		return nil
	}
	text, ok := s.TextOf(f)
	if !ok {
		return nil
	}
	p := &page{File: f, Parts: post.TakeApart(text), root: root, name: f.Stem(), language: language}
	p.front = p.Values
	p.folder = path.Dir(strings.TrimPrefix(f.Path, root+"/"))
	if suffix := strings.TrimPrefix(path.Ext(p.name), "."); s.hasLanguage(suffix) {
		p.language = strings.ToLower(suffix)
		p.name = strings.TrimSuffix(p.name, "."+suffix)
	}
	switch {
	case p.name == "_index":
		s.sections[path.Dir(f.Path)] = p.front
	case p.name == "index" && p.folder != ".":
		s.isBundle[path.Dir(f.Path)] = true
	}
	return p
}

func (s *site) add(p *page) {
	hasText := strings.TrimSpace(p.Body) != ""
	if p.name == "_index" {
		if hasText {
			s.Note(p.Path, "left out, as pulgo has no page for a section")
		}
		return
	}
	converted := &old.Post{Source: p.File, Path: s.pathOf(p), Front: old.FrontOf(p.Parts), Body: p.Body, Standing: old.Public}
	date := s.dateOf(p)
	if p.front.Text("date") == "" {
		converted.Front.SetText("date", date)
	}
	if s.isResource(p) {
		converted.Standing = old.Private
		s.Note(p.Path, "came in as a draft, since Hugo gives it no page of its own")
		s.Posts = append(s.Posts, converted)
		return
	}
	converted.Address = s.address(p, date)
	isAtTop := p.folder == "." || p.name == "index" && !strings.Contains(p.folder, "/")
	if isAtTop && !hasText || old.IsOwnPage(converted.Address) {
		s.Note(p.Path, "left out, as a page of the old theme")
		return
	}
	isAbout := p.name == "about" || p.folder == "about"
	looksLikeAPage := isAtTop && (date == "" || isAbout)
	if looksLikeAPage || strings.HasPrefix(p.folder, "page/") {
		converted.Path = "pages/" + strings.TrimPrefix(converted.Path, "page/")
	}
	s.setStanding(converted, p, date)
	s.Posts = append(s.Posts, converted)
}

// pathOf returns a page's path from content/. One in the default language loses its suffix.
func (s *site) pathOf(p *page) string {
	extension := path.Ext(p.Path)
	if p.language != s.language {
		extension = "." + p.language + extension
	}
	return path.Join(p.folder, p.name+extension)
}

// isResource reports whether a file belongs to another page's bundle.
func (s *site) isResource(p *page) bool {
	dir := path.Dir(p.Path)
	if p.name == "index" {
		dir = path.Dir(dir)
	}
	for ; dir != "."; dir = path.Dir(dir) {
		if s.isBundle[dir] {
			return true
		}
	}
	return false
}

func (s *site) setStanding(converted *old.Post, p *page, date string) {
	isPast := func(text string) bool {
		when, err := post.ParseDate(text, time.UTC)
		return err == nil && when.Before(time.Now())
	}
	published := cmp.Or(p.front.Text("publishdate", "pubdate"), date)
	_, undated := post.ParseDate(published, time.UTC)
	switch {
	case s.isHeldByCascade(p):
		converted.Standing = old.Private
	case undated == nil && !isPast(published) && !s.settings.IsTrue("buildFuture"):
		converted.Standing = old.Private
		s.Note(p.Path, "came in as a draft, since its date is still to come")
	case isPast(p.front.Text("expirydate", "unpublishdate")) && !s.settings.IsTrue("buildExpired"):
		converted.Standing = old.Private
		s.Note(p.Path, "came in as a draft, since it has expired")
	}
}

// isHeldByCascade reports whether a section above a page, or the settings, make drafts of their pages or give them none.
func (s *site) isHeldByCascade(p *page) bool {
	cascades := old.ListOf(s.settings.At("cascade"))
	for dir := path.Dir(p.Path); dir != "."; dir = path.Dir(dir) {
		section := s.sections[dir]
		if section.IsTrue("draft") && dir != p.root {
			return true
		}
		cascades = slices.Concat(cascades, old.ListOf(section.At("cascade")))
	}
	return slices.ContainsFunc(cascades, func(item any) bool {
		cascade := old.TableOf(item)
		render := cascade.Text("build.render", "_build.render")
		holds := cascade.IsTrue("draft") || cascade.IsTrue("headless") || render != "" && render != "always" && render != "true"
		// In doubt it is held, so a pattern counts up to its first wildcard.
		target := cascade.Text("target.path", "_target.path")
		start := target[:strings.IndexAny(target+"*", "*{[?")]
		return holds && strings.HasPrefix(strings.ToLower(path.Join("/", p.folder, p.name)), strings.ToLower(start))
	})
}
