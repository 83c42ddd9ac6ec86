package tistory

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/markup"
	"example.com/pulgo.git/internal/migrate/old"
)

// A conversion turns what is Tistory's own in a page into plain HTML, and that into Markdown.
type conversion struct {
	*page
	config   *config.Config
	ownName  string
	byNumber map[string]*page
}

func (c conversion) convert() {
	c.plainCode()
	for n := range markup.All(c.body, "figure") {
		plainFigure(n)
	}
	for n := range markup.All(c.body, "div") {
		if markup.Attribute(n, "data-ke-type") == "moreLess" {
			plainFold(n)
		}
	}
	for n := range markup.All(c.body, "a") {
		c.relink(n)
	}
	for n := range markup.All(c.body, "span", "font") { // they hold only fonts and colours
		markup.Unwrap(n)
	}
	for n := range markup.All(c.body, "table") {
		plainTable(n)
	}
	keepTags(c.body)
	keepMath(c.body)
	text, err := markup.ToMarkdown(c.body)
	if err != nil {
		c.NoteWith(c.Source.Path, "could not be converted, and is kept as HTML", err)
		text = markup.Source(c.body)
	}
	c.Body = "\n" + text
}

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
		c.Note(c.Source.Path, "with code whose language was guessed, as the backup does not say")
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

// plainFigure turns a link's card into a quote, and a picture's caption into its title.
func plainFigure(figure *html.Node) {
	if markup.Attribute(figure, "data-ke-type") == "opengraph" {
		address := cmp.Or(markup.Attribute(figure, "data-og-source-url"), markup.Attribute(figure, "data-og-url"))
		if a := markup.First(figure, "a"); a != nil {
			address = cmp.Or(markup.Attribute(a, "href"), address)
		}
		title := cmp.Or(markup.Words(markup.First(figure, ".og-title")), markup.Attribute(figure, "data-og-title"), address)
		about := markup.NewText(markup.Words(markup.First(figure, ".og-desc")))
		markup.Replace(figure, markup.New("blockquote", markup.New("p", markup.NewLink(address, title), markup.New("br"), about)))
		return
	}
	if file := markup.First(figure, "a"); markup.Is(figure, ".fileblock") && file != nil {
		name := cmp.Or(markup.Words(markup.First(figure, ".filename", ".name")), markup.Words(file))
		markup.Replace(figure, markup.New("p", markup.NewLink(markup.Attribute(file, "href"), name)))
		return
	}
	var images []*html.Node
	for image := range markup.All(figure, "img") {
		images = append(images, image)
	}
	if caption := markup.First(figure, "figcaption"); caption != nil && len(images) == 1 && markup.First(caption, "a") == nil {
		markup.SetAttribute(images[0], "title", markup.Words(caption))
		markup.Replace(caption)
	}
}

func plainFold(fold *html.Node) {
	label := cmp.Or(markup.Attribute(fold, "data-text-more"), "더보기")
	if button := markup.First(fold, ".btn-toggle-moreless"); button != nil {
		label = cmp.Or(markup.Words(button), label)
		markup.Replace(button)
	}
	opening := markup.New("p", markup.Verbatim("<details><summary>"+html.EscapeString(label)+"</summary>"))
	markup.Replace(fold, opening, markup.New("div", markup.Children(fold)...), markup.New("p", markup.Verbatim("</details>")))
}

var ownPath = regexp.MustCompile(`^/(?P<number>\d+)/?(?:[?#].*)?$`)

// relink points a link to another post of the backup at its file.
func (c conversion) relink(a *html.Node) {
	address := markup.Attribute(a, "href")
	number := ""
	if match := ownPath.FindStringSubmatch(address); match != nil {
		number = match[ownPath.SubexpIndex("number")]
	}
	if match := postAddress.FindStringSubmatch(address); match != nil && match[postAddress.SubexpIndex("name")] == c.ownName {
		number = match[postAddress.SubexpIndex("number")]
	}
	if to := c.byNumber[number]; to != nil {
		markup.SetAttribute(a, "href", old.LinkTo(c.Path, to.Path))
	}
}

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

// keepTags keeps as HTML what Markdown has no signs for.
func keepTags(body *html.Node) {
	for n := range markup.All(body, "iframe", "video", "audio") {
		markup.Replace(n, markup.Verbatim(markup.Source(n)))
	}
	for n := range markup.All(body, "sup", "sub", "u", "mark", "kbd") {
		if markup.Words(n) != "" && !markup.IsInside(n, "code") {
			n.InsertBefore(markup.Verbatim("<"+n.Data+">"), n.FirstChild)
			n.AppendChild(markup.Verbatim("</" + n.Data + ">"))
		}
		markup.Unwrap(n)
	}
}
