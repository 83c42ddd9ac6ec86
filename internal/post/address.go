package post

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/frontmatter"
	"example.com/pulgo.git/internal/post/slug"
)

// An Address is a page's place in the site, and the line that gives it that place.
type Address struct {
	Path string // not escaped: "/posts/뱀/" or "/2026/01/05/bfs.html"; "" if it could not be made
	At   diag.Pos
}

// setAddresses gives the post its address and its aliases. It needs the post's date and categories.
func (p *Post) setAddresses(file *files.Content, name fileName, front *frontmatter.Front, cfg *config.Config) {
	givenSlug := front.Text("slug")
	wanted := cmp.Or(givenSlug, name.undated)
	if leavesSite(givenSlug) || slugOf(wanted) == "" {
		p.Faults.Errorf(codeBadSlug, front.At("slug"), "%q can't be a slug; set `slug:` to a plain name, such as boj-2589",
			wanted)
		return
	}
	pattern, at := p.addressPattern(file, front, cfg)
	address := fillPattern(pattern, p.placeholders(file, name, givenSlug))
	if cfg.Lowercase {
		address = strings.ToLower(address)
	}
	p.Address = p.checkedAddress(address, at)
	p.setAliases(front)
}

// addressPattern returns the pattern of the post's address, and the line to blame for that address.
func (p *Post) addressPattern(file *files.Content, front *frontmatter.Front, cfg *config.Config) (string, diag.Pos) {
	// Some authors keep the problem's address in `url`, which to Hugo is the page's.
	own := front.Text("permalink", "url")
	if own != "" && !config.IsWebAddress(own) {
		return own, front.At("permalink", "url")
	}
	if !p.Standalone {
		return cfg.Permalink, front.At("slug")
	}
	sections := sectionsOf(file)
	if len(sections) > 0 {
		sections = sections[1:] // less pages/ itself
	}
	return "/" + path.Join(sections...) + "/:slug/", front.At("slug")
}

// placeholders returns the post's value for each part that a pattern may have.
func (p *Post) placeholders(file *files.Content, name fileName, givenSlug string) map[string]string {
	title := slugOf(cmp.Or(givenSlug, name.undated))
	sections := path.Join(sectionsOf(file)...)
	topSection, _, _ := strings.Cut(sections, "/")
	return map[string]string{
		":slug":           title,
		":title":          title,
		":year":           p.formatDate("2006"),
		":month":          p.formatDate("01"),
		":day":            p.formatDate("02"),
		":categories":     categoriesPath(p.Categories),
		":section":        slug.HugoPath(topSection),
		":sections":       slug.HugoPath(sections),
		":filename":       slug.HugoPath(name.whole),
		":slugorfilename": slug.HugoPath(cmp.Or(givenSlug, name.whole)),
	}
}

// formatDate returns "" for a post without a date.
func (p *Post) formatDate(layout string) string {
	if p.Date.IsZero() {
		return ""
	}
	return p.Date.Format(layout)
}

// categoriesPath joins categories by slashes, each once and in lower case.
func categoriesPath(categories []string) string {
	var names []string
	for _, category := range categories {
		name := strings.ToLower(category)
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, "/")
}

func fillPattern(pattern string, values map[string]string) string {
	return config.Placeholder.ReplaceAllStringFunc(pattern, func(placeholder string) string {
		if value, ok := values[placeholder]; ok {
			return value
		}
		return placeholder
	})
}

// setAliases reads Hugo's `aliases` and Jekyll's `redirect_from`. Without a slash
// in front, the first start beside the post, and the second at the site's root.
func (p *Post) setAliases(front *frontmatter.Front) {
	besidePost := path.Dir(strings.TrimSuffix(p.Address.Path, "/")) + "/"
	for _, item := range front.Texts("aliases") {
		alias := ParseReference(item).Path
		if !strings.HasPrefix(alias, "/") && !leavesSite(alias) {
			alias = besidePost + alias
		}
		p.addAlias(alias, front.At("aliases"))
	}
	for _, item := range front.Texts("redirect_from") {
		p.addAlias(ParseReference(item).Path, front.At("redirect_from"))
	}
}

func (p *Post) addAlias(text string, at diag.Pos) {
	alias := p.checkedAddress(text, at)
	isKnown := alias.Path == p.Address.Path || slices.Contains(p.Aliases, alias)
	if alias.Path != "" && !isKnown {
		p.Aliases = append(p.Aliases, alias)
	}
}

// checkedAddress gives a path the form of [Address.Path], or reports that it leads outside the site.
func (p *Post) checkedAddress(text string, at diag.Pos) Address {
	if leavesSite(text) || strings.Contains(text, "://") {
		p.Faults.Errorf(codeBadPermalink, at,
			"the address %q leads outside the site; give a plain path, such as /posts/boj-2589/", text)
		return Address{At: at}
	}
	clean := path.Clean("/" + strings.Map(storableOnWindows, text))
	if path.Base(clean) == "index.html" {
		clean = path.Dir(clean)
	}
	hasHTMLExtension := path.Ext(clean) == ".html" || path.Ext(clean) == ".htm"
	namesFile := hasHTMLExtension && !strings.HasSuffix(text, "/")
	if !namesFile && clean != "/" {
		clean += "/"
	}
	return Address{clean, at}
}

func leavesSite(text string) bool {
	return strings.Contains(text, `\`) || slices.Contains(strings.Split(text, "/"), "..")
}

// storableOnWindows puts a hyphen for a character that Windows allows in no file's name.
func storableOnWindows(r rune) rune {
	if strings.ContainsRune(`:*?"<>|`, r) || unicode.IsControl(r) {
		return '-'
	}
	return r
}

// slugOf is Jekyll's :title, which may also hold slashes and numbers such as ①.
func slugOf(name string) string {
	return strings.TrimRight(slug.Jekyll(name, slug.JekyllTitleSigns+"/", unicode.Number), "./") // Windows drops a last dot
}
