package markdown

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"example.com/pulgo.git/internal/diag"
)

// parse reads a body as that of a post with a title, from line 1.
func parse(body string) (*Document, diag.List) {
	tree := Read(body, diag.Pos{File: "a.md", Line: 1}, Options{Title: "제목"})
	embeds := map[string]bool{}
	for _, target := range tree.Targets() {
		embeds[target] = strings.Contains(target, "solutions/")
	}
	return tree.Render(embeds)
}

// linesAndCodes returns each fault as "3: extra-cells".
func linesAndCodes(faults diag.List) []string {
	var all []string
	for _, d := range faults {
		all = append(all, fmt.Sprintf("%d: %s", d.Line, d.Code))
	}
	return all
}

// readTOML reads a file of testdata into v. A key that v lacks is an error, so a misspelt one can't go unchecked.
func readTOML(t testing.TB, name string, v any) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(v)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
}

// anchors matches the link that ends each heading.
var anchors = regexp.MustCompile(`<a class="anchor"[^>]*></a>`)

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
