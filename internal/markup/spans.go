package markup

import (
	"strings"

	"golang.org/x/net/html"
)

// keepCodeSpans writes each piece of inline code by itself, since the converter would collapse its spaces.
func keepCodeSpans(top *html.Node) {
	for code := range All(top, "code") {
		if text := strings.ReplaceAll(Text(code), "\n", " "); text != "" && !IsInside(code, "pre", "code") {
			Replace(code, Verbatim(codeSpan(text)))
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

// markdownOf returns the text of a [Verbatim]. In a table, a bare | would end its cell.
func markdownOf(verbatim *html.Node) string {
	text := Attribute(verbatim, "markdown")
	if IsInside(verbatim, "td", "th") {
		return strings.ReplaceAll(text, "|", `\|`)
	}
	return text
}
