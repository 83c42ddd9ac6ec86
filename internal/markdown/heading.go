package markdown

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

func (r *renderer) heading(n *ast.Heading) {
	text := r.plainText(n)
	if text == "" {
		r.element("p", nil, n) // a heading without words would be an empty entry in the outline
		return
	}
	if r.doc.Title == "" {
		r.doc.Title = text
		if n.Level == 1 && r.isEmpty() && (r.opts.Title == "" || strings.EqualFold(oneLine(r.opts.Title), text)) {
			return
		}
	}
	attrs := attributesOf(n)
	id := attrs.get("id")
	if id == "" {
		id = slug(text)
	}
	level := r.outline(n.Level)
	e := r.open("h"+strconv.Itoa(level), attrs.with("id", id), n.Pos())
	r.section = r.doc.IDs[len(r.doc.IDs)-1]
	r.doc.Headings = append(r.doc.Headings, Heading{Level: level, ID: r.section, Text: text})
	r.children(n)
	if r.closeInside(e); !r.insideLink() {
		r.markup(`<a class="anchor" href="#` + escaper.Replace(r.section) + `" aria-label="이 절의 주소"></a>`)
	}
	r.close(e)
}

// outline returns the level at which a heading is shown: one below the nearest
// earlier heading that was typed larger, or else one below the post's title.
func (r *renderer) outline(typed int) int {
	for len(r.levels) > 0 && r.levels[len(r.levels)-1] >= typed {
		r.levels = r.levels[:len(r.levels)-1]
	}
	r.levels = append(r.levels, typed)
	return min(1+len(r.levels), 6)
}

// slug returns the id that GitHub gives a heading, so that links work in both places.
func slug(text string) string {
	id := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r):
			return unicode.ToLower(r)
		}
		return -1
	}, text)
	if id == "" {
		return "section"
	}
	return id
}

// claim returns an id that is free, as near to the wanted one as can be, and takes it.
func (r *renderer) claim(wanted string) string {
	if strings.HasPrefix(wanted, reservedPrefix) {
		wanted = "_" + wanted
	}
	id := wanted
	for r.ids[id] > 0 {
		id = wanted + "-" + strconv.Itoa(r.ids[wanted])
		r.ids[wanted]++
	}
	r.ids[id]++
	r.doc.IDs = append(r.doc.IDs, id)
	return id
}
