package site

import (
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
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

// Export renders the site's post at a path. It uses the built-in templates, since a blog's own are made for its styles.
func (s Site) Export(path files.Path) (Export, error) {
	r := *s.renderer
	r.theme, _ = theme.Load(nil, r.addresses.of) // the built-in one has no faults
	e, isInSite := lo.Find(r.entries, func(e *entry) bool { return e.File.Path == path })
	if !isInSite {
		return Export{}, diag.Msgf("%s is no post of the site", path)
	}
	body, _, err := r.body(e, forExport)
	export := Export{Post: e.Post, HTML: string(body), Original: r.addresses.whole(e.view.URL)}
	for _, part := range e.Body.Parts {
		_, isImage := part.(*markdown.Image)
		if f := r.links[e].byPart[part].file; isImage && f != nil && !slices.Contains(export.Images, f.Path) {
			export.Images = append(export.Images, f.Path)
		}
	}
	return export, err
}
