package site

import (
	"fmt"
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/highlight"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/problem"
)

// A writer renders one body: a post's for its page or for the feed, or a source file's.
type writer struct {
	*site
	post   *entry // nil on a source's page
	feed   bool
	needs  Needs
	embeds int
}

// body renders a post's body. For the feed, its addresses are whole and it has no controls.
func (s *site) body(e *entry, feed bool) (template.HTML, Needs, error) {
	w := &writer{site: s, post: e, feed: feed, needs: Needs{Math: e.Body.HasMath}}
	var out strings.Builder
	out.Grow(16 << 10)
	for _, part := range e.Body.Parts {
		var err error
		switch part := part.(type) {
		case markdown.HTML:
			if feed { // footnotes and headings link within the post
				part = markdown.HTML(strings.ReplaceAll(string(part), ` href="#`, ` href="`+html.EscapeString(w.address(e.view.URL))+"#"))
			}
			out.WriteString(string(part))
		case *markdown.Link:
			out.WriteString(html.EscapeString(w.address(e.links[part].url)))
		case *markdown.Image:
			w.image(&out, part)
		case *markdown.Fence:
			err = s.theme.Render(&out, "fence.html", w.fence(part))
		case *markdown.Embed:
			err = s.theme.Render(&out, "embed.html", w.embed(part))
		}
		if err != nil {
			return "", Needs{}, err
		}
	}
	return template.HTML(out.String()), w.needs, nil
}

// address returns an address of the site in the form that this body needs.
func (w *writer) address(url string) string {
	if w.feed {
		return w.absolute(url)
	}
	return url
}

func (w *writer) image(out *strings.Builder, part *markdown.Image) {
	l := w.post.links[part]
	fmt.Fprintf(out, ` src="%s"`, html.EscapeString(w.address(l.url)))
	if l.file != nil && !part.Sized {
		if d := dimensionsOf(l.file); min(d.width, d.height) > 0 {
			fmt.Fprintf(out, ` width="%d" height="%d"`, d.width, d.height)
		}
	}
}

// The lines of code are the one piece of markup that is not in a template: run
// for each line, a template would take longer than all the rest of a build.

func (w *writer) fence(f *markdown.Fence) *Fence {
	var out strings.Builder
	out.Grow(3 * len(f.Code))
	for i, line := range highlight.Lines(f.Language, f.Code) {
		if _, marked := slices.BinarySearch(f.Marked, i+1); marked {
			line = "<mark>" + line + "\n</mark>"
		} else {
			line += "\n"
		}
		out.WriteString(line)
	}
	return &Fence{Language: highlight.Name(f.Language), Title: f.Title, HTML: template.HTML(out.String()), Feed: w.feed}
}

// numbered renders an excerpt's lines, with ids that are a prefix and "L12". The
// style sheet draws the numbers, so the text of the markup is exactly the code.
func (w *writer) numbered(e problem.Excerpt, prefix string) template.HTML {
	var out strings.Builder
	out.Grow(200 * len(e.Lines))
	for i, line := range colour(e) {
		if n := strconv.Itoa(e.Numbers[i]); w.feed {
			out.WriteString(line + "\n")
		} else {
			out.WriteString(`<span class="line" id="` + prefix + "L" + n + `"><a href="#` + prefix + "L" + n + `" data-n="` + n +
				`" tabindex="-1" aria-hidden="true"></a>` + line + "\n</span>")
		}
	}
	return template.HTML(out.String())
}

// colour returns an excerpt's lines as HTML.
func colour(e problem.Excerpt) []string {
	if len(e.Lines) == 0 {
		return nil
	}
	return highlight.Lines(e.File.Name[strings.LastIndex(e.File.Name, ".")+1:], strings.Join(e.Lines, "\n")+"\n")
}
