package export

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/author/markup"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site"
)

// The colours are those of the theme's light page. A block of code has its own background, so they hold in any skin.
var (
	codeColours = map[string]string{
		"k": "#9b2568", "t": "#0b6b61", "f": "#2851a8", "b": "#6b3fb0", "p": "#6b3fb0",
		"s": "#2f6b12", "i": "#2f6b12", "n": "#9a4c00", "c": "#66625a", "d": "#b3261e",
	}
	styles = map[string]string{
		"pre": "padding:12px 16px;overflow-x:auto;border-radius:6px;" +
			"background:#f6f5f1;color:#22211e;font-size:14px;line-height:1.6;tab-size:4",
		"code":       "white-space:pre-wrap",
		"table":      "border-collapse:collapse",
		"th":         "padding:4px 10px;border:1px solid #ccc",
		"td":         "padding:4px 10px;border:1px solid #ccc",
		"blockquote": "margin:16px 0;padding:2px 16px;border-left:3px solid #ccc",
		"img":        "max-width:100%;height:auto",
	}
)

// HTML returns a post for Tistory's HTML editor, which keeps tables and inline styles.
// Math stays between dollars, as posts there have it.
func HTML(e site.Export) (string, error) {
	top, err := plainTree(e)
	if err != nil {
		return "", err
	}
	for formula := range markup.All(top, ".math") {
		tex := markup.NewText(texOf(formula))
		if markup.Is(formula, "div") {
			tex = markup.New("p", tex)
		}
		markup.Replace(formula, tex)
	}
	// A skin's own highlighter would colour a code element again, and lose these colours.
	for code := range markup.All(top, "code") {
		if markup.Is(code.Parent, "pre") {
			markup.Replace(code, markup.New("span", markup.Children(code)...))
		}
	}
	for n := range markup.All(top, "") {
		inlineStyle(n)
	}
	var out strings.Builder
	for n := range top.ChildNodes() {
		out.WriteString(markup.Source(n))
	}
	return strings.TrimSpace(out.String()) + "\n", nil
}

// inlineStyle gives an element its style, and takes away the attributes that are for the theme.
func inlineStyle(n *html.Node) {
	style := styles[n.Data]
	verdict := problem.Verdict(markup.Attribute(n, "data-verdict"))
	colour := codeColours[markup.Attribute(n, "class")]
	switch {
	case colour != "" && markup.IsInside(n, "pre"):
		style = "color:" + colour
	case verdict == problem.AC:
		style = "color:#1f8a4c"
	case verdict.Failed():
		style = "color:#d23f31"
	}
	markup.SetAttribute(n, "style", strings.Trim(style+";"+markup.Attribute(n, "style"), ";"))
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool {
		return slices.Contains([]string{"class", "tabindex", "role"}, a.Key) || strings.HasPrefix(a.Key, "data-")
	})
}
