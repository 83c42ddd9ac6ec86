package markdown

import (
	"html"

	"example.com/pulgo.git/internal/source"
)

// MaxSize is the length in bytes of the longest body that Parse reads.
const MaxSize = 5 << 20

// Parse reads the body of a post, whose first line is at start.
func Parse(body string, _ source.Pos, _ Options) (*Document, source.Diagnostics) {
	return &Document{Parts: []Part{HTML("<p>" + html.EscapeString(body) + "</p>")}, Text: body}, nil
}
