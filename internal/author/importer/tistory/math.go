package tistory

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/author/markup"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post/markdown"
)

// Tistory's math is plain text that a script finds.
// This file keeps Markdown's escapes out of it, and other dollars from becoming math.

var formula = regexp.MustCompile(`(?s)\$\$.+?\$\$|\$[^${][^$]*\$|\\\(.+?\\\)|\\\[.+?\\\]|\$`)

var endsInName = regexp.MustCompile(`[A-Za-z]$`)

func keepMath(n *html.Node) {
	if markup.Is(n, "pre", "code") {
		return
	}
	whole := strings.TrimSpace(markup.Text(n))
	isDisplayed := strings.HasPrefix(whole, "$$") && strings.HasSuffix(whole, "$$") && strings.Count(whole, "$$") == 2
	if markup.Is(n, "p") && isDisplayed { // its lines may be parted by br
		markup.Replace(n, markup.New("p", markup.Verbatim(strings.ReplaceAll(whole, "\u00a0", " "))))
		return
	}
	joinTexts(n)
	for _, child := range markup.Children(n) {
		if child.Type == html.TextNode {
			markup.Replace(child, splitAtFormulas(strings.ReplaceAll(child.Data, "\u00a0", " "))...)
		} else {
			keepMath(child)
		}
	}
}

// joinTexts merges each run of adjacent texts among a node's children.
func joinTexts(n *html.Node) {
	var run []*html.Node
	for _, child := range append(markup.Children(n), markup.New("end")) {
		if child.Type == html.TextNode {
			run = append(run, child)
			continue
		}
		if len(run) > 1 {
			run[0].Data = markup.Text(markup.New("run", append([]*html.Node{markup.NewText(run[0].Data)}, run[1:]...)...))
		}
		run = nil
	}
}

func splitAtFormulas(text string) (nodes []*html.Node) {
	for {
		at := formula.FindStringIndex(text)
		if at == nil {
			return append(nodes, markup.NewText(text))
		}
		start, found := at[0], text[at[0]:at[1]]
		nodes = append(nodes, markup.NewText(text[:start]))
		isInAName := found[0] == '$' && endsInName.MatchString(text[max(0, start-1):start]) // as in Java's lambda$main$0
		switch {
		case !isInAName && isMath(text[start:], found):
			nodes = append(nodes, markup.Verbatim(found))
		case found[0] == '$':
			found = "$"
			nodes = append(nodes, markup.Verbatim(`\$`))
		default:
			nodes = append(nodes, markup.NewText(found))
		}
		text = text[start+len(found):]
	}
}

// isMath asks pulgo's own Markdown about the start of a text, since what follows a dollar tells a price from a formula.
func isMath(text, start string) bool {
	following := []rune(text[len(start):min(len(text), len(start)+4)] + " ")[0]
	doc, _ := markdown.Parse(start+string(following), diag.Pos{}, markdown.Options{})
	return doc.HasMath
}
