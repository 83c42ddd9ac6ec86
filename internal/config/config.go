// Package config reads pulgo.toml, and has the [Table] through which any TOML file is
// read, and the one way to read YAML. It promises a usable [Config] whatever the file
// holds: each fault is a diagnostic, and its key keeps the default.
package config

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone database
	"unicode"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// FileName is the name of the settings file, at the blog's root.
const FileName = "pulgo.toml"

// DefaultTitle is that of a blog whose author has given none.
const DefaultTitle = "풀이 노트"

// Config is a blog's settings. docs/reference.md describes each key.
type Config struct {
	Title         string
	Author        string
	Description   string
	Origin        string // base_url's scheme and host, or "" if it is not set
	BasePath      string // base_url's path, escaped, with a slash at both ends
	Zone          *time.Location
	Permalink     string
	Lowercase     bool // of posts' addresses, as Hugo has them
	PerPage       int
	UnsafeHTML    bool
	PublishFuture bool   // a date that is still to come holds no post back
	KaTeX         string // the folder in static/ that holds KaTeX, or "" for the pinned copy on a CDN
	Mermaid       string // likewise
	Pyodide       string // likewise
	TimeScale     float64

	NaverVerification  string
	GoogleVerification string
	Giscus             *Giscus
	Profile            *Profile
	Menu               []MenuLink
	Analytics          Analytics
	Synonyms           [][]string     // the author's own, for the search
	Params             map[string]any // free keys, for templates

	Websites  website.List
	Languages []lang.Language

	// SolutionFolders has [SolutionsFolder] first, and each name at the root in which a pattern matches. None lies in another.
	SolutionFolders  []files.Path
	SolutionPaths    website.Patterns
	PublishSolutions bool             // each solved problem has a page, with or without a post
	DefaultWebsite   *website.Website // of a problem whose path has only a number; or nil
	Language         lang.Language    // of a new solution

	wholeFolders []files.Path // those of SolutionFolders in which no pattern has a say
	naverAt      diag.Pos
	builtIn      lang.Registry
}

// Load reads the settings of the blog at root.
func Load(root *files.File, builtIn lang.Registry) (*Config, diag.List) {
	if file := root.Find(FileName); file != nil {
		return Read(root, file.Content, builtIn)
	}
	return Read(root, files.Unsaved(FileName, ""), builtIn)
}

