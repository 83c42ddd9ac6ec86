package site

import (
	"net/url"
	"strings"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/config"
)

// addresses turns paths in the site into what a link needs: escaped, and under base_url's own path.
type addresses struct{ config *config.Config }

// of returns the address of a path in the site, with or without its first slash.
func (a addresses) of(path string) string {
	rooted := url.URL{Path: "/" + strings.TrimPrefix(path, "/")}
	return a.config.BasePath + strings.TrimPrefix(rooted.EscapedPath(), "/")
}

func (a addresses) ofFile(p output.Path) string { return a.of(string(p)) }

// whole puts the site's origin before an address that has none. Without base_url it returns "".
func (a addresses) whole(address string) string {
	if config.IsWebAddress(address) {
		return address
	}
	if a.config.Origin == "" {
		return ""
	}
	return a.config.Origin + address
}

// fragment returns the end of an address that leads to an id, or "" for none.
func fragment(id string) string {
	if id == "" {
		return ""
	}
	return "#" + (&url.URL{Fragment: id}).EscapedFragment()
}

// FileOf returns the file that holds the page at a path such as "/posts/a/".
func FileOf(page string) output.Path {
	if strings.HasSuffix(page, "/") {
		page += "index.html"
	}
	return output.Path(strings.TrimPrefix(page, "/"))
}
