// Package config reads pulgo.toml. It promises a usable [Config] whatever the
// file holds: each fault is a diagnostic, and its key keeps the default.
package config

import (
	"errors"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone database
	"unicode"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/suggest"
)

// FileName is the name of the settings file, at the blog's root.
const FileName = "pulgo.toml"

// Config is a blog's settings. docs/reference.md describes each key.
type Config struct {
	Title       string
	Author      string
	Description string
	Origin      string // base_url's scheme and host, or "" if it is not set
	BasePath    string // base_url's path, escaped, with a slash at both ends
	Zone        *time.Location
	Permalink   string
	Lowercase   bool // of posts' addresses, as Hugo has them
	PerPage     int
	UnsafeHTML  bool
	KaTeX       string // the folder in static/ that holds KaTeX, or "" for the pinned copy on a CDN
	TimeScale   float64

	NaverVerification  string
	GoogleVerification string
	Giscus             *Giscus
	Params             map[string]any // free keys, for templates

	Judges    []*Judge
	Languages []*Language
}

// Giscus holds the settings for comments, as giscus.app gives them.
type Giscus struct{ Repo, RepoID, Category, CategoryID, Mapping string }

// Load reads the settings of the blog at root.
func Load(root *source.File) (*Config, diag.List) {
	c := &Config{Title: "풀이 노트", BasePath: "/", Permalink: "/posts/:slug/", PerPage: 10, TimeScale: 1}
	var ds diag.List
	t := ReadTable(root.Find(FileName), &ds)

	t.String("title", &c.Title)
	t.String("author", &c.Author)
	t.String("description", &c.Description)
	t.Bool("lowercase_urls", &c.Lowercase)
	t.Bool("unsafe_html", &c.UnsafeHTML)
	t.Number("time_scale", &c.TimeScale, 0.1, 100)
	c.NaverVerification = readVerification(t, "naver_site_verification")
	c.GoogleVerification = readVerification(t, "google_site_verification")
	t.Map("params", &c.Params)
	if n := 0.0; t.Number("posts_per_page", &n, 1, 1000) {
		if c.PerPage = int(n); float64(c.PerPage) != n {
			t.Errorf("posts_per_page", "must be a whole number")
		}
	}
	if base := ""; t.String("base_url", &base) {
		if err := c.SetBaseURL(base); err != nil {
			t.Errorf("base_url", "%v", err)
		}
	}
	c.readZone(t)
	c.readPermalink(t)
	c.readKaTeX(t, root)
	c.readGiscus(t)
	c.Judges = readJudges(t.Sub("judges"))
	c.Languages = readLanguages(t.Sub("languages"))
	t.Close()
	return c, ds
}

// SetBaseURL sets the address at which the site is published; "" means none.
func (c *Config) SetBaseURL(base string) error {
	u, err := url.Parse(strings.TrimSpace(base))
	if base != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" ||
		u.RawQuery != "" || u.Fragment != "" || u.User != nil || strings.Contains(u.Path+"/", "/../")) {
		return errors.New(`must be the site's whole address, such as "https://name.github.io/blog/"`)
	}
	c.Origin, c.BasePath = "", "/"
	if base != "" {
		c.Origin, c.BasePath = u.Scheme+"://"+u.Host, strings.TrimSuffix(path.Clean("/"+u.EscapedPath()), "/")+"/" // a link that starts with // names a host
	}
	return nil
}

var metaContent = regexp.MustCompile(`^\s*<meta\b.*\bcontent=["']([^"']*)`)

// readVerification reads a code, or the whole tag in which a search engine hands it out.
func readVerification(t *Table, key string) (code string) {
	t.String(key, &code)
	if m := metaContent.FindStringSubmatch(code); m != nil {
		return m[1]
	}
	return code
}

func (c *Config) readZone(t *Table) {
	const seoul = "Asia/Seoul"
	name := seoul
	t.String("timezone", &name)
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" || name == "localtime" { // the machine's own zone must not reach the site
		t.Errorf("timezone", `must be the name of a zone, such as "Asia/Seoul" or "UTC"`)
		zone, _ = time.LoadLocation(seoul)
	}
	c.Zone = zone
}

// Placeholder matches a part of a permalink that stands for something of the post.
var Placeholder = regexp.MustCompile(`:[a-z_]+`)

func (c *Config) readPermalink(t *Table) {
	var pattern string
	if !t.String("permalink", &pattern) {
		return
	}
	known := []string{":year", ":month", ":day", ":categories", ":slug", ":title", ":section", ":sections", ":filename", ":slugorfilename"}
	used := Placeholder.FindAllString(pattern, -1)
	for _, name := range used {
		if !slices.Contains(known, name) {
			t.Errorf("permalink", "has no part `%s`%s", name, suggest.Choices(name, known))
			return
		}
	}
	switch {
	case !slices.ContainsFunc(used, func(s string) bool { return s == ":slug" || s == ":title" || strings.HasSuffix(s, "filename") }):
		t.Errorf("permalink", `needs :slug, so that each post has its own address, as in "/posts/:slug/"`)
	case strings.Contains(pattern, "..") || strings.Contains(pattern, "://") || strings.ContainsAny(pattern, `\?#`) || strings.ContainsFunc(pattern, unicode.IsControl):
		t.Errorf("permalink", `must be a plain path inside the site, as in "/posts/:slug/"`)
	default:
		c.Permalink = "/" + strings.TrimLeft(pattern, "/")
	}
}

func (c *Config) readKaTeX(t *Table, root *source.File) {
	if !t.String("katex", &c.KaTeX) || c.KaTeX == "" {
		return
	}
	c.KaTeX = strings.TrimPrefix(strings.Trim(c.KaTeX, "/"), "static/")
	for _, name := range []string{"katex.min.js", "katex.min.css"} {
		if root.Find("static/"+c.KaTeX+"/"+name) == nil {
			t.Errorf("katex", "must name a folder in static/ that holds KaTeX's dist files; static/%s/%s is missing", c.KaTeX, name)
			return
		}
	}
}

func (c *Config) readGiscus(parent *Table) {
	t := parent.Sub("giscus")
	if len(t.Keys()) == 0 {
		return
	}
	g := &Giscus{Mapping: "pathname"}
	t.String("repo", &g.Repo)
	t.String("repo_id", &g.RepoID)
	t.String("category", &g.Category)
	t.String("category_id", &g.CategoryID)
	t.String("mapping", &g.Mapping)
	t.Close()
	if g.Repo == "" || g.RepoID == "" || g.CategoryID == "" {
		parent.Errorf("giscus", "needs repo, repo_id and category_id; https://giscus.app shows yours")
		return
	}
	c.Giscus = g
}
