package markdown

import (
	"strings"

	"github.com/yuin/goldmark/util"
)

// A writer spells out tags and text as HTML, and cuts it into the parts of a Document.
//
// Every attribute comes through here, be it from the author's HTML, from
// kramdown or from Markdown itself, so none gets round the sanitizer.
type writer struct {
	report    *report
	sanitizer *sanitizer
	ids       *idList
	templates *templates

	html    strings.Builder // all the markup so far
	flushed int             // how much of it is in parts
	parts   []Part

	outsideLinks []string
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\x00", "\uFFFD")

func (w *writer) text(s string) {
	_, _ = escaper.WriteString(&w.html, s) // a strings.Builder never fails
}

func (w *writer) markup(html string) { w.html.WriteString(html) }

func (w *writer) openingTag(e *element, attrs attributes) {
	w.html.WriteByte('<')
	w.html.WriteString(e.name)
	for _, a := range attrs {
		w.checkedAttribute(e, a, attrs)
	}
	w.defaultAttributes(e, attrs)
	w.html.WriteByte('>')
}

func (w *writer) closingTag(e *element) {
	w.html.WriteString("</")
	w.html.WriteString(e.name)
	w.html.WriteByte('>')
	if e.kind.is(blockElement) && !e.isTyped() {
		w.html.WriteByte('\n')
	}
}

// checkedAttribute writes what may stay of a, which is one of all the attributes of e.
func (w *writer) checkedAttribute(e *element, a attribute, all attributes) {
	switch {
	case a.name == "src" && e.name == "img":
		sized := all.has("width") || all.has("height")
		w.imageSource(a.value, sized, e.pos)
	case a.name == "href", a.name == "src", a.name == "poster":
		w.targetAttribute(a.name, a.value, e.pos)
	case a.name == "id" && a.value != "":
		w.attribute("id", w.ids.claim(a.value))
	case a.name == "name" && e.name == "a": // the old spelling of an id
		if a.value != "" && a.value != all.get("id") {
			w.attribute("name", w.ids.claim(a.value))
		}
	case a.name == "style":
		typed, _ := w.sanitizer.attributeValue(e, a)
		w.style(e.withAddedStyle(typed))
	case a.name == kramdownSwitch:
		// It means nothing to a browser.
	default:
		value, allowed := w.sanitizer.attributeValue(e, a)
		if allowed {
			w.attribute(a.name, value)
		}
	}
}

// defaultAttributes writes those that an element should have, and that the author did not give.
func (w *writer) defaultAttributes(e *element, given attributes) {
	unlessGiven := func(name, value string) {
		if !given.has(name) {
			w.attribute(name, value)
		}
	}
	if !given.has("style") {
		w.style(e.addedStyle)
	}
	switch e.name {
	case "img":
		unlessGiven("alt", "")
		unlessGiven("loading", "lazy")
	case "iframe":
		unlessGiven("loading", "lazy")
	case "pre":
		unlessGiven("tabindex", "0") // it scrolls, so the keyboard must be able to reach it
	}
}

func (w *writer) style(declarations string) {
	if declarations != "" {
		w.attribute("style", declarations)
	}
}

// targetAttribute writes an attribute whose value is a target: as a [Link] if that is inside the site.
func (w *writer) targetAttribute(name, typed string, pos int) {
	target := w.templates.target(typed, pos)
	if isLocal(target) {
		w.startAttribute(name)
		w.part(&Link{Line: w.report.lineOf(pos), Target: target})
		w.html.WriteByte('"')
		return
	}
	if w.sanitizer.allowsTarget(target, pos) {
		if name == "href" {
			w.outsideLinks = append(w.outsideLinks, target)
		}
		w.attribute(name, string(util.URLEscape([]byte(target), false)))
	}
}

// imageSource writes the src of an img: as an [Image] if that is inside the site.
func (w *writer) imageSource(typed string, sized bool, pos int) {
	target := w.templates.target(typed, pos)
	switch {
	case isLocal(target):
		w.part(&Image{Line: w.report.lineOf(pos), Target: target, Sized: sized})
	case isImageData(target):
		w.attribute("src", target)
	default:
		w.targetAttribute("src", target, pos)
	}
}

func (w *writer) attribute(name, value string) {
	w.startAttribute(name)
	w.text(value)
	w.html.WriteByte('"')
}

// startAttribute writes an attribute up to its opening quote.
func (w *writer) startAttribute(name string) {
	w.html.WriteByte(' ')
	w.html.WriteString(name)
	w.html.WriteString(`="`)
}

// part adds a part for the site to fill in, after the markup so far.
func (w *writer) part(p Part) {
	w.flush()
	w.parts = append(w.parts, p)
}

// flush makes a part of the markup since the last one.
func (w *writer) flush() {
	html := w.html.String()
	if len(html) > w.flushed {
		w.parts = append(w.parts, HTML(html[w.flushed:]))
		w.flushed = len(html)
	}
}

// isEmpty reports whether nothing but white space has been written.
func (w *writer) isEmpty() bool { return len(w.parts) == 0 && isBlank(w.html.String()) }

// finish returns all that has been written.
func (w *writer) finish() []Part {
	w.flush()
	return w.parts
}
