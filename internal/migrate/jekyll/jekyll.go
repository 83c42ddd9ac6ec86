// Package jekyll reads a Jekyll site. pulgo's Markdown has Jekyll's syntax, so its posts stay
// as they are; this package finds them, and works out their addresses as Jekyll 4 does.
package jekyll

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/migrate/old"
	"example.com/pulgo.git/internal/post"
)

var settingsFiles = []string{"_config.yml", "_config.yaml", "_config.toml"}

// Recognises reports whether a tree is a Jekyll site.
func Recognises(tree *old.Tree) bool {
	return tree.Find(settingsFiles...) != nil || tree.Under("_posts") != nil
}

// A site is one that is being read.
type site struct {
	*old.Blog
	settings old.Values
	zone     *time.Location // in which it was built
}

// Read converts a site.
func Read(tree *old.Tree, _ old.Options) (*old.Blog, error) {
	s := &site{Blog: &old.Blog{Kind: "a Jekyll site", Roots: []string{"."}}, zone: time.UTC}
	if f := tree.Find(settingsFiles...); f != nil {
		var err error
		s.settings, err = old.ReadValues(f)
		if err != nil {
			return nil, fmt.Errorf("%s is %w; mend it, as the posts' addresses depend on it", f.Path, err)
		}
	}
	s.readSettings(tree)
	for _, f := range tree.Files {
		kind := s.kindOf(f)
		switch {
		case forHost.MatchString(f.Path):
			s.Copies = append(s.Copies, old.Copy{From: f, To: "static/" + f.Path})
		case kind != "":
			s.add(f, kind)
		}
	}
	return s.Blog, nil
}

// forHost matches the files at a site's root that its host, a browser or a search engine looks for.
var forHost = regexp.MustCompile(`^(?:CNAME|favicon\.ico|ads\.txt|(?:google|naver)[0-9a-f]{12,}\.html|\.well-known/.+)$`)

func (s *site) readSettings(tree *old.Tree) {
	v := s.settings
	s.Settings = old.Settings{
		Title:       v.Text("title"),
		Description: v.Text("description"),
		Author:      v.Text("author", "author.name", "social.name"),
		Permalink:   s.template(document{kind: posts, path: "_posts/a.md"}),
		Naver:       v.Text("naver_site_verification", "webmaster_verifications.naver"),
		Google:      v.Text("google_site_verification", "webmaster_verifications.google"),
		Giscus:      old.FindGiscus(v, tree, "_includes", "_layouts"),
	}
	s.Settings.Permalink = strings.ReplaceAll(s.Settings.Permalink, ":output_ext", ".html")
	if url := v.Text("url"); url != "" {
		s.Settings.BaseURL = strings.TrimSuffix(url, "/") + strings.TrimSuffix(path.Clean("/"+v.Text("baseurl")), "/") + "/"
	}
	if zone, err := time.LoadLocation(v.Text("timezone")); err == nil && v.Text("timezone") != "" {
		s.zone = zone
		s.Settings.Zone = zone.String()
	}
	otherComments := []string{"comments.disqus.shortname", "disqus.shortname", "disqus_shortname", "comments.utterances.repo"}
	hasOtherComments := v.Text(otherComments...) != ""
	if hasOtherComments && s.Settings.Giscus == nil {
		s.Note(settingsFiles[0], "with comments by Disqus or utterances; pulgo has only giscus")
	}
}

// The kinds of document, as Jekyll's `defaults` name them. A collection's kind is its name.
const (
	posts  = "posts"
	drafts = "drafts"
	pages  = "pages"
)

// kindOf returns the kind of document that a file is, or "" for none.
func (s *site) kindOf(f *old.File) string {
	isMarkdown := post.IsMarkdown(f.Path)
	if f.IsHidden() || s.isExcluded(f.Path) || !isMarkdown && path.Ext(f.Path) != ".html" {
		return ""
	}
	inCollections := strings.TrimPrefix(f.Path, strings.Trim(s.settings.Text("collections_dir"), "/")+"/")
	for name := range strings.SplitSeq(inCollections, "/") {
		collection, isSpecial := strings.CutPrefix(name, "_")
		switch {
		case !isSpecial || slices.Contains(s.settings.Texts("include"), name) && !s.hasPages(collection):
		case collection == posts || collection == drafts:
			return collection
		case s.hasPages(collection) && isMarkdown:
			return collection
		default:
			return ""
		}
	}
	return pages
}

