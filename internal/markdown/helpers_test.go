package markdown

import (
	"fmt"
	"html"
	"strings"

	"example.com/pulgo.git/internal/diag"
)

func intoSolutions(target string) bool { return strings.Contains(target, "solutions/") }

// parse reads a body as that of a post with a title, from line 1.
func parse(body string) (*Document, diag.List) {
	return Parse(body, diag.Pos{File: "a.md", Line: 1}, Options{Title: "제목", IsEmbed: intoSolutions})
}

// page fills in a document's parts as plainly as a site could.
func page(doc *Document) string {
	var b strings.Builder
	for _, part := range doc.Parts {
		switch p := part.(type) {
		case HTML:
			b.WriteString(string(p))
		case *Link:
			b.WriteString(html.EscapeString(p.Target))
		case *Image:
			fmt.Fprintf(&b, ` src="%s"`, html.EscapeString(p.Target))
		case *Fence:
			class := ""
			if p.Language != "" {
				class = ` class="language-` + html.EscapeString(p.Language) + `"`
			}
			fmt.Fprintf(&b, "<pre><code%s>%s</code></pre>\n", class, escaper.Replace(p.Code))
		case *Embed:
			fmt.Fprintf(&b, "<figure>%s</figure>\n", html.EscapeString(p.Target))
		}
	}
	return b.String()
}
