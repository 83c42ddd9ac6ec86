package markdown

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/pulgo.git/internal/files/plain"
)

func (r *renderer) heading(n *ast.Heading) {
	typed := r.post.typedWordsIn(n)
	if typed == "" {
		r.element("p", nil, n) // a heading without words would be an empty entry in the outline
		return
	}
	text := r.post.wordsIn(n)
	if r.title == "" {
		r.title = text
		opensPost := n.Level == 1 && r.writer.isEmpty()
		if opensPost && standsForTitle(text, r.post.opts.Title) {
			return // the theme shows the title
		}
	}
	attrs := attributesOf(n)
	if attrs.get("id") == "" {
		attrs = attrs.with("id", slug(typed))
	}
	level := r.outline.enter(n.Level, r.post.report.lineOf(n.Lines().At(0).Start))
	heading := r.out.open(headingName(level), attrs, n.Pos())
	id := r.ids.last() // the writer has claimed it, with a suffix if it was taken
	r.outline.add(Heading{Level: level, ID: id, Text: text})
	r.children(n)
	r.out.closeInside(heading)
	if !r.out.insideLink() {
		r.out.markup(`<a class="anchor" href="#` + escaper.Replace(id) + `" aria-label="이 절의 주소"></a>`)
	}
	r.out.close(heading)
}

// standsForTitle reports whether a heading repeats the post's title, or serves as it since there is none.
func standsForTitle(heading, title string) bool {
	return title == "" || strings.EqualFold(plain.OneLine(Readable(title)), heading)
}

func headingName(level int) string { return "h" + strconv.Itoa(level) }

// An outline levels the headings of a post, so that they start at 2 and skip none, and lists them.
type outline struct {
	headings    []Heading
	sections    []Section
	typedLevels []int // of the headings that the present text stands under, ascending
}

// enter notes a heading, and returns the level at which it is shown: one below the
// nearest earlier heading that was typed larger, or else one below the post's title.
func (o *outline) enter(typedLevel, line int) int {
	const (
		titleLevel = 1
		deepest    = 6
	)
	larger := 0
	for larger < len(o.typedLevels) && o.typedLevels[larger] < typedLevel {
		larger++
	}
	o.typedLevels = append(o.typedLevels[:larger], typedLevel)
	o.sections = append(o.sections, Section{Line: line, Level: typedLevel})
	return min(titleLevel+len(o.typedLevels), deepest)
}

// add lists a heading in the table of contents.
func (o *outline) add(h Heading) { o.headings = append(o.headings, h) }