func (s *site) hasPages(collection string) bool {
	return s.settings.IsTrue("collections." + collection + ".output")
}

func (s *site) isExcluded(file string) bool {
	return slices.ContainsFunc(append(s.settings.Texts("exclude"), "node_modules", "vendor"), func(pattern string) bool {
		return covers(pattern, file)
	})
}

// covers reports whether a pattern matches a file, or a folder above it.
func covers(pattern, file string) bool {
	for ; file != "."; file = path.Dir(file) {
		if matches, _ := path.Match(strings.Trim(pattern, "/"), file); matches {
			return true
		}
	}
	return false
}

var (
	liquidLogic = regexp.MustCompile(`\{%-?\s*(?:for|assign|include|capture)\b`)
	anyTag      = regexp.MustCompile(`(?s)\{%.*?%\}|\{\{.*?\}\}|<script.*?</script>|<[^<>]*>`)
)

func (s *site) add(f *old.File, kind string) {
	text, ok := s.TextOf(f)
	if !ok {
		return
	}
	parts := post.TakeApart(text)
	d := s.newDocument(f, kind, parts)
	p := &old.Post{Source: f, Path: f.Path, Front: old.FrontOf(parts), Body: parts.Body, Standing: old.Public}
	p.Address = s.address(d)
	isPost := kind == posts || kind == drafts
	if !isPost && !s.takeAsPage(p, parts) {
		return
	}
	if path.Ext(f.Path) == ".html" {
		p.Path = strings.TrimSuffix(p.Path, path.Ext(p.Path)) + ".md"
		s.Note(f.Path, "in HTML, which is kept as it is in a Markdown file")
	}
	s.takeDefaults(p, d)
	s.setStanding(p, d)
	s.Posts = append(s.Posts, p)
}

// takeAsPage reports whether a file is a page of the author's, and not of the theme's. If so, it gives it its path.
func (s *site) takeAsPage(p *old.Post, parts post.Parts) bool {
	const fewestWords = 20
	hasLogic := liquidLogic.MatchString(parts.Body)
	words := len(strings.Fields(anyTag.ReplaceAllString(parts.Body, " ")))
	switch {
	case !parts.HasFrontMatter: // Jekyll makes no page of it
		return false
	case words == 0 || hasLogic && words < fewestWords || old.IsOwnPage(p.Address):
		s.Note(p.Source.Path, "left out, as a page of the old theme")
		return false
	case hasLogic:
		p.Standing = old.Private
		s.Note(p.Source.Path, "came in as a draft, since Liquid made a part of the page")
	}
	p.Path = "pages/" + cmp.Or(old.SafeName(strings.TrimSuffix(p.Address, ".html")), "page") + ".md"
	return true
}

// takeDefaults writes into a post what only _config.yml said of it.
func (s *site) takeDefaults(p *old.Post, d document) {
	for _, key := range []string{"categories", "category", "tags"} {
		if p.Front.Line(key) == "" && d.front.At(key) == nil {
			p.Front.SetList(key, namesIn(old.Values{key: s.defaultOf(key, d)}, key))
		}
	}
}

func (s *site) setStanding(p *old.Post, d document) {
	isUnpublished := old.Values{"published": s.valueOf("published", d)}.Text("published") == "false"
	switch {
	case isUnpublished:
		p.Standing = old.Private
	case d.kind == drafts:
		p.Standing = old.Private
		p.Address = ""
	case d.kind == posts && !datedName.MatchString(path.Base(d.path)):
		p.Standing = old.Private
		p.Address = ""
		s.Note(d.path, "came in as a draft, since Jekyll publishes no post whose name has no date")
	case d.kind == posts && d.date.After(time.Now()) && !s.settings.IsTrue("future"):
		p.Standing = old.Private
		s.Note(d.path, "came in as a draft, since its date is still to come")
	}
}
