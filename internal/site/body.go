package site

import (
	"fmt"
	"html"
	"html/template"
	"strings"

	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/site/highlight"
)

// A body is one post's or one source's, being rendered for a target.
type body struct {
	*renderer
	entry     *entry // nil outside a post
	target    Target
	prefixOf  pathPrefix
	needs     Needs
	embeds    int              // so far
	colouring highlight.Budget // shared by its fences and embeds
}

// body renders a post's body, and says which scripts it needs.
func (r *renderer) body(e *entry, target Target) (template.HTML, Needs, error) {
	b := &body{renderer: r, entry: e, target: target, prefixOf: blogPath, needs: Needs{Math: e.Body.HasMath}}
	links := r.links[e].byPart
	var out strings.Builder
	out.Grow(16 << 10)
	for _, part := range e.Body.Parts {
		var err error
		switch part := part.(type) {
		case markdown.HTML:
			out.WriteString(b.withLinksWithin(e, part))
		case *markdown.Link:
			out.WriteString(html.EscapeString(b.address(links[part].address)))
		case *markdown.Image:
			out.WriteString(b.imageAttributes(part, links[part]))
		case *markdown.Fence:
			err = r.theme.Render(&out, b.templateFor(part), b.fence(part))
		case *markdown.Embed:
			err = b.writeEmbed(&out, e, part)
		}
		if err != nil {
			return "", Needs{}, err
		}
	}
	return template.HTML(out.String()), b.needs, nil
}

// templateFor names the template of a fence. A diagram needs a script, so elsewhere than on the site it stays code.
func (b *body) templateFor(f *markdown.Fence) string {
	if b.target.isExport {
		return "export-fence.html"
	}
	if strings.EqualFold(f.Language, "mermaid") && b.target.Interactive {
		b.needs.Mermaid = true
		return "diagram.html"
	}
	return "fence.html"
}

// address returns an address of the site in the form that the target needs.
func (b *body) address(address string) string {
	if b.target.Interactive || b.config.Origin == "" { // without base_url there is no feed, but there may be an export
		return address
	}
	return b.addresses.whole(address)
}

// withLinksWithin points the links of footnotes and headings at the post, where it is not read on its own page.
func (b *body) withLinksWithin(e *entry, markup markdown.HTML) string {
	if b.target.Interactive {
		return string(markup)
	}
	return strings.ReplaceAll(string(markup), ` href="#`, ` href="`+html.EscapeString(b.address(e.view.URL))+"#")
}

func (b *body) imageAttributes(image *markdown.Image, to destination) string {
	attributes := fmt.Sprintf(` src="%s"`, html.EscapeString(b.address(to.address)))
	if to.file == nil || image.Sized {
		return attributes
	}
	if size := imageDimensions.Of(to.file.Content); size.isKnown() {
		attributes += fmt.Sprintf(` width="%d" height="%d"`, size.width, size.height)
	}
	return attributes
}
