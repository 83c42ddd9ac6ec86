package site

import (
	"strings"

	"example.com/pulgo.git/internal/site/theme"
)

// A renderer is all that a page is rendered from. It is not changed after [New], so pages can be rendered concurrently.
type renderer struct {
	theme *theme.Theme
	*catalog
	links map[*entry]*postLinks
}

// page returns the content of the page at a path. fill completes its data, and is not called until it is rendered.
func page(path, template string, fill func(*renderer, *Page) error) content {
	return func(r *renderer) (string, error) {
		p := &Page{Site: r.info, URL: r.addresses.of(path), Description: r.config.Description}
		p.Canonical = r.addresses.whole(p.URL)
		if err := fill(r, p); err != nil {
			return "", err
		}
		const roomForTheRest = 8 << 10
		var out strings.Builder
		out.Grow(len(p.Body) + roomForTheRest)
		err := r.theme.Render(&out, template, p)
		out.WriteByte('\n')
		return out.String(), err
	}
}
