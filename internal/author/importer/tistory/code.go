package tistory

import (
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/author/markup"
	"example.com/pulgo.git/internal/diag"
)

// plainCode gives all three kinds of block one form: the editor's, Color Scripter's table, and a bare pre.
func (c conversion) plainCode() {
	guesses := 0
	for n := range markup.All(c.body, "pre", "table", "div") {
		var code string
		switch {
		case n.Data == "pre":
			code = markup.Text(n)
		case isScripted(n):
			code = scriptedCode(n)
		default:
			continue
		}
		code = strings.ReplaceAll(code, "\u00a0", " ")
		language := markup.Attribute(n, "data-ke-language") // the class is only the highlighter's guess
		if guess := c.config.GuessLanguage(code); language == "" && guess != nil {
			language = guess.Entry().Key
			guesses++
		}
		if strings.TrimSpace(code) == "" {
			markup.Replace(n)
		} else {
			markup.Replace(n, markup.NewCode(language, strings.TrimSuffix(code, "\n")+"\n"))
		}
	}
	if guesses > 0 {
		c.Note(c.Source.Path, diag.Msgf("the language of some code was guessed, as the backup does not say"))
	}
}

// isScripted reports whether an element is Color Scripter's table, or a bare list of its
// lines. The div around those won't do, since the editor puts the next paragraphs into it too.
func isScripted(n *html.Node) bool {
	if n.Data == "table" {
		isFirstInFrame := markup.Is(n.Parent, ".colorscripter-code") && markup.First(n.Parent, "") == n
		return markup.Is(n, ".colorscripter-code-table") || isFirstInFrame
	}
	first := markup.First(n, "")
	startsWithLine := markup.Is(first, "div") && strings.Contains(markup.Attribute(first, "style"), "white-space")
	isInFrame := markup.Is(n, ".colorscripter-code") || markup.IsInside(n, ".colorscripter-code")
	return startsWithLine && isInFrame && markup.First(n, "p", "table") == nil
}

// scriptedCode returns the code in Color Scripter's table: a div for each line, between a cell of numbers and its credits.
func scriptedCode(block *html.Node) string {
	for credit := range markup.All(block, "a") {
		if strings.Contains(markup.Attribute(credit, "href"), "colorscripter.com") {
			if markup.Is(credit.Parent, "div") && markup.Words(credit.Parent) == markup.Words(credit) {
				credit = credit.Parent
			}
			markup.Replace(credit)
		}
	}
	if first := markup.First(block, "td"); first != nil && hasOnlyLineNumbers(first) {
		markup.Replace(first)
	}
	var code strings.Builder
	var add func(n *html.Node)
	add = func(n *html.Node) {
		switch {
		case n.Type == html.TextNode && strings.Trim(n.Data, " \t\n") != "":
			code.WriteString(strings.Trim(n.Data, "\n") + "\n")
		case n.Type != html.ElementNode:
		case markup.First(n, "div", "p", "td") != nil:
			for child := range n.ChildNodes() {
				add(child)
			}
		case markup.Is(n, "div", "p") || markup.Words(n) != "":
			line := strings.TrimSuffix(markup.Text(n), "\n")
			if line == "\u00a0" { // it keeps an empty line from collapsing
				line = ""
			}
			code.WriteString(line + "\n")
		}
	}
	add(block)
	return code.String()
}

func hasOnlyLineNumbers(cell *html.Node) bool {
	hasCellBeside := false
	for next := cell.NextSibling; next != nil; next = next.NextSibling {
		hasCellBeside = hasCellBeside || markup.Words(next) != ""
	}
	return hasCellBeside && strings.Trim(markup.Words(cell), "0123456789 ") == ""
}
