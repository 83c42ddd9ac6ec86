package export

import (
	"regexp"
	"slices"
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
	for script := range markup.All(top, "sup", "sub") {
		if !markup.IsInside(script, "pre") {
			markup.Replace(script, spelledScript(script)...)
		}
	}
	for block := range markup.All(top, "pre") {
		if markup.IsInside(block, "table") { // a row of Markdown is one line
			markup.Replace(block, linesOfCode(block)...)
		}
	}
	for formula := range markup.All(top, ".math") {
		tex := markup.Verbatim(texOf(formula))
		if markup.Is(formula, ".display") {
			tex = markup.New("p", tex)
		}
		markup.Replace(formula, tex)
	}
	for n := range markup.All(top, "mark", "summary", "iframe", "video", "audio", "figcaption") {
		if !markup.IsInside(n, "pre") {
			markup.Replace(n, inPlaceOf(n))
		}
	}
	escapeDollars(top)
	return markup.ToMarkdown(top)
}

var plainScript = regexp.MustCompile(`^[A-Za-z\d+ -]+$`)

var scriptSigns = map[string]string{"sup": "^", "sub": "_"}

// spelledScript returns what says the same as a sup or a sub. Without their tags, 10<sup>5</sup> would read as 105.
func spelledScript(n *html.Node) []*html.Node {
	text := markup.Words(n)
	if plainScript.MatchString(text) && markup.First(n, "sup", "sub", ".math") == nil {
		return []*html.Node{markup.Verbatim("${}" + scriptSigns[n.Data] + "{" + text + "}$")}
	}
	opener := markup.NewText(scriptSigns[n.Data] + "(")
	return slices.Concat([]*html.Node{opener}, markup.Children(n), []*html.Node{markup.NewText(")")})
}

func linesOfCode(block *html.Node) (nodes []*html.Node) {
	for line := range strings.SplitSeq(strings.TrimSuffix(markup.Text(block), "\n"), "\n") {
		nodes = append(nodes, markup.New("br"), markup.New("code", markup.NewText(line)))
	}
	return nodes[1:]
}

// inPlaceOf returns what says the same as an element that velog would strip.
func inPlaceOf(n *html.Node) *html.Node {
	switch n.Data {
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
