package export

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/author/markup"
	"example.com/pulgo.git/internal/site"
)

// Markdown returns a post for velog. That strips details, summary, figure, sup, sub, mark and most styles, so none is used.
func Markdown(e site.Export) (string, error) {
	top, err := plainTree(e)
	if err != nil {
		return "", err
	}
	for formula := range markup.All(top, ".math") {
		tex := markup.Verbatim(texOf(formula))
		if markup.Is(formula, ".display") {
			tex = markup.New("p", tex)
		}
		markup.Replace(formula, tex)
	}
	for n := range markup.All(top, "sup", "sub", "mark", "summary", "iframe", "video", "audio", "figcaption") {
		if !markup.IsInside(n, "pre") {
			markup.Replace(n, inPlaceOf(n))
		}
	}
	escapeDollars(top)
	return markup.ToMarkdown(top)
}

var plainScript = regexp.MustCompile(`^[A-Za-z\d+ -]+$`)

// inPlaceOf returns what says the same as an element that velog would strip.
func inPlaceOf(n *html.Node) *html.Node {
	switch n.Data {
	case "sup", "sub": // without their tags, 10<sup>5</sup> would read as 105
		sign := map[string]string{"sup": "^", "sub": "_"}[n.Data]
		if text := markup.Words(n); plainScript.MatchString(text) {
			return markup.Verbatim("${}" + sign + "{" + text + "}$")
		}
		return markup.NewText(sign + "(" + markup.Words(n) + ")")
	case "mark":
		return markup.New("b", markup.Children(n)...)
	case "summary":
		return markup.New("p", markup.New("b", markup.Children(n)...))
	case "figcaption":
		return markup.New("p", markup.New("i", markup.Children(n)...))
	}
	address := markup.Attribute(n, "src")
	if source := markup.First(n, "source"); address == "" && source != nil {
		address = markup.Attribute(source, "src")
	}
	return markup.NewLink(address, "재생하기")
}

// escapeDollars keeps velog from taking two prices for a formula.
func escapeDollars(n *html.Node) {
	for _, child := range markup.Children(n) {
		switch {
		case child.Type == html.TextNode && strings.Contains(child.Data, "$"):
			var pieces []*html.Node
			for piece := range strings.SplitSeq(child.Data, "$") {
				pieces = append(pieces, markup.Verbatim(`\$`), markup.NewText(piece))
			}
			markup.Replace(child, pieces[1:]...)
		case !markup.Is(child, "pre", "code"):
			escapeDollars(child)
		}
	}
}
