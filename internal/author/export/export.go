// Package export fits a rendered post to a service that runs none of the theme's styles or scripts.
package export

import (
	"path"
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/author/markup"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/site"
)

// plainTree returns a post's body without what only the theme gives a meaning to, and with a link to the original.
func plainTree(e site.Export) (*html.Node, error) {
	nodes, err := html.ParseFragment(strings.NewReader(e.HTML), markup.New("div"))
	if err != nil {
		return nil, err
	}
	top := markup.New("div", nodes...)
	for a := range markup.All(top, "a") {
		address := markup.Attribute(a, "href")
		role := markup.Attribute(a, "role")
		switch {
		case markup.Is(a, ".anchor") || role == "doc-backlink":
			markup.Replace(a)
		case role == "doc-noteref":
			markup.Replace(a.Parent, markup.NewText("["+markup.Text(a)+"]"))
		case isInSite(address):
			markup.Unwrap(a)
		}
	}
	for image := range markup.All(top, "img") {
		if address := markup.Attribute(image, "src"); isInSite(address) { // the author must upload it
			markup.SetAttribute(image, "src", path.Base(post.ParseReference(address).Path))
		}
	}
	plainBlocks(top, e.Original)
	if e.Original != "" {
		top.AppendChild(markup.New("hr"))
		top.AppendChild(markup.New("p", markup.NewText("원문: "), markup.NewLink(e.Original, e.Title)))
	}
	return top, nil
}

// isInSite is true only where the site has no address, since all others are whole by now.
func isInSite(address string) bool {
	return strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//")
}

func plainBlocks(top *html.Node, original string) {
	for alert := range markup.All(top, "div.alert") {
		if title := markup.First(alert, ".alert-title"); title != nil {
			title.AppendChild(markup.New("b", markup.Children(title)...))
		}
		markup.Replace(alert, markup.New("blockquote", markup.Children(alert)...))
	}
	for notes := range markup.All(top, "div.footnotes") {
		notes.InsertBefore(markup.New("hr"), notes.FirstChild)
	}
	for box := range markup.All(top, "input") {
		sign := "☐"
		if markup.Attribute(box, "aria-label") == "완료" {
			sign = "☑"
		}
		markup.Replace(box, markup.NewText(sign))
	}
	for diagram := range markup.All(top, "code.language-mermaid") {
		if original != "" && markup.Is(diagram.Parent, "pre") {
			note := markup.New("p", markup.NewLink(original, "이 그림은 원문에서 볼 수 있습니다."))
			diagram.Parent.Parent.InsertBefore(note, diagram.Parent.NextSibling)
		}
	}
}

// texOf returns a formula between its dollars.
func texOf(formula *html.Node) string {
	if markup.Is(formula, ".display") {
		return "$$\n" + markup.Text(formula) + "\n$$"
	}
	return "$" + markup.Words(formula) + "$"
}
