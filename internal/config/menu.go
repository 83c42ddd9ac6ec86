package config

import (
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// A MenuLink is one that the author adds to the menu.
type MenuLink struct {
	Title string
	URL   string // a whole address, or one in the site
	At    diag.Pos
}

// IsInSite reports whether the link leads to a page of the site, and so goes below base_url.
func (l MenuLink) IsInSite() bool {
	return strings.HasPrefix(l.URL, "/") && !strings.HasPrefix(l.URL, "//")
}

func readMenu(parent *Table) (menu []MenuLink) {
	for _, t := range parent.List("menu") {
		link := MenuLink{At: t.At("url")}
		t.String("title", &link.Title)
		t.String("url", &link.URL)
		t.Close()
		switch {
		case strings.TrimSpace(link.Title) == "":
			t.Errorf("title", "each [[menu]] needs a `title`, as in title = \"GitHub\"")
		case !link.IsInSite() && !isWholeAddress(link.URL):
			t.Errorf("url", "each [[menu]] needs a `url`: a whole address such as \"https://github.com/name\", "+
				"or one in the site such as \"/tags/bfs/\"")
		default:
			menu = append(menu, link)
		}
	}
	return menu
}

func isWholeAddress(s string) bool { return IsWebAddress(s) || strings.HasPrefix(s, "mailto:") }
