package site

import (
	"slices"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/post"
)

// addPosts gives each post its page and its redirects. It returns those that got their addresses, in the same order.
func addPosts(t *table, posts []*post.Post) []*post.Post {
	isPlaced := map[*post.Post]bool{}
	// An older post keeps its address against a newer one, and any post against a draft.
	for _, draft := range []bool{false, true} {
		for _, p := range slices.Backward(posts) {
			if p.Draft == draft && p.Address.Path != "" {
				isPlaced[p] = t.add(claim{path: FileOf(p.Address.Path), content: postPage(p), at: p.Address.At, post: p})
			}
		}
	}
	placed := slices.DeleteFunc(slices.Clone(posts), func(p *post.Post) bool { return !isPlaced[p] })
	for _, p := range placed {
		for _, alias := range p.Aliases {
			t.add(claim{path: FileOf(alias.Path), content: redirectPage(p, alias), at: alias.At, post: p})
		}
	}
	return placed
}

func postPage(p *post.Post) content {
	return page(p.Address.Path, "post.html", func(r *renderer, page *Page) (err error) {
		e := r.byFile[p.File]
		page.Title = p.Title
		page.Description = e.view.Summary
		page.Post = e.view
		page.Image = p.Image
		if own := r.links[e].preview; own.address != "" {
			page.Image = r.addresses.whole(own.address)
		}
		page.Body, page.Needs, err = r.body(e, forSite)
		return err
	})
}

func redirectPage(p *post.Post, alias post.Address) content {
	return page(alias.Path, "redirect.html", func(r *renderer, page *Page) error {
		page.Title = p.Title
		page.Redirect = r.byFile[p.File].view.URL
		page.Canonical = r.addresses.whole(page.Redirect)
		return nil
	})
}

// showImages gives each post's view the address of its `image:`, unless that is broken.
func showImages(links map[*entry]*postLinks) {
	for e, resolved := range links {
		isFound := resolved.preview.file != nil || config.IsWebAddress(resolved.preview.address)
		if config.IsWebAddress(e.Image) {
			e.view.Image = e.Image
		} else if isFound {
			e.view.Image = resolved.preview.address
		}
	}
}
