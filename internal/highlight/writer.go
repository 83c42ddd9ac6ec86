package highlight

import "strings"

// A writer builds all the lines in one string. Neighbours of one class share a span.
type writer struct {
	html strings.Builder
	open class
}

func newWriter(code string) *writer {
	w := &writer{}
	w.html.Grow(3 * len(code))
	return w
}

func (w *writer) write(c class, text string) {
	start := 0
	for i := range len(text) {
		var entity string
		switch text[i] {
		case '&':
			entity = "&amp;"
		case '<':
			entity = "&lt;"
		case '>':
			entity = "&gt;"
		case '\r': // a browser would start a new line
			entity = "&#13;"
		case '\n':
			w.span(c, text[start:i])
			w.span(plain, "\n")
			start = i + 1
			continue
		default:
			continue
		}
		w.span(c, text[start:i])
		w.span(c, entity)
		start = i + 1
	}
	w.span(c, text[start:])
}

func (w *writer) span(c class, html string) {
	if html == "" {
		return
	}
	if c != w.open {
		if w.open != plain {
			w.html.WriteString("</span>")
		}
		if c != plain {
			w.html.WriteString(`<span class="`)
			w.html.WriteByte(byte(c))
			w.html.WriteString(`">`)
		}
		w.open = c
	}
	w.html.WriteString(html)
}

func (w *writer) lines() []string {
	if w.html.Len() == 0 {
		return nil
	}
	if w.open != plain {
		w.span(plain, "\n")
	}
	return strings.Split(strings.TrimSuffix(w.html.String(), "\n"), "\n")
}