// Read reads a file as the settings of the blog at root.
func Read(root *files.File, file *files.Content, builtIn lang.Registry) (*Config, diag.List) {
	c := &Config{Title: DefaultTitle, BasePath: "/", Permalink: "/posts/:slug/", PerPage: 10, TimeScale: 1, builtIn: builtIn}
	var faults diag.List
	t := ReadTable(file, &faults)

	t.String("title", &c.Title)
	t.String("author", &c.Author)
	t.String("description", &c.Description)
	t.Bool("lowercase_urls", &c.Lowercase)
	t.Bool("unsafe_html", &c.UnsafeHTML)
	t.Bool("publish_future", &c.PublishFuture)
	t.Number("time_scale", &c.TimeScale, 0.1, 100)
	c.NaverVerification = readVerification(t, "naver_site_verification")
	c.naverAt = t.At("naver_site_verification")
	c.GoogleVerification = readVerification(t, "google_site_verification")
	t.Map("params", &c.Params)
	c.readPerPage(t)
	c.readBaseURL(t)
	c.readZone(t)
	c.readPermalink(t)
	c.KaTeX = readOwnCopy(t, "katex", root, "katex.min.js", "katex.min.css")
	c.Mermaid = readOwnCopy(t, "mermaid", root, "mermaid.min.js")
	c.Pyodide = readOwnCopy(t, "pyodide", root,
		"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
	c.Profile = readProfile(t.Sub("profile"), root)
	c.Menu = readMenu(t)
	c.Analytics = readAnalytics(t.Sub("analytics"))
	c.Synonyms = readSynonyms(t.Sub("search"))
	c.readGiscus(t)
	c.Websites = readWebsites(t.Sub("judges"))
	c.Languages = readLanguages(t.Sub("languages"), builtIn)
	c.readSolutions(t, root)
	t.Close()
	return c, faults
}

func (c *Config) readPerPage(t *Table) {
	var count float64
	if !t.Number("posts_per_page", &count, 1, 1000) {
		return
	}
	c.PerPage = int(count)
	if float64(c.PerPage) != count {
		t.Errorf("posts_per_page", "`posts_per_page` must be a whole number")
	}
}

func (c *Config) readBaseURL(t *Table) {
	var base string
	t.String("base_url", &base)
	if err := c.SetBaseURL(base); err != nil {
		t.Report("base_url", err)
	}
}

// SetBaseURL sets the address at which the site is published; "" means none.
func (c *Config) SetBaseURL(base string) error {
	if base == "" {
		c.Origin = ""
		c.BasePath = "/"
		return nil
	}
	base = strings.TrimSpace(base)
	u, err := url.Parse(base)
	if err != nil || !IsWebAddress(base) || !namesOnlyAFolder(u) {
		return diag.Msgf("`base_url` must be the site's whole address, such as \"https://name.github.io/blog/\"")
	}
	c.Origin = u.Scheme + "://" + u.Host
	folder := path.Clean("/" + u.EscapedPath()) // or a link could start with //, which names a host
	c.BasePath = strings.TrimSuffix(folder, "/") + "/"
	return nil
}

// CheckAddress reports the settings that do nothing at the site's address, which a flag may have changed.
func (c *Config) CheckAddress() (faults diag.List) {
	if c.NaverVerification != "" && c.BasePath != "/" {
		faults.Warnf(codeNaverSubPath, c.naverAt, "Naver verifies whole hosts, so its tag does nothing under %s; "+
			"put the tag on the page at %s/, or give the blog a host of its own", c.BasePath, c.Origin)
	}
	return faults
}

func namesOnlyAFolder(u *url.URL) bool {
	climbs := strings.Contains(u.Path+"/", "/../")
	return u.RawQuery == "" && u.Fragment == "" && u.User == nil && !climbs
}

var metaTag = regexp.MustCompile(`^\s*<meta\b.*\bcontent=["'](?P<code>[^"']*)`)

// readVerification reads a code, or the whole tag in which a search engine hands it out.
func readVerification(t *Table, key string) (code string) {
	t.String(key, &code)
	if match := metaTag.FindStringSubmatch(code); match != nil {
		return match[metaTag.SubexpIndex("code")]
	}
	return code
}

// DefaultZone returns that of a blog whose author has given none.
func DefaultZone() *time.Location {
	zone, _ := time.LoadLocation("Asia/Seoul") // the database is in the binary
	return zone
}

func (c *Config) readZone(t *Table) {
	c.Zone = DefaultZone()
	var name string
	if !t.String("timezone", &name) {
		return
	}
	zone, err := time.LoadLocation(name)
	isThisMachines := name == "Local" || name == "localtime" // which must not reach the site
	if err != nil || name == "" || isThisMachines {
		t.Errorf("timezone", "`timezone` must be the name of a zone, such as \"Asia/Seoul\" or \"UTC\"")
		return
	}
	c.Zone = zone
}

// Placeholder matches a part of a permalink that stands for something of the post.
var Placeholder = regexp.MustCompile(`:[a-z_]+`)

var (
	// nameParts give each post an address of its own.
	nameParts      = []string{":slug", ":title", ":filename", ":slugorfilename"}
	permalinkParts = []string{
		":year", ":month", ":day", ":categories", ":slug", ":title", ":section", ":sections", ":filename", ":slugorfilename",
	}
)

func (c *Config) readPermalink(t *Table) {
	var pattern string
	if !t.String("permalink", &pattern) {
		return
	}
	hasName := false
	for _, part := range Placeholder.FindAllString(pattern, -1) {
		if !slices.Contains(permalinkParts, part) {
			t.Report("permalink", diag.Msgf("`permalink` has no part `%s`", part), suggest.Choices(part, permalinkParts))
			return
		}
		if slices.Contains(nameParts, part) {
			hasName = true
		}
	}
	switch {
	case !hasName:
		t.Errorf("permalink", "`permalink` needs :slug, so that each post has its own address, as in \"/posts/:slug/\"")
	case !isPlainPath(pattern):
		t.Errorf("permalink", "`permalink` must be a plain path inside the site, as in \"/posts/:slug/\"")
	default:
		c.Permalink = "/" + strings.TrimLeft(pattern, "/")
	}
}

func isPlainPath(pattern string) bool {
	leavesSite := strings.Contains(pattern, "..") || strings.Contains(pattern, "://")
	hasOddSign := strings.ContainsAny(pattern, `\?#`) || strings.ContainsFunc(pattern, unicode.IsControl)
	return !leavesSite && !hasOddSign
}

// readOwnCopy reads the folder in static/ that holds the blog's own copy of a library, which must have these files.
func readOwnCopy(t *Table, key string, root *files.File, names ...string) (folder string) {
	t.String(key, &folder)
	if folder == "" {
		return ""
	}
	folder = inStatic(folder)
	for _, name := range names {
		needed := files.Path("static/" + folder + "/" + name)
		if root.Find(needed) == nil {
			t.Errorf(key, "`%s` must name a folder in static/ that holds the library's dist files; %s is missing",
				key, needed)
			break
		}
	}
	return folder
}

// inStatic returns a path from static/, whether or not the author typed that folder.
func inStatic(typed string) string { return strings.TrimPrefix(strings.Trim(typed, "/"), "static/") }
