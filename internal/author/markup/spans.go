package markup

import (
	"strings"

	"golang.org/x/net/html"
)

// keepCodeSpans writes each piece of inline code by itself, since the converter would collapse its spaces.
func keepCodeSpans(top *html.Node) {
	for code := range All(top, "code", "kbd", "samp", "tt", "var") {
		text := strings.ReplaceAll(Text(code), "\n", " ")
		if IsInside(code, "td", "th") { // a bare | would end the cell
			text = strings.ReplaceAll(text, "|", `\|`)
		}
		if text != "" && !IsInside(code, "pre", "code") {
			Replace(code, Verbatim(codeSpan(text)))
		}
	}
}

// keepImagesInCells spells a | in an image's words so that it ends no cell.
func keepImagesInCells(top *html.Node) {
	for image := range All(top, "img") {
		if IsInside(image, "td", "th") {
			SetAttribute(image, "alt", strings.ReplaceAll(Attribute(image, "alt"), "|", "&#124;"))
		}
	}
}

func codeSpan(text string) string {
	backticks := "`"
	for strings.Contains(text, backticks) {
		backticks += "`"
	}
	isPadded := strings.HasPrefix(text, " ") && strings.HasSuffix(text, " ") && strings.TrimSpace(text) != ""
	if isPadded || strings.Trim(text, "`") != text { // Markdown takes one space from each side
		text = " " + text + " "
	}
	return backticks + text + backticks
}

// barsInCell spells a formula's bare | otherwise. To TeX, an escaped one is another sign.
var barsInCell = strings.NewReplacer(`\|`, `\|`, "|", `\vert `)

// markdownOf returns the text of a [Verbatim].
func markdownOf(verbatim *html.Node) string {
	text := Attribute(verbatim, "markdown")
	if IsInside(verbatim, "td", "th") {
		return barsInCell.Replace(text)
	}
	return text
}
