package markdown

import (
	"cmp"
	"strings"

	"example.com/pulgo.git/internal/post/markdown/colour"
)

// setPaint notes the author's colours that hold inside e, and the style that keeps its text readable in them.
func (e *element) setPaint(around colour.Paint, attrs attributes) {
	e.paint = around
	text, background := ownColours(e, attrs)
	if text != nil || background != nil {
		e.paint = around.With(text, background)
		e.addedStyle = e.paint.Style()
	}
}

// ownColours returns the colours that an element's attributes set. Either may be nil.
func ownColours(e *element, attrs attributes) (text, background *colour.Colour) {
	if e.name == "font" {
		text = colour.Parse(attrs.get("color"))
	}
	isPartOfTable := e.kind.is(rowHolder) || e.name == "td" || e.name == "th"
	if isPartOfTable {
		background = colour.Parse(attrs.get("bgcolor"))
	}
	if !attrs.has("style") {
		return text, background
	}
	style, _ := splitStyle(attrs.get("style"))
	for declaration := range strings.SplitSeq(style, ";") {
		property, value, _ := strings.Cut(strings.ToLower(declaration), ":")
		switch strings.TrimSpace(property) {
		case "color":
			text = cmp.Or(colour.Parse(value), text)
		case "background-color", "background":
			background = cmp.Or(colourAmong(value), background)
		}
	}
	return text, background
}

// colourAmong finds the colour in a value such as "#eee no-repeat".
func colourAmong(value string) *colour.Colour {
	found := colour.Parse(value)
	for word := range strings.FieldsSeq(value) {
		found = cmp.Or(found, colour.Parse(word))
	}
	return found
}

// withAddedStyle puts e's added style after the author's, so that it wins.
func (e *element) withAddedStyle(typed string) string {
	if e.addedStyle == "" || typed == "" {
		return typed + e.addedStyle
	}
	return strings.ReplaceAll(typed, "!important", "") + ";" + e.addedStyle
}
