package highlight

import "strings"

// A writer builds the HTML of all the lines in one string. Neighbours of one class share a span.
type writer struct {
	html strings.Builder
	open class // of the span that is not yet closed; plain if there is none
}

func newWriter(code string) *writer {
	const htmlPerByte = 3 // enough for most code
	w := &writer{}
	w.html.Grow(htmlPerByte * len(code))
	return w
}

// replacements holds the HTML of each byte that can't be copied into a span as it is.
var replacements = [256]string{
	'&':  "&amp;",
	'<':  "&lt;",
	'>':  "&gt;",
	'\r': "&#13;", // a browser would start a new line
	'\n': "\n",
}

// write adds text in the colour of a class.
func (w *writer) write(c class, text string) {
	written := 0
	for i := range len(text) {
		replacement := replacements[text[i]]
		if replacement == "" {
			continue
		}
		w.writeHTML(c, text[written:i])
		if text[i] == '\n' {
			w.endLine()
		} else {
			w.writeHTML(c, replacement)
		}
		written = i + 1
	}
	w.writeHTML(c, text[written:])
}

// endLine closes the open span too, so that each line is complete in itself.
func (w *writer) endLine() {
	w.writeHTML(plain, "\n")
}

// writeHTML adds HTML within a span of the class, which it opens if need be.
func (w *writer) writeHTML(c class, html string) {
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

// lines returns what was written, line by line.
func (w *writer) lines() []string {
	if w.html.Len() == 0 {
		return nil
	}
	if w.open != plain {
		w.endLine()
	}
	html := strings.TrimSuffix(w.html.String(), "\n")
	return strings.Split(html, "\n")
}
