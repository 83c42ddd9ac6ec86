package tistory

import (
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/author/markup"
)

// plainTable prepares a table for Markdown's, whose cells are lines. One that those can't hold keeps its tags.
func plainTable(table *html.Node) {
	needsTags := markup.First(table, "table", "pre", "ul", "ol", "blockquote", "h1", "h2", "h3", "h4", "hr") != nil
	for cell := range markup.All(table, "td", "th") {
		isMerged := max(markup.Attribute(cell, "colspan"), markup.Attribute(cell, "rowspan")) > "1"
		needsTags = needsTags || isMerged
	}
	if needsTags {
		asBlocksBetweenTags(table)
		return
	}
	for block := range markup.All(table, "p", "div", "figure", "figcaption") {
		block.AppendChild(markup.New("br"))
		markup.Unwrap(block)
	}
	for cell := range markup.All(table, "td", "th") {
		for last := cell.LastChild; markup.Is(last, "br") || isBlank(last); last = cell.LastChild {
			markup.Replace(last)
		}
	}
}

func isBlank(n *html.Node) bool {
	return n != nil && n.Type == html.TextNode && strings.TrimSpace(n.Data) == ""
}

// asBlocksBetweenTags writes a table's own tags as HTML, and leaves what its cells hold to become Markdown.
func asBlocksBetweenTags(n *html.Node) {
	opening := "<" + n.Data
	for _, name := range []string{"colspan", "rowspan"} {
		if value := markup.Attribute(n, name); value != "" {
			opening += " " + name + `="` + html.EscapeString(value) + `"`
		}
	}
	for _, child := range markup.Children(n) {
		if markup.Is(child, "thead", "tbody", "tfoot", "tr", "td", "th", "caption") {
			asBlocksBetweenTags(child)
		}
	}
	inside := markup.New("div", markup.Children(n)...)
	markup.Replace(n, markup.New("p", markup.Verbatim(opening+">")), inside, markup.New("p", markup.Verbatim("</"+n.Data+">")))
}
