package site

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

// menuOf returns the lists that have something in them, the standalone pages by name, and the links of pulgo.toml.
func menuOf(c *catalog) (menu []Link) {
	for _, l := range menuLists(c) {
		isReplaced := slices.ContainsFunc(c.entries, func(e *entry) bool { return e.Address.Path == l.path })
		if l.length > 0 && !isReplaced {
			menu = append(menu, Link{l.title, c.addresses.of(l.path)})
		}
	}
	pages := slices.DeleteFunc(slices.Clone(c.listed), func(e *entry) bool { return !e.Standalone })
	slices.SortFunc(pages, func(a, b *entry) int { return files.CompareNames(a.File.Path, b.File.Path) })
	for _, e := range pages {
		menu = append(menu, Link{e.Title, e.view.URL})
	}
	for _, link := range c.config.Menu {
		address := link.URL
		if link.IsInSite() {
			address = c.config.BasePath + strings.TrimPrefix(address, "/")
		}
		menu = append(menu, Link{link.Title, address})
	}
	return menu
}

// checkMenu warns of each link of pulgo.toml that leads to nothing in the site.
func checkMenu(t *table, menu []config.MenuLink) {
	for _, link := range menu {
		path := post.ParseReference(link.URL).Path
		if link.IsInSite() && !t.has(FileOf(path)) && !t.has(FileOf(path+"/")) {
			t.report(diag.Warnf(codeBrokenLink, link.At, "broken link: the site has nothing at %s; mend the `url`", path))
		}
	}
}
