package site

import (
	"io"
	"slices"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/site/theme"
)

// An Export is a post for another service, before it is fitted to that.
type Export struct {
	*post.Post
	HTML     string
	Original string       // the whole address of its page, or "" if the site has none
	Images   []files.Path // those of the blog's that it shows
}

// Export renders one of the site's posts. It uses the built-in templates, since a blog's own are made for its styles.
func (s Site) Export(p *post.Post) (Export, error) {
	r := *s.renderer
	r.theme, _ = theme.Load(nil, r.addresses.of) // the built-in one has no faults
	e := r.byFile[p.File]
	body, _, err := r.body(e, forExport)
	export := Export{Post: p, HTML: string(body), Original: r.addresses.whole(e.view.URL)}
	for _, part := range p.Body.Parts {
		_, isImage := part.(*markdown.Image)
		if f := r.links[e].byPart[part].file; isImage && f != nil && !slices.Contains(export.Images, f.Path) {
			export.Images = append(export.Images, f.Path)
		}
	}
	return export, err
}

// writeExported renders an embed with nothing that needs a script or a style sheet.
func (b *body) writeExported(out io.Writer, e *entry, em *excerpt.Embed, view *Embed) error {
	if em.Trace || em.Run || em.Growth {
		view.Original = b.addresses.whole(e.view.URL + fragment(view.ID))
	}
	if !em.Growth {
		b.fillEmbed(view, em, e.panels[em])
	} else if b.isMeasured(em) {
		if err := b.theme.Render(out, "growth.html", b.growth(em, view)); err != nil {
			return err
		}
		view.Caption = ""
	}
	return b.theme.Render(out, "export.html", view)
}
